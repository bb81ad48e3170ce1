#pragma once

#include "core/analysis/analyser.h"
#include "core/analysis/round/round_figures.h"

namespace rw {

/// Completes an analysis by sampling, with fixed seeds, the spins that were out of exact reach. Each of `unknown` holds
/// that spin's exact means if those, at least, are known. `spins` holds all the others.
Figures estimateFigures(const Game &game, SpinsByFeature spins, const std::map<int, std::optional<SpinSums>> &unknown,
                        const AnalysisOptions &options, Job &job);

} // namespace rw
