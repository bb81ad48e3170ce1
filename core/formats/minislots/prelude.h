#pragma once

#include <string_view>

namespace rw::minislots {

/// The Lua that runs before a mod. It closes the ways round the sandbox's limits, and stands in for LuaJIT, Luanti and
/// the Minislots engine. It takes a function that reads a script, one that gives the caller's file and line, the
/// mod's name, its script and the mods that it needs; it returns the table `api`:
///
/// - `run()` runs the mod, and gives `{machines = {{name, description, file, line}...}, drew}`.
/// - `definition(machine)` gives what was registered.
/// - `land(machine, stops...)` sets the window that `bonus` is called with. Stops count from 1, and may end in .5.
/// - `bonus(bet, draw)` calls `initiate_bonus`, whose first random draw takes its `draw`-th value, from 0. It gives
///   `{pay, draws, range, fractional, lineWins, call}`: the result, the number of draws, the values that the first
///   could take, whether that was a fraction, whether it looked at the line wins, and a Luanti function that it called.
std::string_view prelude();

} // namespace rw::minislots
