#pragma once

#include "core/analysis/work/numbers.h"
#include "core/rules/spin_rules.h"

#include <algorithm>

namespace rw {

/// Stands for every win above the limit. It is an error only in a spin that can really happen.
constexpr Money overLimit = largestSpinWin + 1;

/// A product of wild multipliers and ways. It stops growing at `hugeFactor`: see factorsMayStopGrowing().
using Factor = std::uint64_t;
constexpr Factor hugeFactor = Factor(1) << 62;

inline Factor capped(Wide value)
{
    return Factor(std::min(value, Wide(hugeFactor)));
}

/// Whether capping factors cannot change a result: none gets so large, or any that does is over the limit anyway.
bool factorsMayStopGrowing(const SpinRules &spin);

/// An exact pay in hundredths, in machine words where it fits.
class ExactPay
{
public:
    explicit ExactPay(const Rational &hundredths);

    /// The win, rounded half up, or `overLimit`.
    Money times(Factor factor) const
    {
        if (m_large)
            return largeTimes(factor);
        Wide win = Wide(m_numerator) * factor;
        if (m_denominator != 1)
            win = (2 * win + m_denominator) / (2 * Wide(m_denominator));
        return Money(std::min(win, Wide(overLimit)));
    }

    /// Compares two wins before rounding.
    static std::strong_ordering compare(const ExactPay &a, Factor aFactor, const ExactPay &b, Factor bFactor);

private:
    Money largeTimes(Factor factor) const;
    Rational value() const;

    std::uint64_t m_numerator = 0;
    std::uint64_t m_denominator = 1;
    std::optional<Rational> m_large;
};

/// Combines wild multipliers as `wild_multipliers` says, with the running tally in one word.
class WildCombiner
{
public:
    explicit WildCombiner(const SpinRules &spin);

    Factor start() const { return m_start; }
    Factor add(Factor tally, std::int64_t multiplier) const
    {
        if (tally == noWilds)
            return capped(Factor(multiplier));
        if (m_how == WildMultipliers::Product)
            return capped(Wide(tally) * Factor(multiplier));
        return capped(m_how == WildMultipliers::Sum ? tally + Factor(multiplier) : std::max(tally, Factor(multiplier)));
    }
    static Factor value(Factor tally) { return tally == noWilds ? 1 : tally; }

    bool hasZero() const { return m_hasZero; }
    /// Whether any wilds at all give 1.
    bool isNeutral() const { return m_neutral; }

private:
    static constexpr Factor noWilds = UINT64_MAX;
    WildMultipliers m_how;
    Factor m_start = noWilds;
    bool m_hasZero = false;
    bool m_neutral = true;
};

} // namespace rw
