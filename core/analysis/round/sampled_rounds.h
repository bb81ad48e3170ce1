#pragma once

#include "core/analysis/results/figures.h"
#include "core/analysis/work/analysis_options.h"
#include "core/features/game.h"

namespace rw {

/// The figures of any game, from whole rounds played plainly with a fixed seed. They do not depend on the threads.
/// Throws Cancelled or Error.
Figures sampleRounds(const Game &game, const AnalysisOptions &options, Job &job);

} // namespace rw
