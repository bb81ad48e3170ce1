#include "core/analysis/compiled/combinations.h"

namespace rw {

Combinations::Combinations(const SpinRules &spin)
{
    std::vector<std::int64_t> counts;
    for (const PayRule &rule : spin.rules) {
        m_first.push_back(size());
        counts.clear();
        for (const Tier<Rational> &pay : rule.pays)
            counts.push_back(pay.count);
        for (const Tier<std::int64_t> &start : rule.times)
            counts.push_back(start.count);
        // The round's special symbol may have been drawn by another spin.
        for (size_t symbol = 0; rule.kind == RuleKind::Special && symbol < spin.symbols.size(); ++symbol) {
            if (const PayRule *run = spin.runOfOnly(SymbolIndex(symbol)))
                std::ranges::transform(run->pays, std::back_inserter(counts), &Tier<Rational>::count);
        }
        std::ranges::sort(counts);
        counts.erase(std::unique(counts.begin(), counts.end()), counts.end());
        for (const std::int64_t count : counts) {
            const Tier<Rational> *pay = tierFor(rule.pays, count);
            const Tier<std::int64_t> *start = tierFor(rule.times, count);
            m_all.push_back({&rule, count, pay ? &pay->value : nullptr, start ? start->value : 0});
        }
    }
    m_first.push_back(size());
}

int Combinations::reached(int rule, std::int64_t count) const
{
    int index = firstOf(rule + 1) - 1;
    while (index >= firstOf(rule) && (*this)[index].count > count)
        --index;
    return index >= firstOf(rule) ? index : -1;
}

int Combinations::of(const Win &win) const
{
    const auto keyOf = [](const Combination &each) { return std::pair(each.rule->index, each.count); };
    return int(std::ranges::lower_bound(m_all, std::pair(win.rule, win.count), {}, keyOf) - m_all.begin());
}

std::vector<ExactPay> Combinations::pays(const Rational &multiplier) const
{
    std::vector<ExactPay> pays;
    pays.reserve(m_all.size());
    for (const Combination &combination : m_all) {
        if (!combination.pay)
            pays.emplace_back(0);
        else if (multiplier == 1)
            pays.emplace_back(*combination.pay);
        else
            pays.emplace_back(*combination.pay * multiplier);
    }
    return pays;
}

std::vector<int> rulesOfKind(const SpinRules &spin, RuleKind kind)
{
    std::vector<int> positions;
    for (int position = 0; position < std::ssize(spin.rules); ++position) {
        if (spin.rules[position].kind == kind)
            positions.push_back(position);
    }
    return positions;
}

} // namespace rw
