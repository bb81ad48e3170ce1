#include "lua/host.h"

#include "lua/protocol.h"

#include <lua.hpp>
#include <nlohmann/json.hpp>

#include <bit>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace rw::lua {
namespace {

std::string_view textAt(lua_State *lua, int index)
{
    size_t size = 0;
    const char *text = luaL_checklstring(lua, index, &size);
    return {text, size};
}

int send(lua_State *lua)
{
    const std::string_view text = textAt(lua, 1);
    const auto length = MessageLength(text.size());
    if (std::fwrite(&length, sizeof length, 1, stdout) != 1 || std::fwrite(text.data(), 1, length, stdout) != length
        || std::fflush(stdout) != 0)
        std::_Exit(EXIT_FAILURE);
    return 0;
}

int receive(lua_State *lua)
{
    MessageLength length = 0;
    if (std::fread(&length, sizeof length, 1, stdin) != 1)
        std::_Exit(EXIT_SUCCESS);
    auto *text = static_cast<char *>(lua_newuserdata(lua, length));
    if (std::fread(text, 1, length, stdin) != length)
        std::_Exit(EXIT_FAILURE);
    lua_pushlstring(lua, text, length);
    return 1;
}

int compile(lua_State *lua)
{
    const std::string_view text = textAt(lua, 1);
    if (luaL_loadbufferx(lua, text.data(), text.size(), luaL_optstring(lua, 2, text.data()), "t") == LUA_OK)
        return 1;
    lua_pushnil(lua);
    lua_insert(lua, -2);
    return 2;
}

/// A null becomes the value at stack index 2.
void pushJson(lua_State *lua, const nlohmann::json &value)
{
    luaL_checkstack(lua, 3, "the JSON is nested too deeply");
    if (value.is_null()) {
        lua_pushvalue(lua, 2);
    } else if (value.is_boolean()) {
        lua_pushboolean(lua, value.get<bool>());
    } else if (value.is_number()) {
        lua_pushnumber(lua, value.get<double>());
    } else if (value.is_string()) {
        const auto &text = value.get_ref<const std::string &>();
        lua_pushlstring(lua, text.data(), text.size());
    } else {
        lua_newtable(lua);
        int position = 0;
        for (auto entry = value.begin(); entry != value.end(); ++entry) {
            if (value.is_object())
                lua_pushlstring(lua, entry.key().data(), entry.key().size());
            else
                lua_pushinteger(lua, ++position);
            pushJson(lua, *entry);
            lua_rawset(lua, -3);
        }
    }
}

int parseJson(lua_State *lua)
{
    lua_settop(lua, 2);
    const auto value = nlohmann::json::parse(textAt(lua, 1), nullptr, false, true);
    if (value.is_discarded())
        return 0;
    lua_pushboolean(lua, true);
    pushJson(lua, value);
    return 2;
}

/// O'Neill's PCG32, XSH RR.
struct Pcg {
    std::uint64_t state = 0;
    std::uint64_t increment = 1;

    std::uint32_t next()
    {
        const std::uint64_t before = state;
        state = before * 6364136223846793005U + increment;
        return std::rotr(std::uint32_t((before ^ before >> 18) >> 27), int(before >> 59));
    }
    void push(lua_State *lua) const { lua_pushlstring(lua, reinterpret_cast<const char *>(this), sizeof *this); }
};

std::uint64_t bitsAt(lua_State *lua, int index)
{
    const double number = luaL_checknumber(lua, index);
    luaL_argcheck(lua, number >= -0x1p63 && number < 0x1p64, index, "the number does not fit in 64 bits");
    return number < 0 ? std::uint64_t(std::int64_t(number)) : std::uint64_t(number);
}

int pcgSeed(lua_State *lua)
{
    constexpr std::uint64_t usualStream = 0xda3e39cb94b95bdbU;
    Pcg generator{.increment = (lua_isnumber(lua, 2) ? bitsAt(lua, 2) : usualStream) << 1 | 1};
    generator.next();
    generator.state += bitsAt(lua, 1);
    generator.next();
    generator.push(lua);
    return 1;
}

int pcgNext(lua_State *lua)
{
    Pcg generator;
    const std::string_view state = textAt(lua, 1);
    luaL_argcheck(lua, state.size() == sizeof generator, 1, "this is no state");
    std::memcpy(&generator, state.data(), sizeof generator);
    const std::uint32_t number = generator.next();
    generator.push(lua);
    lua_pushnumber(lua, number);
    return 2;
}

} // namespace

void pushHost(lua_State *lua)
{
    const luaL_Reg functions[] = {
        {"send", send},        {"receive", receive},  {"compile", compile}, {"parse_json", parseJson},
        {"pcg_seed", pcgSeed}, {"pcg_next", pcgNext}, {nullptr, nullptr}};
    lua_newtable(lua);
    luaL_setfuncs(lua, functions, 0);
}

} // namespace rw::lua
