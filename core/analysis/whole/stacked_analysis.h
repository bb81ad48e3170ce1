#pragma once

#include "core/analysis/results/figures.h"
#include "core/analysis/work/analysis_options.h"
#include "core/features/game.h"

namespace rw {

/// analyse(), for a game beyond `independentPlays`. What is in reach is exact, and whole rounds are sampled for the
/// rest.
Figures analyseStacked(const Game &game, const AnalysisOptions &options, Job &job);

// These two are for searches, on a game of `stackedRound`. Each adds its modelled time to `nanos`, however it ends.

/// The exact figures within the options' patience, or OutOfReach. Unless it `wantsSpread`, it may leave out those that
/// need the distribution of the wins.
Figures solveStacked(const Game &game, bool wantsSpread, const AnalysisOptions &options, Job &job, double &nanos);
/// From so many draws, whose luck depends on the seed alone, so that two similar games differ little by chance.
Figures sampleStacked(const Game &game, std::int64_t draws, std::uint64_t seed, Job &job, double &nanos);

} // namespace rw
