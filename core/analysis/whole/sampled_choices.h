#pragma once

#include "core/analysis/whole/settling.h"

namespace rw {

// Each of these is for a game of `stackedRound`, is the same every time, and throws Cancelled or Error.

/// At each choice it takes the first option that a sample cannot tell from the best. `seconds` is modelled time.
Settlement sampledSettlement(const Game &game, double seconds, Job &job);
/// The features that a sample of rounds started, and in which the cap always came first.
std::set<int> alwaysCutOff(const Game &game, const Policy &policy, Job &job);

} // namespace rw
