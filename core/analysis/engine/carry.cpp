#include "core/analysis/engine/carry.h"

#include <numeric>

namespace rw {

GameSymbols::GameSymbols(const Game &game)
{
    for (const int feature : game.spins()) {
        for (const SpinRules *spin : game.spinOf(feature).playedSpins())
            std::ranges::transform(spin->symbols, std::back_inserter(m_ids), &SymbolRules::id);
    }
    std::ranges::sort(m_ids);
    m_ids.erase(std::unique(m_ids.begin(), m_ids.end()), m_ids.end());
}

int GameSymbols::numberOf(const std::string &id) const
{
    return int(std::ranges::lower_bound(m_ids, id) - m_ids.begin());
}

std::vector<std::uint16_t> GameSymbols::numbersIn(const SpinRules &spin) const
{
    std::vector<std::uint16_t> numbers;
    for (const SymbolRules &symbol : spin.symbols)
        numbers.push_back(std::uint16_t(numberOf(symbol.id)));
    return numbers;
}

std::vector<SymbolIndex> GameSymbols::symbolsIn(const SpinRules &spin) const
{
    std::vector<SymbolIndex> symbols(m_ids.size(), emptyCell);
    for (size_t symbol = 0; symbol < spin.symbols.size(); ++symbol)
        symbols[size_t(numberOf(spin.symbols[symbol].id))] = SymbolIndex(symbol);
    return symbols;
}

std::vector<std::pair<PlayedSpin, Rational>> drawableSpins(const Game &game, int feature)
{
    const std::vector<std::uint64_t> &weights = game.spinOf(feature).variants.weights;
    if (weights.empty())
        return {{{feature}, 1}};
    const std::uint64_t total = std::accumulate(weights.begin(), weights.end(), std::uint64_t(0));
    std::vector<std::pair<PlayedSpin, Rational>> spins;
    for (int variant = 0; variant < std::ssize(weights); ++variant) {
        if (weights[size_t(variant)] > 0)
            spins.push_back({{feature, variant}, ratio(weights[size_t(variant)], total)});
    }
    return spins;
}

void addMeterStarts(const MeterRules &meter, std::int64_t before, std::int64_t after, Starts &starts)
{
    for (const auto &[level, times] : meter.times) {
        if (level > before && level <= after && times > 0)
            addStart(starts, meter.feature, times);
    }
}

const PayRule *specialRuleOf(const SpinRules &spin)
{
    const auto rule = std::ranges::find(spin.rules, RuleKind::Special, &PayRule::kind);
    return rule == spin.rules.end() ? nullptr : &*rule;
}

} // namespace rw
