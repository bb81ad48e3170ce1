#pragma once

#include "core/rules/window.h"

namespace rw {

struct CellCount {
    std::int64_t count = 0;
    /// The natural cells on the reels that were counted.
    CellSet cells;
};

/// Of the `qualifying` reels, those that count. Reels that are not `considered` are taken away first.
unsigned countedReels(unsigned qualifying, unsigned considered, int reels, CountFrom from);
CellCount countCells(const CountRules &rules, const Window &window, const CellSet &stuck = {});
/// What the boost multiplies by, where it has counted these cells.
Rational boostFactor(const SpinRules &spin, const BoostRules &boost, const Window &window, const CellCount &counted);

} // namespace rw
