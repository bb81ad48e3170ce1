#pragma once

#include "core/analysis/law/spin_law.h"
#include "core/analysis/work/budget.h"

namespace rw {

/// The whole law of any spin without variants, by playing every outcome. Throws OutOfReach before it starts if a
/// fixed sample shows that it would pass the budget, and Error if the spin can pay over the limit.
SpinLaw enumeratedLaw(const SpinRules &spin, const GameSymbols &symbols, const Carry &carry, StuckSets &stuckSets,
                      int threads, Budget &budget);

} // namespace rw
