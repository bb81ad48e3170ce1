#pragma once

#include "core/rules/window.h"

namespace rw {

struct Win {
    /// The rule's place in the file's `pays`.
    int rule = 0;
    RuleKind kind = RuleKind::Run;
    /// Rounded, with every multiplier applied.
    Money amount = 0;
    /// In reel order, each once.
    std::vector<Cell> cells;
    /// The key of the count table that paid; for a pattern, its number of named positions.
    std::int64_t count = 0;
    /// The line that paid, or -1.
    int line = -1;
    /// How many ways paid; 0 for other kinds.
    std::int64_t ways = 0;
    bool fromRight = false;
    /// The feature that it starts `times` times, or -1.
    int feature = -1;
    std::int64_t times = 0;
    /// In hundredths: the pay with its wilds and ways, before the cascade, the boosts and the meter multiply it.
    Rational exact;
    bool boosted = true;

    bool operator==(const Win &) const = default;
};

/// The multipliers of some wilds, combined as `wild_multipliers` says.
class WildTally
{
public:
    void add(WildMultipliers how, std::int64_t multiplier)
    {
        if (!m_counted || (how == WildMultipliers::Max && multiplier > m_value))
            m_value = multiplier;
        else if (how == WildMultipliers::Product)
            m_value *= multiplier;
        else if (how == WildMultipliers::Sum)
            m_value += multiplier;
        m_counted = true;
    }

    const BigInt &value() const { return m_value; }
    bool operator<(const WildTally &other) const
    {
        return m_counted != other.m_counted ? other.m_counted : m_value < other.m_value;
    }

private:
    bool m_counted = false;
    BigInt m_value = 1;
};

/// A win of the rule for that count, with what it starts. Its amount is left for the evaluator.
Win winOf(const PayRule &rule, std::int64_t count, Rational exact, std::vector<Cell> cells);

/// Each of these judges one window, and includes the wins of 0.
std::vector<Win> lineWins(const SpinRules &spin, const Window &window);
std::vector<Win> waysWins(const SpinRules &spin, const PayRule &rule, const Window &window);
std::vector<Win> clusterWins(const SpinRules &spin, const PayRule &rule, const Window &window);
std::vector<Win> scatterWins(const PayRule &rule, const Window &window, const CellSet &stuck);
std::vector<Win> specialWins(const SpinRules &spin, const PayRule &rule, const Window &window, SymbolIndex special);
std::vector<Win> collectWins(const SpinRules &spin, const PayRule &rule, const Window &window);

} // namespace rw
