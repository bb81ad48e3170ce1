// Runs one Minislots mod in LuaJIT for Reelwright, which starts this program and hands it the mod's files.

#include "lua/host.h"
#include "lua/protocol.h"

#include <lua.hpp>

#include <sys/prctl.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <string_view>
#include <utility>

namespace rw::lua {
namespace {

const std::pair<const char *, const char *> scripts[] = {
#include "scripts.inc"
};

lua_State *interpreter = nullptr;

/// Ends the program, so that no pcall() can carry on.
void stopForTime(lua_State *lua, lua_Debug * /*event*/)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, "reportTimeUp");
    lua_pcall(lua, 0, 0, 0);
    std::_Exit(EXIT_FAILURE);
}

/// A script that is stuck in a library call never reaches the hook, and is killed at the hard limit.
void onTimeUp(int /*signal*/)
{
    lua_sethook(interpreter, stopForTime, LUA_MASKCOUNT, 1);
}

/// Never raises a limit that was inherited.
bool lowerLimit(int resource, rlim_t soft, rlim_t hard)
{
    rlimit limit{};
    if (getrlimit(resource, &limit) != 0)
        return false;
    limit = {std::min(soft, limit.rlim_cur), std::min(hard, limit.rlim_max)};
    return setrlimit(resource, &limit) == 0;
}

bool confineProcess(rlim_t seconds)
{
    constexpr rlim_t bytes = rlim_t(mostMebibytes) << 20;
    return prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && std::signal(SIGXCPU, onTimeUp) != SIG_ERR
           && lowerLimit(RLIMIT_CPU, seconds, seconds + 1) && lowerLimit(RLIMIT_AS, bytes, bytes)
           && std::ranges::all_of(std::initializer_list<int>{RLIMIT_CORE, RLIMIT_FSIZE, RLIMIT_NOFILE, RLIMIT_NPROC},
                                  [](int resource) { return lowerLimit(resource, 0, 0); });
}

/// Leaves only these members in a global library.
void keepOnly(lua_State *lua, const char *library, std::initializer_list<const char *> members)
{
    lua_getglobal(lua, library);
    lua_newtable(lua);
    for (const char *member : members) {
        lua_getfield(lua, -2, member);
        lua_setfield(lua, -2, member);
    }
    lua_setglobal(lua, library);
    lua_pop(lua, 1);
}

/// No io, package, ffi or jit. The last leaves the compiler off, whose code would not run the hook.
void openSafeLibraries(lua_State *lua)
{
    for (const lua_CFunction open :
         {luaopen_base, luaopen_table, luaopen_string, luaopen_math, luaopen_bit, luaopen_os, luaopen_debug}) {
        lua_pushcfunction(lua, open);
        lua_call(lua, 0, 0);
    }
    keepOnly(lua, "os", {"date", "difftime", "time"});
    keepOnly(lua, "debug", {"getinfo", "traceback"});
    for (const char *name : {"dofile", "load", "loadfile", "loadstring", "print"}) {
        lua_pushnil(lua);
        lua_setglobal(lua, name);
    }
}

int serve(lua_State *lua)
{
    openSafeLibraries(lua);
    lua_newtable(lua);
    for (const auto &[name, text] : scripts) {
        if (luaL_loadbuffer(lua, text, std::string_view(text).size(), "=reelwright") != LUA_OK)
            lua_error(lua);
        lua_setfield(lua, -2, name);
    }
    lua_getfield(lua, -1, "main");
    lua_insert(lua, -2);
    pushHost(lua);
    lua_call(lua, 2, 2);
    lua_setfield(lua, LUA_REGISTRYINDEX, "reportTimeUp");
    lua_call(lua, 0, 0);
    return 0;
}

} // namespace
} // namespace rw::lua

int main(int argc, char **argv)
{
    using namespace rw::lua;
    const int seconds = argc == 2 ? std::atoi(argv[1]) : 0;
    if (seconds <= 0) {
        std::fputs("reelwright-lua is started by \"reelwright import\", and is of no use by itself.\n", stderr);
        return 2;
    }
    setenv("TZ", "UTC0", 1);
    interpreter = luaL_newstate();
    if (!interpreter || !confineProcess(rlim_t(seconds)))
        std::perror("reelwright-lua");
    else if (lua_cpcall(interpreter, serve, nullptr) != LUA_OK && lua_isstring(interpreter, -1))
        std::fputs(lua_tostring(interpreter, -1), stderr);
    std::_Exit(EXIT_FAILURE);
}
