#include "core/formats/minislots/sandbox.h"

#include "core/base/text.h"
#include "core/formats/minislots/prelude.h"
#include "core/formats/text_decoding.h"
#include "core/machine/limits.h"

#include <QRegularExpression>

#include <lua.hpp>

#include <algorithm>
#include <clocale>

namespace rw::minislots {
namespace {

/// Deeper tables are copied as empty ones: nothing in a definition lies there, and a cycle must end.
constexpr int deepestTable = 7;
constexpr std::int64_t mostCopiedBytes = std::int64_t(128) << 20;
/// Where the prelude's `api` lies on the stack of the main thread, above the coroutine.
constexpr int apiIndex = 2;

/// While it lives, Lua reads and prints numbers with a point, whatever the user's locale.
class PlainLocale
{
public:
    PlainLocale() = default;
    PlainLocale(const PlainLocale &) = delete;
    PlainLocale &operator=(const PlainLocale &) = delete;
    ~PlainLocale() { uselocale(m_previous); }

private:
    static locale_t plain()
    {
        static const locale_t locale = newlocale(LC_ALL_MASK, "C", nullptr);
        return locale;
    }
    locale_t m_previous = uselocale(plain());
};

const QRegularExpression &wholeFloat()
{
    static const QRegularExpression pattern(R"((?<!\d)\d+\.0(?!\d))");
    return pattern;
}

QString decoded(std::string_view bytes)
{
    const QByteArrayView view(bytes.data(), qsizetype(bytes.size()));
    return view.isValidUtf8() ? QString::fromUtf8(view) : QString::fromLatin1(view);
}

std::string_view stringAtTop(lua_State *lua)
{
    size_t size = 0;
    const char *text = lua_tolstring(lua, -1, &size);
    return {text, size};
}

} // namespace

Sandbox::Sandbox(ModFolder folder, const Job &job)
    : m_folder(std::move(folder))
    , m_facts{m_folder.name().toStdString(), m_folder.script().toStdString()}
    , m_budget{.job = &job, .deadline = std::chrono::steady_clock::now() + mostTime}
    , m_lua(newLimitedState(m_budget), lua_close)
{
    for (const QString &dependency : m_folder.dependencies().mid(0, 100))
        m_facts.push_back(dependency.toStdString());
    if (m_lua) {
        const PlainLocale locale;
        lua_pushcfunction(m_lua.get(), start);
        lua_pushlightuserdata(m_lua.get(), this);
        if (lua_pcall(m_lua.get(), 1, 2, 0) == LUA_OK)
            m_thread = lua_tothread(m_lua.get(), 1);
    }
    job.throwIfCancelled();
    if (!m_thread)
        throw Error(tr("the Lua interpreter could not be started"));
}

// These three are called by Lua, whose errors are longjmps: they may hold no object that has a destructor.

int Sandbox::start(lua_State *lua)
{
    const auto &self = *static_cast<const Sandbox *>(lua_touserdata(lua, 1));
    openLimitedLibraries(lua);
    lua_newthread(lua);
    luaL_checkstack(lua, int(self.m_facts.size()) + 4, nullptr);
    if (luaL_loadbufferx(lua, prelude().data(), prelude().size(), "=prelude", "t") != LUA_OK)
        lua_error(lua);
    lua_pushvalue(lua, 1);
    lua_pushcclosure(lua, readScript, 1);
    lua_pushcfunction(lua, whereCalled);
    for (const std::string &fact : self.m_facts)
        lua_pushstring(lua, fact.c_str());
    lua_call(lua, int(self.m_facts.size()) + 2, 1);
    return 2;
}

int Sandbox::readScript(lua_State *lua)
{
    auto &self = *static_cast<Sandbox *>(lua_touserdata(lua, lua_upvalueindex(1)));
    lua_pushboolean(lua, self.tryToRead(luaL_checkstring(lua, 1)));
    lua_pushlstring(lua, self.m_readResult.data(), self.m_readResult.size());
    return 2;
}

int Sandbox::whereCalled(lua_State *lua)
{
    const ScriptPlace place = placeInScript(lua);
    lua_pushstring(lua, place.file.data());
    lua_pushinteger(lua, place.line);
    return 2;
}

bool Sandbox::tryToRead(const char *path) noexcept
{
    try {
        m_readResult = decodedText(m_folder.read(QString::fromUtf8(path), limits::fileBytes));
        for (const QRegularExpressionMatch &match : wholeFloat().globalMatch(decoded(m_readResult)))
            m_typedFloats.insert(match.captured());
        return true;
    } catch (const Error &error) {
        m_readResult = tr("cannot read %1: %2").arg(inQuotes(path), error.what());
        return false;
    }
}

LuaValue Sandbox::call(const char *function, const std::vector<double> &arguments)
{
    m_budget.instructions = mostInstructions;
    lua_settop(m_thread, 0);
    // Nothing here allocates, so nothing can raise an error: the name is a key of `api` already.
    lua_getfield(m_lua.get(), apiIndex, function);
    lua_xmove(m_lua.get(), m_thread, 1);
    if (!lua_checkstack(m_thread, int(arguments.size()) + 3 * deepestTable + 8))
        throw Error(failure(LUA_ERRMEM));
    for (const double argument : arguments)
        lua_pushnumber(m_thread, argument);
    resume(int(arguments.size()));
    lua_settop(m_thread, 1);
    std::int64_t room = mostCopiedBytes;
    return copy(0, room);
}

void Sandbox::resume(int argumentCount)
{
    const PlainLocale locale;
    int resultCount = 0;
    const int status = lua_resume(m_thread, m_lua.get(), argumentCount, &resultCount);
    if (m_budget.stop == LuaBudget::Stop::Cancelled)
        throw Cancelled();
    if (status != LUA_OK || m_budget.stop != LuaBudget::Stop::None)
        throw Error(failure(status));
}

std::string Sandbox::located(const QString &file, int line, const std::string &message) const
{
    return line > 0 ? tr("%1: line %2: %3").arg(m_folder.describe(file), line, message)
                    : m_folder.describe(m_folder.script()) + ": " + message;
}

std::string Sandbox::failure(int status) const
{
    const ScriptPlace place = m_budget.stop == LuaBudget::Stop::None ? placeInScript(m_thread) : m_budget.stoppedAt;
    const auto here = [&](const std::string &message) { return located(place.file.data(), place.line, message); };
    if (m_budget.stop == LuaBudget::Stop::Instructions)
        return here(tr("the script seems endless: it was stopped at the limit of %1 instructions")
                        .arg(grouped(mostInstructions)));
    if (m_budget.stop == LuaBudget::Stop::Time)
        return here(tr("the script seems endless: it was stopped at the limit of %1 seconds").arg(mostTime.count()));
    if (status == LUA_ERRMEM)
        return here(tr("the script needs more memory than the limit of %1 MiB").arg(mostMemory >> 20));
    if (status == LUA_YIELD)
        return here(tr("the script yields outside a coroutine"));
    if (lua_type(m_thread, -1) != LUA_TSTRING)
        return here(tr("the script raised an error without a message"));

    static const QRegularExpression ownPlace(R"(^(?:prelude:\d+: )+)"), controls(R"([\x00-\x1f\x7f]+)"),
        filePlace(R"(^([^\[:][^:]*):(\d{1,9}): (.*)$)"), barred(R"(global '(io|os|require|debug|package)')");
    const QString text = decoded(stringAtTop(m_thread).substr(0, 500)).remove(ownPlace).replace(controls, " ");
    const QRegularExpressionMatch parts = filePlace.match(text);
    std::string message = (parts.hasMatch() ? parts.captured(3) : text).toStdString();
    if (const QRegularExpressionMatch name = barred.match(text); name.hasMatch())
        message = tr("%1; an imported mod may not use %2").arg(message, name.captured(1).toStdString());
    return parts.hasMatch() ? located(parts.captured(1), parts.captured(2).toInt(), message) : here(message);
}

/// Where Lua 5.4 has joined 10 / 2 to a string as "5.0", Luanti's LuaJIT would have written "5".
std::string Sandbox::textOf(std::string_view bytes) const
{
    const QString text = decoded(bytes);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : wholeFloat().globalMatch(text)) {
        if (!m_typedFloats.contains(match.captured())) {
            result += text.mid(done, match.capturedEnd() - 2 - done);
            done = match.capturedEnd();
        }
    }
    return (result + text.mid(done)).toStdString();
}

