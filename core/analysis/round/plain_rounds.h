#pragma once

#include "core/analysis/results/totals.h"
#include "core/features/round.h"

#include <functional>

namespace rw {

/// A round of more steps than this is taken never to end.
constexpr std::int64_t mostPlainSteps = 1'000'000;

/// Plays one whole round through stepRound(), choosing as an unattended player does, so it serves any game. Tells
/// `watch` of each step, adds the round to `totals` and gives its win. Throws Cancelled or Error, adding nothing.
Money playPlainRound(const Game &game, Random &random, const Job &job, SimulationTotals &totals,
                     const std::function<void(const RoundEvent &)> &watch = {});

} // namespace rw
