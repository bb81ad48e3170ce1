#pragma once

#include "core/analysis/compiled/reelwise_spin.h"
#include "core/analysis/spin/spin_figures.h"

namespace rw {

/// The exact means, as a sum over single lines and rules. Throws Error if one win can be over the limit.
SpinSums exactMeans(const ReelwiseSpin &reelwise, Budget &budget);

/// The exact `total` and `starts` alone, for any spin without cascades.
SpinSums exactStarts(const SpinRules &spin);

} // namespace rw
