#include "core/rules/part_compiler.h"

#include "core/machine/limits.h"

#include <algorithm>

namespace rw {
namespace {

SymbolMask symbolMask(const SymbolSet &symbols, const SymbolIndexes &indexes)
{
    SymbolMask mask;
    for (const std::string &id : symbols)
        mask.set(indexes.at(id));
    return mask;
}

ReelMask reelMask(const std::vector<int> &reels)
{
    unsigned mask = 0;
    for (const int reel : reels)
        mask |= 1U << reel;
    return reels.empty() ? everyReel : ReelMask(mask);
}

Lottery<int> compileNumbers(const WeightedNumbers &list)
{
    Lottery<int> lottery;
    for (const auto &[number, weight] : list) {
        lottery.values.push_back(int(number));
        lottery.weights.push_back(std::uint64_t(weight));
    }
    return lottery;
}

std::vector<Tier<Rational>> compileMultipliers(const CountTable &table)
{
    std::vector<Tier<Rational>> tiers;
    for (const CountRow &row : rising(table))
        tiers.push_back({row.count, toRational(row.value)});
    return tiers;
}

ModifierRules compileModifier(const Replacement &design, const SymbolIndexes &indexes)
{
    const auto &[symbol, with, each] = design;
    return ReplacementRules{indexes.at(symbol), compileLottery(with, indexes), each};
}

ModifierRules compileModifier(const Placement &design, const SymbolIndexes &indexes)
{
    const auto &[symbol, wholeReels, amounts, reels, keep] = design;
    return PlacementRules{indexes.at(symbol), wholeReels, compileNumbers(amounts), reelMask(reels),
                          symbolMask(keep, indexes)};
}

ModifierRules compileModifier(const Spreading &design, const SymbolIndexes &indexes)
{
    const auto &[symbol, to, offsets, keep] = design;
    SpreadingRules rules{indexes.at(symbol), {}, symbolMask(keep, indexes)};
    for (int step = 1 - limits::reels; to != SpreadTo::Offsets && step < limits::reels; ++step)
        rules.offsets.push_back(to == SpreadTo::Reel ? CellOffset{0, step} : CellOffset{step, 0});
    for (const CellOffset &offset : to == SpreadTo::Offsets ? offsets : std::vector<CellOffset>()) {
        if (std::abs(offset.right) < limits::reels && std::abs(offset.down) < limits::rows
            && std::ranges::count(rules.offsets, offset) == 0)
            rules.offsets.push_back(offset);
    }
    return rules;
}

} // namespace

CountTable rising(CountTable table)
{
    std::ranges::sort(table, {}, &CountRow::count);
    return table;
}

std::vector<Tier<std::int64_t>> compileTimes(const CountTable &times)
{
    std::vector<Tier<std::int64_t>> tiers;
    for (const CountRow &row : rising(times))
        tiers.push_back({row.count, row.value.toWhole().value_or(1)});
    return tiers;
}

Lottery<SymbolIndex> compileLottery(const Strip &list, const SymbolIndexes &indexes)
{
    Lottery<SymbolIndex> lottery;
    for (const auto &[symbol, weight] : list) {
        lottery.values.push_back(indexes.at(symbol));
        lottery.weights.push_back(std::uint64_t(weight));
    }
    return lottery;
}

CountRules compileCount(const SymbolSet &symbols, const Counting &counting, const SymbolIndexes &indexes)
{
    const auto &[by, from, reels, onlyNew] = counting;
    return {symbolMask(symbols, indexes), by, from, reelMask(reels), onlyNew};
}

SpinPartRules compileParts(const Machine &machine, const SpinDesign &design, const SymbolIndexes &indexes)
{
    SpinPartRules parts;
    std::ranges::transform(design.heights, std::back_inserter(parts.heights), compileNumbers);
    for (const Modifier &modifier : design.modifiers)
        parts.modifiers.push_back(
            std::visit([&](const auto &each) { return compileModifier(each, indexes); }, modifier));
    if (design.sticky) {
        const auto &[symbols, move] = *design.sticky;
        parts.sticky = {symbolMask(symbols, indexes), move};
    }
    for (const auto &[of, counting, multipliers, values, on] : design.boosts)
        parts.boosts.push_back({compileCount(of, counting, indexes), compileMultipliers(multipliers), values, on});
    if (design.meter) {
        const auto &[counts, of, counting, multipliers, each, feature, times] = *design.meter;
        parts.meter = {counts,
                       compileCount(counts == MeterCounts::Symbols ? of : SymbolSet(), counting, indexes),
                       compileMultipliers(multipliers),
                       toRational(each),
                       feature ? machine.findFeature(*feature) : -1,
                       compileTimes(times)};
    }
    return parts;
}

} // namespace rw
