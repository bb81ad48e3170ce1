#pragma once

#include "core/features/script/script_chain.h"

namespace rw {

/// A play that passes the limit of actions is a fault, unless its chance is below this. Any loop can in principle.
constexpr double negligibleChance = 1e-12;
/// A player who could dither for ever is no fault of the script, so one who chooses at random goes on with this chance
/// at each menu.
constexpr double playersPatience = 0.5;

/// Throws ScriptError if play can pass the limit of actions, or Cancelled. At menus it takes the `chosen` edges or, if
/// there are none, any. False if the effort does not suffice to tell. What lies beyond the chain counts as an end.
bool refuseLongPlays(const ScriptProgram &program, const ScriptChain &chain, const std::vector<int> &chosen,
                     const ScriptEffort &effort, const Job &job);

} // namespace rw
