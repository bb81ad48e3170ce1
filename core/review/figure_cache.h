#pragma once

#include "core/analysis/analyser.h"

namespace rw {

/// Figures of this game that are at least as precise as `options` asks, from the user's cache or from those
/// shipped with the bundled machines. Never computes.
std::optional<Figures> cachedFigures(const Game &game, const AnalysisOptions &options = {});

/// As analyse(), but figures that are simulated or slow come from the cache and go into it. `exactOnly` uses no cache.
Figures analyseCached(const Game &game, const AnalysisOptions &options, Job &job);

} // namespace rw