/// Copies the value on top of the stack. It runs no metamethod and allocates nothing in Lua.
LuaValue Sandbox::copy(int depth, std::int64_t &room) const
{
    using Type = LuaValue::Type;
    const int type = lua_type(m_thread, -1);
    room -= std::int64_t(sizeof(LuaValue)) + (type == LUA_TSTRING ? std::ssize(stringAtTop(m_thread)) : 0);
    if (room < 0)
        throw Error(located({}, 0, tr("the definition is too large to be a machine")));
    if (type == LUA_TSTRING)
        return {.type = Type::String, .text = textOf(stringAtTop(m_thread))};
    if (type == LUA_TNUMBER)
        return {Type::Number, lua_tonumber(m_thread, -1)};
    if (type == LUA_TBOOLEAN)
        return {Type::Flag, double(lua_toboolean(m_thread, -1))};
    if (type != LUA_TTABLE)
        return {type == LUA_TNIL ? Type::Nil : type == LUA_TFUNCTION ? Type::Function : Type::Other};

    LuaValue table{Type::Table};
    if (depth == deepestTable)
        return table;
    for (lua_pushnil(m_thread); lua_next(m_thread, -2);) {
        LuaValue entry = copy(depth + 1, room);
        lua_pop(m_thread, 1);
        if (lua_isinteger(m_thread, -1)) {
            entry.index = lua_tointeger(m_thread, -1);
            table.items.push_back(std::move(entry));
        } else if (lua_type(m_thread, -1) == LUA_TSTRING) {
            entry.key = copy(depth + 1, room).text;
            table.fields.push_back(std::move(entry));
        }
    }
    std::ranges::sort(table.items, {}, &LuaValue::index);
    std::ranges::sort(table.fields, {}, &LuaValue::key);
    return table;
}

} // namespace rw::minislots
