#pragma once

#include "core/analysis/results/totals.h"
#include "core/features/round.h"

#include <functional>

namespace rw {

using RoundWatcher = std::function<void(const RoundEvent &)>;

/// Plays on to the end of a round, choosing as an unattended player does, and tells `watch` of each step.
/// Throws Cancelled or Error.
void finishRound(const Game &game, RoundState &state, Random &random, const Job &job, const RoundWatcher &watch = {});
/// The modelled time of such a step.
double plainNanos(const Game &game, const RoundEvent &event);

/// Plays one whole round so, which serves any game, adds it to `totals` and gives its win.
Money playPlainRound(const Game &game, Random &random, const Job &job, SimulationTotals &totals,
                     const RoundWatcher &watch = {});

} // namespace rw
