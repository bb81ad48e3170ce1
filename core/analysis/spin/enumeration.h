#pragma once

#include "core/analysis/judges/judge.h"
#include "core/analysis/spin/spin_figures.h"

namespace rw {

/// Exact figures for any spin, by walking its cycle. Where a verdict did not depend on the later reels, all their
/// stops are counted at once. Throws OutOfReach before it starts if a fixed sample shows that it would pass the budget,
/// and Error if the spin can pay over the limit. `judge` must itemise.
SpinFigures enumerateSpin(const SpinRules &spin, const Judge &judge, int threads, Budget &budget);

/// The same, but in groups of stops where that is possible and worth while.
SpinFigures walkSpin(const SpinRules &spin, const Judge &judge, int threads, Budget &budget);

} // namespace rw
