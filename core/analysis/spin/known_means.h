#pragma once

#include "core/analysis/spin/spin_figures.h"
#include "core/analysis/work/budget.h"
#include "core/rules/spin_rules.h"

namespace rw {

/// As much of a spin's means as is known exactly.
struct KnownMeans {
    /// Of the whole spin, with nothing for the rules in `rest`. Absent if none is known.
    std::optional<SpinSums> sums;
    /// The spin with only the rules that `sums` leaves out, if it leaves some out.
    std::optional<SpinRules> rest;

    bool areComplete() const { return sums && !rest; }
};

/// Without cascades, the line rules, the ways rules, the scatter rules and each cluster rule pay whatever the others
/// do, so each is summed alone, in its share of `budget`. Throws Error if one win can be over the limit.
KnownMeans meansByRule(const SpinRules &spin, Budget &budget);

/// Adds to the `sums` of `spin` those of `part`, which is that spin with some of its rules.
void addPartSums(SpinSums &sums, const SpinRules &spin, const SpinSums &partSums, const SpinRules &part);

} // namespace rw
