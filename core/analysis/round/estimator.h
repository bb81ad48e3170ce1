#pragma once

#include "core/analysis/round/round_figures.h"
#include "core/analysis/spin/known_means.h"
#include "core/analysis/work/analysis_options.h"

namespace rw {

/// Completes an analysis by sampling, with fixed seeds, the spins that were out of exact reach. `unknown` holds what is
/// exact of those, and `spins` holds all the others; it gains the sampled ones.
Figures estimateFigures(const Game &game, SpinsByFeature &spins, const std::map<int, KnownMeans> &unknown,
                        const AnalysisOptions &options, Job &job);

} // namespace rw
