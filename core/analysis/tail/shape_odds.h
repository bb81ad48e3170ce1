#pragma once

#include "core/analysis/tail/inversion.h"
#include "core/analysis/tail/marks.h"

namespace rw {

/// The sums of a whole round at its cap. Throws OutOfReach.
MarkSums sumsAtCap(const Game &game, const RoundShape &shape, int threads, Budget &budget);

/// `means` has the mean win of each view's own rounds before the cap, all rounds for the first; without them the shape
/// is taken for a sample's. Where the lattice of the wins is too fine for the budget, the higher marks get a coarser
/// one, and the odds are not called exact. Throws OutOfReach.
RoundOdds shapeOdds(const Game &game, const RoundShape &shape, const std::vector<double> &means, const WinMarks &marks,
                    int threads, Budget &budget);

} // namespace rw
