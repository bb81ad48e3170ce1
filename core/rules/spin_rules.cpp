#include "core/rules/spin_rules.h"

#include <algorithm>
#include <map>

namespace rw {
namespace {

using SymbolIndexes = std::map<std::string, SymbolIndex>;

Match compileMatch(const SpinDesign &design, const SymbolIndexes &indexes, const SymbolSet &named)
{
    Match match;
    for (const std::string &id : named)
        match.natural.set(indexes.at(id));
    for (size_t index = 0; index < design.symbols.size(); ++index) {
        const std::optional<Wild> &wild = design.symbols[index].wild;
        if (!wild || match.natural[index])
            continue;
        match.helping[index] = std::ranges::any_of(named, [&](const std::string &id) {
            return !design.symbols[indexes.at(id)].wild && std::ranges::find(wild->except, id) == wild->except.end();
        });
    }
    return match;
}

/// Every choice of `count` reels from `first` on, in dictionary order.
void addChoices(std::vector<ReelMask> &choices, unsigned chosen, int first, int count, int reels)
{
    if (count == 0) {
        choices.push_back(ReelMask(chosen));
        return;
    }
    for (int reel = first; reel + count <= reels; ++reel)
        addChoices(choices, chosen | 1U << reel, reel + 1, count - 1, reels);
}

std::vector<ReelMask> placements(RunStart from, int count, int reels)
{
    std::vector<ReelMask> found;
    if (from == RunStart::Anywhere) {
        addChoices(found, 0, 0, count, reels);
        return found;
    }
    const int first = from == RunStart::Right ? reels - count : 0;
    const int last = from == RunStart::Left ? 0 : reels - count;
    for (int start = first; start <= last; ++start)
        found.push_back(ReelMask(((1U << count) - 1) << start));
    return found;
}

void addPatterns(SpinRules &spin, const Rule &rule)
{
    const auto position = std::uint16_t(spin.rules.size() - 1);
    if (rule.traits().byPosition) {
        unsigned used = 0;
        for (size_t reel = 0; reel < rule.pattern.size(); ++reel)
            used |= rule.pattern[reel].empty() ? 0 : 1U << reel;
        spin.patterns.push_back({position, 0, ReelMask(used)});
    } else if (rule.traits().onLines) {
        const auto &pays = spin.rules.back().pays;
        for (size_t tier = 0; tier < pays.size(); ++tier) {
            for (const ReelMask used : placements(rule.from, int(pays[tier].count), spin.reelCount()))
                spin.patterns.push_back({position, std::uint16_t(tier), used});
        }
    }
}

CountTable rising(CountTable table)
{
    std::ranges::sort(table, {}, &CountRow::count);
    return table;
}

PayRule compileRule(const Rule &rule, const SpinDesign &design, const SymbolIndexes &indexes, const Rational &unit)
{
    PayRule compiled;
    compiled.kind = rule.kind;
    compiled.tumbles = rule.tumbles;
    for (const SymbolSet &position : rule.positions())
        compiled.matches.push_back(compileMatch(design, indexes, position));
    if (!rule.traits().takesWilds)
        compiled.matches[0].helping.reset();
    for (const CountRow &row : rising(rule.payRows()))
        compiled.pays.push_back({row.count, toRational(row.value) * unit});
    for (const CountRow &row : rising(rule.times))
        compiled.times.push_back({row.count, row.value.toWhole().value_or(1)});
    return compiled;
}

ReelRules compileReel(const Strip &strip, int rows, const SymbolIndexes &indexes)
{
    ReelRules reel;
    reel.rows = rows;
    for (const StripEntry &entry : strip) {
        reel.symbols.push_back(indexes.at(entry.symbol));
        reel.weights.push_back(std::uint64_t(entry.weight));
        reel.totalWeight += std::uint64_t(entry.weight);
    }
    return reel;
}

} // namespace

Mechanics SpinRules::mechanics() const
{
    // Taken apart, so that a new member does not compile until it has been given a mechanic, or none.
    const auto &[allSymbols, allReels, halfChance, byCell, inPlay, allRules, onLines, options, ladder] = *this;
    Mechanics used;
    for (const auto &[id, wild, expands, multiplier] : allSymbols)
        used.add(Mechanic::ExpandingWilds, expands);
    for (const auto &[index, kind, matches, pays, feature, times, tumbles, featureByCount] : allRules)
        used.add(traitsOf(kind).mechanic);
    used.add(Mechanic::BothWays, options.bothWays);
    used.add(Mechanic::HalfStops, halfChance != 0);
    used.add(Mechanic::IndependentCells, byCell);
    used.add(Mechanic::Cascades, !ladder.empty());
    return used;
}

Rational payUnit(const Machine &machine, const Wager &wager, Per per)
{
    const Money amount = per == Per::Bet ? wager.bet : per == Per::Stake ? machine.stake(wager) : oneCredit;
    return toRational(machine.payScale) * amount;
}

SpinRules compileSpin(const Machine &machine, const SpinDesign &design, const Wager &wager)
{
    const auto &[symbols, reels, halfStop, independentCells, pays, matching, ownMultiplier, cascade] = design;
    SpinRules spin;
    SymbolIndexes indexes;
    for (const auto &[id, wild] : symbols) {
        indexes[id] = SymbolIndex(spin.symbols.size());
        spin.symbols.push_back({id, wild.has_value(), wild && wild->expands, wild ? wild->multiplier : 1});
    }
    for (size_t reel = 0; reel < reels.size(); ++reel)
        spin.reels.push_back(compileReel(reels[reel], machine.rows[reel], indexes));
    spin.halfStop = toRational(halfStop);
    spin.independentCells = independentCells;
    spin.lines.assign(machine.lines.begin(), machine.lines.begin() + wager.lines);
    spin.matching = matching;
    if (cascade) {
        for (const Decimal &multiplier : cascade->multipliers)
            spin.cascadeMultipliers.push_back(toRational(multiplier));
    }

    const Rational multiplier = toRational(ownMultiplier);
    for (size_t index = 0; index < pays.size(); ++index) {
        const Rule &rule = pays[index];
        if (rule.minBet != 0 && toCredits(wager.bet) < rule.minBet)
            continue;
        spin.rules.push_back(compileRule(rule, design, indexes, payUnit(machine, wager, rule.per) * multiplier));
        spin.rules.back().index = int(index);
        spin.rules.back().feature = rule.feature ? machine.findFeature(*rule.feature) : -1;
        addPatterns(spin, rule);
    }
    return spin;
}

} // namespace rw
