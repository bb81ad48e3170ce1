#include "core/analysis/compiled/ways_counter.h"

#include "core/analysis/work/budget.h"

namespace rw {
namespace {

// The running numbers come in pairs: for the ways with a natural cell, and for those of wilds alone.
//   product: one pair of summed multipliers.
//   sum:     the ways without wilds; a pair of counts; a pair of summed multipliers.
//   max:     the ways without wilds; for each multiplier, a pair of counts of the ways with none higher.

void extendPair(Factor *pair, Factor naturals, Factor wilds)
{
    pair[0] = capped(Wide(pair[0]) * (naturals + wilds) + Wide(pair[1]) * naturals);
    pair[1] = capped(Wide(pair[1]) * wilds);
}

Factor wildsAt(Code code, size_t level)
{
    return code >> (4 * level + 4) & 15;
}

} // namespace

WaysCounter::WaysCounter(const SpinRules &spin, const PayRule &rule)
    : m_how(WildCombiner(spin).isNeutral() ? WildMultipliers::Product : spin.matching.wildMultipliers)
{
    const Match &match = rule.matches[0];
    for (size_t symbol = 0; symbol < spin.symbols.size(); ++symbol) {
        if (match.helping[symbol])
            m_multipliers.push_back(Factor(spin.symbols[symbol].multiplier));
    }
    std::ranges::sort(m_multipliers);
    m_multipliers.erase(std::unique(m_multipliers.begin(), m_multipliers.end()), m_multipliers.end());
    if (m_multipliers.size() > mostMultipliers || (!m_multipliers.empty() && m_multipliers.back() > hugeFactor / 16))
        throw OutOfReach();

    for (size_t symbol = 0; symbol < spin.symbols.size(); ++symbol) {
        if (match.natural[symbol]) {
            m_reading.codes[symbol] = 1;
        } else if (match.helping[symbol]) {
            const auto level = std::ranges::find(m_multipliers, Factor(spin.symbols[symbol].multiplier));
            m_reading.codes[symbol] = Code(16) << 4 * (level - m_multipliers.begin());
        }
    }
}

size_t WaysCounter::width() const
{
    if (m_how == WildMultipliers::Product)
        return 2;
    return m_how == WildMultipliers::Sum ? 5 : 1 + 2 * m_multipliers.size();
}

void WaysCounter::start(Factor *counts) const
{
    if (m_how == WildMultipliers::Product) {
        counts[0] = 0;
        counts[1] = 1;
        return;
    }
    for (size_t at = 0; at < width(); ++at)
        counts[at] = at % 2 == 0 ? 1 : 0;
    if (m_how == WildMultipliers::Sum)
        counts[4] = 0;
}

void WaysCounter::extend(Factor *counts, Code code) const
{
    const Factor naturals = code & 15;
    Factor wilds = 0;
    Factor multiplied = 0;
    for (size_t level = 0; level < m_multipliers.size(); ++level) {
        wilds += wildsAt(code, level);
        multiplied += wildsAt(code, level) * m_multipliers[level];
        if (m_how == WildMultipliers::Max)
            extendPair(counts + 1 + 2 * level, naturals, wilds);
    }
    if (m_how == WildMultipliers::Product) {
        extendPair(counts, naturals, multiplied);
        return;
    }
    counts[0] *= naturals;
    if (m_how == WildMultipliers::Sum) {
        extendPair(counts + 3, naturals, wilds);
        counts[3] = capped(counts[3] + Wide(counts[1]) * multiplied);
        counts[4] = capped(counts[4] + Wide(counts[2]) * multiplied);
        extendPair(counts + 1, naturals, wilds);
    }
}

Factor WaysCounter::total(const Factor *counts) const
{
    if (m_how == WildMultipliers::Product)
        return counts[0];
    if (m_how == WildMultipliers::Sum)
        return capped(Wide(counts[0]) + counts[3]);
    Wide sum = counts[0];
    Factor lower = counts[0];
    for (size_t level = 0; level < m_multipliers.size(); ++level) {
        sum += Wide(counts[1 + 2 * level] - lower) * m_multipliers[level];
        lower = counts[1 + 2 * level];
    }
    return capped(sum);
}

} // namespace rw
