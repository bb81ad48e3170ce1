#pragma once

// The loops that use vector instructions. Each has a plain twin, and every instruction set gives the same result.

#include "core/base/money.h"
#include "core/base/random.h"

#include <span>
#include <string>
#include <vector>

namespace rw {

/// Eight xoshiro256++ generators side by side, however many of them the processor steps at once.
struct LaneRandom {
    static constexpr size_t lanes = 8;
    /// A step gives two 32-bit numbers for each lane.
    static constexpr size_t numbersPerStep = 2 * lanes;

    explicit LaneRandom(Random &seeder);

    /// By word, then by lane.
    std::array<std::array<std::uint64_t, lanes>, 4> state{};
};

/// Fills `numbers`, a multiple of `numbersPerStep`, with unbiased draws below `bound`. The rare draw that would be
/// biased is replaced by one from `spare`.
void drawBelow(std::uint32_t bound, LaneRandom &random, Random &spare, std::span<std::uint32_t> numbers);

struct WinSums {
    /// The sums are right for up to 4,096 wins that are all below this.
    static constexpr Money smallWin = Money(1) << 26;

    Money largest = 0;
    std::uint64_t wins = 0;
    std::uint64_t squares = 0;
    std::uint64_t hits = 0;
    bool operator==(const WinSums &) const = default;
};

WinSums sumWins(std::span<const Money> wins);

constexpr size_t rowMultiple = 16;

/// Adds up the `chosen` rows of a table. A row is as long as `sums`, which is a multiple of `rowMultiple`.
void sumRows(const std::uint64_t *table, std::span<const std::uint32_t> chosen, std::span<std::uint64_t> sums);

/// The instruction sets that this processor and build share, the widest first. The last is "none".
std::vector<std::string> vectorSets();
/// For tests and benchmarks: uses one of vectorSets() from now on. No analysis may be running.
void useVectorSet(const std::string &name);

} // namespace rw
