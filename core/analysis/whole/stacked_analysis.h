#pragma once

#include "core/analysis/results/figures.h"
#include "core/analysis/work/analysis_options.h"
#include "core/features/game.h"

namespace rw {

/// analyse(), for a game beyond `independentPlays`. What is in reach is exact, and whole rounds are sampled for the
/// rest.
Figures analyseStacked(const Game &game, const AnalysisOptions &options, Job &job);

} // namespace rw
