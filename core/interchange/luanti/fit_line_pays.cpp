// The wild, and the rules that become the engine's matches.

#include "core/base/text.h"
#include "core/interchange/luanti/luanti_fit.h"
#include "core/rules/spin_rules.h"

#include <algorithm>

namespace rw {
namespace {

/// Ways and clusters become the nearest rule that pays on a line.
Rule onLines(LuantiFitting &fitting, Rule rule, const std::string &path)
{
    switch (rule.kind) {
    case RuleKind::Pattern:
    case RuleKind::Run:
    case RuleKind::Scatter:
    case RuleKind::Special:
    case RuleKind::Collect:
        return rule;
    case RuleKind::Ways:
        fitting.differ(
            path,
            tr("the engine has no ways; the ways of %1 are paid on lines").arg(inQuotes(joined(rule.symbols, ", "))));
        break;
    case RuleKind::Cluster:
        fitting.differ(path, tr("the engine has no clusters; a full line of %1 pays as its smallest cluster")
                                 .arg(inQuotes(joined(rule.symbols, ", "))));
        rule.pays = {{fitting.design.reelCount(), std::ranges::min(rule.pays, {}, &CountRow::count).value}};
        break;
    }
    rule.kind = RuleKind::Run;
    return rule;
}

/// The engine's pay, which it multiplies by the bet.
std::int64_t linePay(LuantiFitting &fitting, const Rule &rule, const Decimal &pay, const std::string &path)
{
    const auto perBet = [&](const Wager &wager) -> Rational {
        return fitting.credits(rule, pay, wager) / betCredits(wager);
    };
    const Rational wanted = perBet(fitting.cheapest());
    const std::int64_t whole = luantiAmount(wanted);
    if (std::ranges::any_of(fitting.wagers, [&](const Wager &wager) { return perBet(wager) != wanted; })) {
        fitting.differ(path, tr("a line there pays a multiple of the bet, never of the stake or a flat amount; this "
                                "rule pays as it does at the cheapest button"));
    }
    if (wanted != whole) {
        fitting.differ(path, tr("the engine pays only whole multiples of the bet; %1 becomes %2")
                                 .arg(exactText(wanted), grouped(whole)));
    }

    const LuantiMachine &machine = fitting.machine;
    const BigInt wilds = machine.wild ? BigInt(machine.wild->wild->multiplier) * machine.reelCount() : BigInt(1);
    if (wilds * whole * std::ranges::max(machine.betButtons) > luantiLargestAmount) {
        fitting.differ(path, tr("a win of this rule can pass %1, which is the most that the engine can count")
                                 .arg(grouped(luantiLargestAmount)));
    }
    return whole;
}

/// The engine has one wild, so each of the others is listed wherever it would help.
SymbolSet position(const LuantiMachine &machine, const SpinRules &spin, const Match &match, SymbolSet named)
{
    for (size_t index = 0; index < spin.symbols.size(); ++index) {
        const std::string &id = spin.symbols[index].id;
        if (match.helping[index] && machine.shows(id) && id != machine.wild->id)
            named.push_back(id);
    }
    return named;
}

} // namespace

void fitWilds(LuantiFitting &fitting)
{
    LuantiMachine &machine = fitting.machine;
    const std::vector<Symbol> &symbols = fitting.design.spin.symbols;
    for (const Symbol &symbol : symbols) {
        if (!symbol.wild || !machine.shows(symbol.id))
            continue;
        const std::string path = keyPath("symbols", symbol.id);
        if (symbol.wild->expands)
            fitting.differ(path,
                           tr("the engine has no expanding wilds; %1 stays in its cell").arg(inQuotes(symbol.id)));
        if (machine.wild) {
            fitting.differ(path, tr("the engine has one wild, %1; %2 stands in for symbols, but multiplies nothing")
                                     .arg(inQuotes(machine.wild->id), inQuotes(symbol.id)));
        } else {
            machine.wild = {symbol.id, Wild{symbol.wild->except, symbol.wild->multiplier}};
        }
    }
    // Here no wild stands in for another. There the others are plain symbols, so that has to be said.
    for (const Symbol &symbol : symbols) {
        if (symbol.wild && machine.wild && symbol.id != machine.wild->id)
            machine.wild->wild->except.push_back(symbol.id);
    }
}

void fitLinePays(LuantiFitting &fitting)
{
    const Machine &design = fitting.design;
    const Decimal dearestBet = toCredits(fitting.wagers.back().bet);
    SpinDesign lineSpin = design.spin;
    for (size_t index = 0; index < lineSpin.pays.size(); ++index) {
        Rule &rule = lineSpin.pays[index];
        if (rule.traits().waitsForLastWindow || rule.minBet > dearestBet)
            continue;
        if (rule.minBet > toCredits(fitting.cheapest().bet)) {
            fitting.differ(indexPath("pays", index),
                           tr("the engine has no least bet for a rule; this one, from a bet of %1, is left out")
                               .arg(localDecimal(rule.minBet.text())));
        }
        rule = onLines(fitting, rule, indexPath("pays", index));
        std::ranges::sort(rule.pays, {}, &CountRow::count);
    }

    const SpinRules spin = compileSpin(design, lineSpin, fitting.cheapest());
    std::vector<LuantiMatch> &matches = fitting.machine.matches;
    for (const LinePattern &pattern : spin.patterns) {
        const PayRule &compiled = spin.rules[pattern.rule];
        const Rule &rule = lineSpin.pays[size_t(compiled.index)];
        const bool isPattern = rule.traits().byPosition;
        LuantiMatch match{linePay(fitting, rule, isPattern ? rule.pay : rule.pays[pattern.tier].value,
                                  indexPath("pays", size_t(compiled.index)))};
        for (int reel = 0; reel < spin.reelCount(); ++reel) {
            const SymbolSet &named = isPattern ? rule.pattern[size_t(reel)] : rule.symbols;
            const bool isUsed = (pattern.used >> reel & 1) != 0;
            match.positions.push_back(isUsed ? position(fitting.machine, spin, compiled.matchAt(reel), named)
                                             : SymbolSet());
        }
        matches.push_back(std::move(match));
    }
    // The engine pays the last match that fits, so the best must come last.
    if (design.spin.matching.choose != Choose::Last)
        std::ranges::stable_sort(matches, {}, &LuantiMatch::pay);
}

} // namespace rw
