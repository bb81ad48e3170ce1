#pragma once

#include "core/formats/minislots/lua_limits.h"
#include "core/formats/minislots/lua_value.h"
#include "core/formats/minislots/mod_folder.h"

#include <memory>
#include <set>

namespace rw::minislots {

/// A Lua interpreter for one mod that nobody has vouched for. It can read the mod's own files and nothing else.
/// Failures throw Error, with the file and the line, or Cancelled. After one it is of no further use.
class Sandbox
{
public:
    Sandbox(ModFolder folder, const Job &job);
    Sandbox(const Sandbox &) = delete;
    Sandbox &operator=(const Sandbox &) = delete;

    const ModFolder &folder() const { return m_folder; }
    /// Calls a function of the prelude's `api` with a new allowance of instructions, and copies its first result.
    LuaValue call(const char *function, const std::vector<double> &arguments = {});

private:
    static int start(lua_State *lua);
    static int readScript(lua_State *lua);
    static int whereCalled(lua_State *lua);

    bool tryToRead(const char *path) noexcept;
    void resume(int argumentCount);
    std::string failure(int status) const;
    std::string located(const QString &file, int line, const std::string &message) const;
    LuaValue copy(int depth, std::int64_t &room) const;
    std::string textOf(std::string_view bytes) const;

    ModFolder m_folder;
    /// The mod's name, its script and the mods that it needs, for the prelude.
    std::vector<std::string> m_facts;
    /// What the last tryToRead() gave: the script, or why there is none.
    std::string m_readResult;
    /// Such as "2.0", wherever a script spells it out.
    std::set<QString> m_typedFloats;
    LuaBudget m_budget;
    std::unique_ptr<lua_State, void (*)(lua_State *)> m_lua;
    /// All runs on this coroutine, whose stack is still there to be read after an error.
    lua_State *m_thread = nullptr;
};

} // namespace rw::minislots
