#pragma once

#include "core/analysis/results/figures.h"
#include "core/analysis/weighing/chosen_rounds.h"

namespace rw {

/// The wins from `least` to `most`.
struct SoughtBand {
    Money least = 0;
    Money most = INT64_MAX;
    double chance = 0;
};

// For both of these, `figures` must have the odds of the whole round.

/// Steers a round into each band that can be won and has none. The bands begin at 0, above it, at 1, 2, 5, 10 stakes
/// and so on, and at the top win. Gives those that are still empty. Throws Cancelled or Error.
std::vector<SoughtBand> fillEmptyBands(ChosenRounds &chosen, const Game &game, const Figures &figures, const Job &job);

/// Gives each band of wins its true chance and, as far as its rounds allow, its true mean; and the whole its RTP.
void weighByTrueOdds(ChosenRounds &chosen, const Game &game, const Figures &figures);

} // namespace rw
