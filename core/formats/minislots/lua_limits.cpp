// Lua's errors are longjmps: nothing in this file may hold an object that has a destructor.

#include "core/formats/minislots/lua_limits.h"

#include "core/formats/minislots/pattern_cost.h"

#include <lua.hpp>

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace rw::minislots {
namespace {

constexpr int instructionsPerHook = 100;
constexpr size_t bytesPerInstruction = 64;
constexpr int hookMask = LUA_MASKCOUNT | LUA_MASKCALL;

LuaBudget &budgetOf(lua_State *lua)
{
    void *budget = nullptr;
    lua_getallocf(lua, &budget);
    return *static_cast<LuaBudget *>(budget);
}

void *allocate(void *context, void *block, size_t oldSize, size_t newSize)
{
    auto &budget = *static_cast<LuaBudget *>(context);
    size_t &room = budget.memory;
    const size_t available = room + (block ? oldSize : 0);
    if (newSize == 0) {
        std::free(block);
        room = available;
        return nullptr;
    }
    void *moved = newSize <= available ? std::realloc(block, newSize) : nullptr;
    if (moved)
        room = available - newSize;
    // Filling memory takes time, and so does the collection that follows a refusal.
    budget.instructions -= std::int64_t((moved ? newSize : mostMemory) / bytesPerInstruction);
    return moved;
}

void charge(lua_State *lua, double instructions)
{
    using Stop = LuaBudget::Stop;
    LuaBudget &budget = budgetOf(lua);
    if (budget.stop == Stop::None) {
        budget.instructions -= std::int64_t(std::clamp(instructions, 0.0, mostInstructions + 1.0));
        budget.stop = budget.job->isCancelled()                            ? Stop::Cancelled
                      : budget.instructions < 0                            ? Stop::Instructions
                      : std::chrono::steady_clock::now() > budget.deadline ? Stop::Time
                                                                           : Stop::None;
        if (budget.stop == Stop::None)
            return;
        budget.stoppedAt = placeInScript(lua);
    }
    lua_sethook(lua, lua_gethook(lua), hookMask, 1);
    lua_pushnil(lua);
    lua_error(lua);
}

void hook(lua_State *lua, lua_Debug *event)
{
    charge(lua, event->event == LUA_HOOKCOUNT ? instructionsPerHook : 1);
}

std::string_view stringAt(lua_State *lua, int index)
{
    size_t size = 0;
    const char *text = luaL_checklstring(lua, index, &size);
    return {text, size};
}

double numberAt(lua_State *lua, int index, double fallback)
{
    return luaL_optnumber(lua, index, fallback);
}

PatternSearch searchFrom(lua_State *lua, lua_Integer position)
{
    const std::string_view subject = stringAt(lua, 1);
    const lua_Integer start = position > 0   ? position - 1
                              : position < 0 ? std::max<lua_Integer>(0, std::ssize(subject) + position)
                                             : 0;
    return {subject, stringAt(lua, 2), size_t(start)};
}

double searchCost(lua_State *lua, const PatternSearch &search)
{
    return double(patternCost(search, budgetOf(lua).instructions));
}

double matchCost(lua_State *lua)
{
    return searchCost(lua, searchFrom(lua, luaL_optinteger(lua, 3, 1)));
}

double findCost(lua_State *lua)
{
    const std::string_view pattern = stringAt(lua, 2);
    const bool plain = lua_toboolean(lua, 4) || pattern.find_first_of("^$*+?.([%-") == std::string_view::npos;
    return plain ? double(stringAt(lua, 1).size()) * double(pattern.size()) / bytesPerInstruction : matchCost(lua);
}

double gmatchCost(lua_State *lua)
{
    PatternSearch search = searchFrom(lua, luaL_optinteger(lua, 3, 1));
    search.anchors = false;
    search.findsAll = true;
    return searchCost(lua, search);
}

double gsubCost(lua_State *lua)
{
    PatternSearch search = searchFrom(lua, 1);
    search.findsAll = true;
    search.stepsPerMatch += lua_type(lua, 3) == LUA_TSTRING ? std::ssize(stringAt(lua, 3)) : 0;
    return searchCost(lua, search);
}

double repCost(lua_State *lua)
{
    // Anything but an empty result is bounded by memory.
    return stringAt(lua, 1).empty() ? numberAt(lua, 2, 0) : 0;
}

/// The length that the table library will find. A __len could tell it another, and LuaJIT has none for tables.
double lengthOf(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (luaL_getmetafield(lua, 1, "__len") != LUA_TNIL)
        luaL_argerror(lua, 1, "__len is not supported");
    return double(lua_rawlen(lua, 1));
}

/// With a metatable, each entry may lie at the end of a long chain of tables.
double entryCost(lua_State *lua, int table = 1)
{
    if (!lua_getmetatable(lua, table))
        return 1;
    lua_pop(lua, 1);
    return 50;
}

/// Exact even where the ends are too large for a double to tell apart.
double spanOf(lua_Integer first, lua_Integer last)
{
    return last < first ? 0 : double(lua_Unsigned(last) - lua_Unsigned(first));
}

double insertCost(lua_State *lua)
{
    const double length = lengthOf(lua);
    return lua_gettop(lua) < 3 ? 0 : (length - numberAt(lua, 2, 1) + length * 1e-12) * entryCost(lua);
}

double removeCost(lua_State *lua)
{
    const double length = lengthOf(lua);
    return (length - numberAt(lua, 2, length) + length * 1e-12) * entryCost(lua);
}

double concatCost(lua_State *lua)
{
    lengthOf(lua);
    return spanOf(luaL_optinteger(lua, 3, 1), luaL_optinteger(lua, 4, lua_Integer(lua_rawlen(lua, 1))))
           * entryCost(lua);
}

double moveCost(lua_State *lua)
{
    return spanOf(luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3))
           * (entryCost(lua) + (lua_gettop(lua) >= 5 ? entryCost(lua, 5) : 0));
}

int isLess(lua_State *lua)
{
    lua_pushboolean(lua, lua_compare(lua, 1, 2, LUA_OPLT));
    return 1;
}

/// Makes every comparison a call, which the hook counts.
double sortCost(lua_State *lua)
{
    if (lua_gettop(lua) > 0 && lua_isnoneornil(lua, 2)) {
        lua_settop(lua, 1);
        lua_pushcfunction(lua, isLess);
    }
    return 0;
}

struct Toll {
    const char *library;
    const char *function;
    double (*cost)(lua_State *);
};

constexpr Toll tolls[] = {
    {"string", "find", findCost},    {"string", "match", matchCost},  {"string", "gmatch", gmatchCost},
    {"string", "gsub", gsubCost},    {"string", "rep", repCost},      {"table", "insert", insertCost},
    {"table", "remove", removeCost}, {"table", "concat", concatCost}, {"table", "move", moveCost},
    {"table", "sort", sortCost},
};

int payThenCall(lua_State *lua)
{
    charge(lua, tolls[lua_tointeger(lua, lua_upvalueindex(2))].cost(lua));
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

} // namespace

lua_State *newLimitedState(LuaBudget &budget)
{
    lua_State *lua = lua_newstate(allocate, &budget);
    if (lua)
        lua_sethook(lua, hook, hookMask, instructionsPerHook);
    return lua;
}

int openLimitedLibraries(lua_State *lua)
{
    static constexpr luaL_Reg libraries[] = {{LUA_GNAME, luaopen_base}, {"string", luaopen_string},
                                             {"table", luaopen_table},  {"math", luaopen_math},
                                             {"utf8", luaopen_utf8},    {"coroutine", luaopen_coroutine}};
    for (const luaL_Reg &library : libraries) {
        luaL_requiref(lua, library.name, library.func, 1);
        lua_pop(lua, 1);
    }
    for (size_t index = 0; index < std::size(tolls); ++index) {
        lua_getglobal(lua, tolls[index].library);
        lua_getfield(lua, -1, tolls[index].function);
        lua_pushinteger(lua, lua_Integer(index));
        lua_pushcclosure(lua, payThenCall, 2);
        lua_setfield(lua, -2, tolls[index].function);
        lua_pop(lua, 1);
    }
    return 0;
}

ScriptPlace placeInScript(lua_State *lua)
{
    constexpr int deepestSearch = 200;
    ScriptPlace place;
    lua_Debug frame{};
    for (int level = 0; level < deepestSearch && lua_getstack(lua, level, &frame); ++level) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.source[0] == '@' && frame.currentline > 0) {
            std::strncpy(place.file.data(), frame.source + 1, place.file.size() - 1);
            place.line = frame.currentline;
            break;
        }
    }
    return place;
}

} // namespace rw::minislots
