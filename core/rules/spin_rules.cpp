#include "core/rules/spin_rules.h"

#include "core/base/text.h"
#include "core/rules/part_compiler.h"

#include <algorithm>

namespace rw {
namespace {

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

PayRule compileRule(const Rule &rule, const SpinDesign &design, const SymbolIndexes &indexes, const Rational &unit)
{
    PayRule compiled;
    compiled.kind = rule.kind;
    compiled.tumbles = rule.tumbles;
    for (const SymbolSet &position : rule.positions())
        compiled.matches.push_back(compileMatch(design, indexes, position));
    if (!rule.traits().takesWilds)
        compiled.matches[0].helping.reset();
    CountTable pays = rule.kind == RuleKind::Collect ? CountTable{{1, 1}} : rule.payRows();
    CountTable times = rule.times;
    if (rule.traits().byPosition && !times.empty())
        times[0].count = pays[0].count;
    for (const CountRow &row : rule.traits().takesWilds ? times : CountTable()) {
        if (std::ranges::count(pays, row.count, &CountRow::count) == 0)
            pays.push_back({row.count, valueAt(rule.pays, row.count)});
    }
    for (const CountRow &row : rising(pays))
        compiled.pays.push_back({row.count, toRational(row.value) * unit});
    compiled.times = compileTimes(times);
    compiled.boosted = rule.boosted;
    compiled.counted =
        compileCount(rule.kind == RuleKind::Collect ? rule.collectors : rule.symbols, rule.counting, indexes);
    compiled.specials = compileLottery(rule.specials, indexes);
    return compiled;
}

ReelRules compileReel(const Strip &strip, int rows, const SymbolIndexes &indexes)
{
    ReelRules reel;
    reel.rows = rows;
    for (const StripEntry &entry : strip) {
        reel.symbols.push_back(indexes.at(entry.symbol));
        reel.weights.push_back(std::uint64_t(entry.weight));
        reel.ends.push_back(reel.totalWeight += std::uint64_t(entry.weight));
    }
    return reel;
}

} // namespace

Mechanics SpinRules::mechanics() const
{
    // Taken apart, so that a new member does not compile until it has been given a mechanic, or none.
    const auto &[allSymbols, allReels, halfChance, byCell, inPlay, allRules, onLines, options, ladder, ownParts,
                 ownVariants, label, ownRules] = *this;
    const auto &[heights, modifiers, sticky, boosts, meter] = ownParts;
    Mechanics used;
    for (const auto &[id, wild, expands, multiplier, value] : allSymbols)
        used.add(Mechanic::ExpandingWilds, expands);
    for (const auto &[index, kind, matches, pays, feature, times, tumbles, featureByCount, boosted, counted, specials] :
         allRules) {
        used.add(traitsOf(kind).mechanic);
        used.add(Mechanic::StartsByOtherRules, feature >= 0 && kind != RuleKind::Scatter);
        used.add(Mechanic::StartsOfZero, std::ranges::count(times, 0, &Tier<std::int64_t>::value) > 0);
        used.add(Mechanic::CountOptions, counted.hasOptions());
    }
    used.add(Mechanic::BothWays, options.bothWays);
    used.add(Mechanic::HalfStops, halfChance != 0);
    used.add(Mechanic::IndependentCells, byCell);
    used.add(Mechanic::Cascades, !ladder.empty());
    used.add(Mechanic::Heights, !heights.empty());
    used.add(Mechanic::Modifiers, !modifiers.empty());
    used.add(Mechanic::StickyCells, sticky.has_value());
    used.add(Mechanic::Boosts, !boosts.empty());
    used.add(Mechanic::Meter, meter.has_value());
    for (const SpinRules &each : ownVariants.values)
        used = used | Mechanics{Mechanic::Variants} | each.mechanics();
    return used;
}

std::vector<const SpinRules *> SpinRules::playedSpins() const
{
    std::vector<const SpinRules *> played;
    for (size_t index = 0; index < variants.values.size(); ++index) {
        if (variants.weights[index] > 0)
            played.push_back(&variants.values[index]);
    }
    return played.empty() ? std::vector{this} : played;
}

SymbolIndex SpinRules::indexOf(const std::string &id) const
{
    const auto found = std::ranges::find(symbols, id, &SymbolRules::id);
    return found == symbols.end() ? emptyCell : SymbolIndex(found - symbols.begin());
}

const PayRule *SpinRules::runOfOnly(SymbolIndex symbol) const
{
    const auto found = std::ranges::find_if(rules, [&](const PayRule &rule) {
        return rule.kind == RuleKind::Run && rule.matches[0].natural[symbol] && rule.matches[0].natural.count() == 1;
    });
    return found == rules.end() ? nullptr : &*found;
}

Rational payUnit(const Machine &machine, const Wager &wager, Per per)
{
    const Money amount = per == Per::Bet ? wager.bet : per == Per::Stake ? machine.stake(wager) : oneCredit;
    return toRational(machine.payScale) * amount;
}

SpinRules compileSpin(const Machine &machine, const SpinDesign &design, const Wager &wager)
{
    const auto &[symbols, reels, halfStop, independentCells, pays, matching, ownMultiplier, cascade, heights, modifiers,
                 sticky, boosts, meter, variants] = design;
    SpinRules spin;
    SymbolIndexes indexes;
    for (const auto &[id, wild, value] : symbols) {
        indexes[id] = SymbolIndex(spin.symbols.size());
        spin.symbols.push_back({id, wild.has_value(), wild && wild->expands, wild ? wild->multiplier : 1, value});
    }
    for (size_t reel = 0; reel < reels.size(); ++reel)
        spin.reels.push_back(compileReel(reels[reel], machine.rows[reel], indexes));
    spin.halfStop = toRational(halfStop);
    spin.independentCells = independentCells;
    spin.lines.assign(machine.lines.begin(), machine.lines.begin() + wager.lines);
    spin.matching = matching;
    spin.parts = compileParts(machine, design, indexes);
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

SpinRules compileSpin(const Machine &machine, const SpinId &id, const Wager &wager)
{
    SpinRules spin =
        id == SpinId() ? compileSpin(machine, machine.spin, wager) : compileSpin(machine, machine.spinOf(id), wager);
    for (int index = 0; const Variant &variant : machine.variantsOf(id)) {
        SpinRules &own =
            spin.variants.values.emplace_back(compileSpin(machine, SpinId(id.feature, id.mode, index++), wager));
        own.name = variant.name;
        own.hasOwnRules = variant.keys.ownKeys.contains(SpinKey::Pays);
        spin.variants.weights.push_back(std::uint64_t(variant.weight));
    }
    for (const PayRule &rule : spin.rules) {
        for (size_t entry = 0; spin.variants.values.empty() && entry < rule.specials.values.size(); ++entry) {
            if (const SymbolIndex symbol = rule.specials.values[entry];
                rule.specials.weights[entry] > 0 && !spin.runOfOnly(symbol))
                throw Error(
                    tr("at this bet no run rule pays the special symbol %1").arg(inQuotes(spin.symbols[symbol].id)));
        }
    }
    return spin;
}

} // namespace rw
