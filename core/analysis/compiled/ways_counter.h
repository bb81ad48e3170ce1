#pragma once

#include "core/analysis/compiled/amounts.h"
#include "core/analysis/compiled/reading.h"

namespace rw {

/// Counts the ways of one rule reel by reel, each times its wild multiplier, in a few running numbers.
class WaysCounter
{
public:
    /// A Code holds four bits for the natural cells, and four for the helping wilds of each distinct multiplier.
    static constexpr size_t mostMultipliers = 15;
    static constexpr size_t largestWidth = 1 + 2 * mostMultipliers;

    /// Throws OutOfReach if the rule's wilds have more distinct multipliers than a Code holds.
    WaysCounter(const SpinRules &spin, const PayRule &rule);

    const Reading &reading() const { return m_reading; }
    static bool hasNatural(Code code) { return (code & 15) != 0; }

    /// How many running numbers there are.
    size_t width() const;
    void start(Factor *counts) const;
    void extend(Factor *counts, Code code) const;
    /// The sum of the multipliers of the ways that hold a natural cell.
    Factor total(const Factor *counts) const;

private:
    Reading m_reading;
    WildMultipliers m_how;
    /// Distinct and rising.
    std::vector<Factor> m_multipliers;
};

} // namespace rw
