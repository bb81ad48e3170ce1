#pragma once

#include "core/analysis/compiled/starts.h"
#include "core/base/money.h"

#include <array>
#include <span>

namespace rw {

/// The most spins that are drawn and judged together, so that their waits for memory overlap.
constexpr size_t largestBatch = 256;

/// The stops of many spins, side by side. A dial is one thing that is drawn: a reel or, with independent cells, a cell.
struct StopBatch {
    size_t spins = 0;
    /// By dial, then by spin: the stop's index, or the strip's length for any half stop.
    std::vector<std::uint32_t> stops;

    const std::uint32_t *ofDial(size_t dial) const { return stops.data() + dial * spins; }
    size_t dials() const { return stops.size() / spins; }
};

struct BatchVerdict {
    struct SpinStart {
        size_t spin = 0;
        Start start;
    };

    /// By spin; each is at most `overLimit`.
    std::array<Money, largestBatch> wins{};
    /// By rising spin.
    std::vector<SpinStart> starts;

    void addStarts(size_t spin, const Starts &started)
    {
        for (const Start &start : started)
            starts.push_back({spin, start});
    }
};

} // namespace rw
