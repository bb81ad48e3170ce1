#pragma once

#include "core/analysis/compiled/reading.h"
#include "core/analysis/work/budget.h"

namespace rw {

/// All that one reel can show in a cascade, and where each removal of cells takes it.
struct Tumbles {
    static constexpr int mostRows = 5;

    /// Throws OutOfReach if the reel is too tall, or has too many states for the budget or the processor's cache.
    Tumbles(const ReelRules &reel, Budget &budget);

    /// A face is a distinct column. A state is a face and the place on the strip; the first states are the stops.
    std::vector<Column> faces;
    std::vector<std::uint32_t> faceOfState;
    /// By state, then by the mask of the rows that go.
    std::vector<std::uint32_t> next;
};

/// Lets the other cells fall, and brings in the strip from above. `top` is the position that last came in.
inline void refill(const ReelRules &reel, unsigned removed, Column &column, int &top)
{
    int lowestGap = reel.rows - 1;
    for (int row = reel.rows - 1; row >= 0; --row) {
        column[lowestGap] = column[row];
        lowestGap -= int(~removed >> row & 1);
    }
    for (; lowestGap >= 0; --lowestGap) {
        top = (top > 0 ? top : reel.length()) - 1;
        column[lowestGap] = reel.symbols[top];
    }
}

/// The position on row 0 when the reel lands.
inline int landedTop(const ReelRules &reel, int stop)
{
    return (reel.topOf(stop) % reel.length() + reel.length()) % reel.length();
}

} // namespace rw
