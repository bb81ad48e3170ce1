#pragma once

#include "core/analysis/compiled/reading.h"
#include "core/analysis/work/budget.h"

namespace rw {

/// The columns that one reel can land on, with those that line, ways and scatter rules cannot tell apart as one.
struct ReelColumns {
    int rows = 0;
    std::vector<Column> landed;
    std::vector<Column> expanded;
    std::vector<double> chances;
    /// By stop, with the half stop last. It is empty with independent cells, and 0 for a stop that cannot happen.
    std::vector<std::uint32_t> columnOfStop;

    size_t size() const { return chances.size(); }
    Code read(const Reading &reading, size_t column) const
    {
        return reading.of(reading.seesExpansion ? expanded[column] : landed[column], rows);
    }
};

std::vector<ReelColumns> distinctColumns(const SpinRules &spin, Budget &budget);

} // namespace rw
