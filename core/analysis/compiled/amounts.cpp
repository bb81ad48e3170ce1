#include "core/analysis/compiled/amounts.h"

#include <cmath>

namespace rw {

bool factorsMayStopGrowing(const SpinRules &spin)
{
    double largestWild = 1;
    for (const SymbolRules &symbol : spin.symbols)
        largestWild = std::max(largestWild, double(symbol.multiplier));
    double largestFactor = spin.reelCount();
    for (const ReelRules &reel : spin.reels)
        largestFactor *= reel.rows * std::pow(largestWild, reel.rows);
    if (largestFactor < double(hugeFactor))
        return true;

    double smallest = 1;
    for (const Rational &multiplier : spin.cascadeMultipliers)
        smallest = std::min(smallest, multiplier.get_d());
    return std::ranges::all_of(spin.rules, [&](const PayRule &rule) {
        return std::ranges::all_of(rule.pays, [&](const Tier<Rational> &pay) {
            return pay.value == 0 || pay.value.get_d() * smallest * double(hugeFactor) > 2 * double(overLimit);
        });
    });
}

ExactPay::ExactPay(const Rational &hundredths)
{
    if (hundredths.get_num() < hugeFactor && hundredths.get_den() < hugeFactor) {
        m_numerator = hundredths.get_num().get_ui();
        m_denominator = hundredths.get_den().get_ui();
    } else {
        m_large = hundredths;
    }
}

std::strong_ordering ExactPay::compare(const ExactPay &a, Factor aFactor, const ExactPay &b, Factor bFactor)
{
    if (!a.m_large && !b.m_large) {
        Wide left = 0;
        Wide right = 0;
        if (!__builtin_mul_overflow(Wide(a.m_numerator) * aFactor, Wide(b.m_denominator), &left)
            && !__builtin_mul_overflow(Wide(b.m_numerator) * bFactor, Wide(a.m_denominator), &right))
            return left <=> right;
    }
    return cmp(Rational(a.value() * aFactor), Rational(b.value() * bFactor)) <=> 0;
}

Money ExactPay::largeTimes(Factor factor) const
{
    const Rational win = *m_large * factor;
    return win >= Rational(2 * largestSpinWin + 1, 2) ? overLimit : roundedWin(win);
}

Rational ExactPay::value() const
{
    return m_large ? *m_large : Rational(m_numerator, m_denominator);
}

WildCombiner::WildCombiner(const SpinRules &spin)
    : m_how(spin.matching.wildMultipliers)
{
    for (const SymbolRules &symbol : spin.symbols) {
        m_hasZero = m_hasZero || (symbol.wild && symbol.multiplier == 0);
        m_neutral = m_neutral && (!symbol.wild || (symbol.multiplier == 1 && m_how != WildMultipliers::Sum));
    }
    // Where a plain wild is the same as none, fewer tallies are distinct.
    if (m_how == WildMultipliers::Product || (m_how == WildMultipliers::Max && !m_hasZero))
        m_start = 1;
}

} // namespace rw
