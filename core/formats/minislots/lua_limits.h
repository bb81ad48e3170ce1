#pragma once

#include "core/analysis/job.h"

#include <array>
#include <chrono>
#include <cstdint>

struct lua_State;

namespace rw::minislots {

constexpr std::int64_t mostInstructions = 50'000'000;
constexpr size_t mostMemory = size_t(64) << 20;
/// A backstop for single instructions that are slow, such as comparing huge strings.
constexpr std::chrono::seconds mostTime{15};

/// A line of one of the mod's files. It has no destructor, since Lua's errors jump over the frames that use it.
struct ScriptPlace {
    std::array<char, 256> file{};
    int line = 0;
};

/// What a script may still use.
struct LuaBudget {
    enum class Stop { None, Instructions, Time, Cancelled };

    const Job *job = nullptr;
    std::int64_t instructions = mostInstructions;
    size_t memory = mostMemory;
    std::chrono::steady_clock::time_point deadline;
    /// Once set, every further instruction fails, so pcall() cannot carry on.
    Stop stop = Stop::None;
    ScriptPlace stoppedAt;
};

/// An empty interpreter that keeps to the budget, which must outlive it. Null if there is no memory for it.
lua_State *newLimitedState(LuaBudget &budget);
/// Opens the libraries that cannot reach the system, and charges for the work that they do outside Lua's own
/// instructions. A lua_CFunction: it must be called in protected mode.
int openLimitedLibraries(lua_State *lua);
/// The innermost line of a file on the stack; line 0 if there is none.
ScriptPlace placeInScript(lua_State *lua);

} // namespace rw::minislots
