#pragma once

#include "core/analysis/compiled/reelwise_spin.h"
#include "core/analysis/spin/spin_figures.h"

namespace rw {

/// The whole distribution of a spin without walking its cycle. It goes reel by reel, keeping a distribution of the
/// win so far for each set of strands that are still alive; most die early, so those sets are few.
/// Throws OutOfReach as soon as it foresees passing the budget, and Error if the spin can pay over the limit.
Outcomes sweepReels(const ReelwiseSpin &reelwise, Budget &budget);

} // namespace rw
