#pragma once

#include "core/analysis/compiled/scatter_table.h"

namespace rw {

/// All the scatter rules of a spin without cascades as one sum. Each column has a code, with a digit for each rule,
/// and the codes of a window add up to the index of its result.
struct ScatterSum {
    /// Throws OutOfReach if there would be more than `mostResults`.
    ScatterSum(const SpinRules &spin, const Combinations &combinations, const std::vector<ReelColumns> &columns,
               size_t mostResults);

    /// By reel and column.
    std::vector<std::vector<std::uint32_t>> codes;
    std::vector<ScatterTable::Result> results;
};

} // namespace rw
