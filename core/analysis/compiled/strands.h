#pragma once

#include "core/analysis/compiled/columns.h"
#include "core/analysis/compiled/reelwise_spin.h"

namespace rw {

/// A line or a ways rule part of the way across the reels. Those with the same future are one strand; 0 has none.
using Strand = std::uint32_t;

struct StrandStep {
    Money pay = 0;
    Strand next = 0;
};

/// Every line and ways rule of a spin as one minimal graph over the reels' columns. Each amount is paid as early as it
/// is certain, so that strands which differ only in what they have already won are the same.
struct StrandGraph {
    /// What every spin wins.
    Money certain = 0;
    /// The strands before the first reel, rising.
    std::vector<Strand> roots;
    /// By reel; then by strand and column.
    std::vector<std::vector<StrandStep>> steps;

    size_t bytes() const;
};

StrandGraph strandGraph(const SpinRules &spin, const std::optional<Automaton> &lines,
                        const std::vector<WaysAutomaton> &ways, const std::vector<ReelColumns> &columns,
                        Budget &budget);

} // namespace rw
