#pragma once

#include "core/analysis/compiled/automaton.h"
#include "core/analysis/compiled/tumbles.h"

namespace rw {

/// A bit for each cell of a window, `Tumbles::mostRows` to a reel.
using CellMask = std::uint64_t;
static_assert(Tumbles::mostRows * limits::reels <= 64);

/// Up to 64 lines, sieved four to a word. A line has a 16-bit lane, with a bit for each of the shortest patterns
/// that its cell fits. Only a line whose lanes share a bit on every reel can win.
struct LineLanes {
    static constexpr size_t mostLines = 64;

    LineLanes(const SpinRules &spin, const std::vector<Tumbles> &reels);

    /// A bit for each of the word's lanes that is not 0. Shifted left by the word's number, it indexes `lineOfBit`.
    static std::uint64_t liveLanes(std::uint64_t word)
    {
        return (word + 0x7FFF'7FFF'7FFF'7FFF) >> 15 & 0x0001'0001'0001'0001;
    }

    struct Path {
        std::array<std::uint8_t, limits::reels> rows{};
        CellMask cells = 0;
    };

    size_t words = 0;
    /// How many reels the shortest patterns read.
    size_t sievedReels = 1;
    /// By reel; then by face and word.
    std::vector<std::vector<std::uint64_t>> lanes;
    std::array<Path, mostLines> lineOfBit{};
};

/// The line automaton in a form that is walked to the last reel without a branch.
struct FlatAutomaton {
    /// Throws OutOfReach if it is too large.
    FlatAutomaton(const SpinRules &spin, const Automaton &automaton);

    struct Step {
        /// Where the next state's steps start. They start at 0 once nothing more can win.
        std::uint32_t next = 0;
        /// The award from the left + 1, and above it that from the right. A walk meets each at most once.
        std::uint32_t awards = 0;
    };

    /// What stands for an empty cell among the symbols.
    std::uint32_t empty = 0;
    std::uint32_t start = 0;
    /// By state, then by symbol.
    std::vector<Step> steps;
};

} // namespace rw
