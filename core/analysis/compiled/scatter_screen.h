#pragma once

#include "core/analysis/compiled/combinations.h"
#include "core/analysis/compiled/tumbles.h"

namespace rw {

/// Says from the sum of a few words whether any of up to eight scatter rules reaches its smallest count.
struct ScatterScreen {
    /// Throws OutOfReach for more rules.
    ScatterScreen(const SpinRules &spin, const Combinations &combinations, const std::vector<Tumbles> &reels);

    /// By reel and face: a byte for each rule.
    std::vector<std::vector<std::uint64_t>> counts;
    /// By reel: the most that it and the later reels can land with.
    std::vector<std::uint64_t> mostFrom;
    /// Added to the counts, it sets the top bit of each byte that is high enough.
    std::uint64_t bias = 0;
    /// The top bits of the rules that are judged on every window, and on the last alone.
    std::uint64_t tumbling = 0;
    std::uint64_t last = 0;

private:
    void addCounts(const SpinRules &spin, const Reading &reading, const std::vector<Tumbles> &reels, size_t shift);
};

} // namespace rw
