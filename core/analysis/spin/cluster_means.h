#pragma once

#include "core/analysis/spin/spin_figures.h"
#include "core/analysis/work/budget.h"
#include "core/rules/spin_rules.h"

namespace rw {

/// The exact means of a spin without cascades whose only rule is a cluster rule. Throws OutOfReach, or Error if one
/// win can be over the limit.
SpinSums clusterMeans(const SpinRules &spin, Budget &budget);

} // namespace rw
