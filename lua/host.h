#pragma once

struct lua_State;

namespace rw::lua {

/// Pushes a table of what the scripts cannot do in Lua. None of it reaches a file, so it is safe in a mod's hands too.
///
/// - `send(text)` and `receive()` pass one message. The program ends if its parent has gone.
/// - `compile(text, name)` is loadstring() for source text alone.
/// - `parse_json(text, null)` gives true and the value, or nothing.
/// - `pcg_seed(seed, stream)` gives a PCG32 generator's state, and `pcg_next(state)` its next state and number.
void pushHost(lua_State *lua);

} // namespace rw::lua
