#pragma once

#include "core/analysis/compiled/columns.h"
#include "core/analysis/compiled/combinations.h"
#include "core/analysis/compiled/starts.h"

#include <span>

namespace rw {

/// The counts of all the scatter rules so far, as one number. It is 0 before the first reel.
using ScatterState = std::uint32_t;

/// All the scatter rules of a spin without cascades as one automaton over the reels' columns.
struct ScatterTable {
    struct Layer {
        /// Columns that show the same scatters are of one kind.
        std::vector<std::uint32_t> kindOfColumn;
        size_t kinds = 0;
        /// By state, then by kind.
        std::vector<ScatterState> next;

        ScatterState after(ScatterState state, std::uint32_t kind) const { return next[state * kinds + kind]; }
    };

    struct Result {
        Money pay = 0;
        Starts starts;
    };

    std::vector<Layer> layers;
    /// By the state after the last reel.
    std::vector<Result> results;

    size_t bytes() const;
};

/// What the scatter `rules` pay and start at these counts, one for each.
ScatterTable::Result scatterResult(const Combinations &combinations, const std::vector<int> &rules,
                                   const std::vector<ExactPay> &pays, std::span<const std::uint8_t> counts);

ScatterTable scatterTable(const SpinRules &spin, const Combinations &combinations,
                          const std::vector<ReelColumns> &columns, Budget &budget);

} // namespace rw
