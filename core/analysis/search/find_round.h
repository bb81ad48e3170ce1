#pragma once

#include "core/analysis/search/find.h"
#include "core/analysis/search/round_goal.h"

namespace rw {

struct FoundRound {
    Found::Outcome outcome = Found::Outcome::GaveUp;
    /// If the goal was met: a round that can really happen, as playOut() gives it. Its record plays it again.
    RoundProgress round;
};

/// Steers the stops, draws and options of a whole round towards the goal: gently at first, so that a common goal gets a
/// natural round, and then ever harder. It takes at most about `seconds` of modelled time, and goes the same way every
/// time. Throws Cancelled, or Error for a win above the limit.
FoundRound findRound(const Game &game, const RoundGoal &goal, const Job &job, double seconds = usualSearchSeconds);

} // namespace rw
