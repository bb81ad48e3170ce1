#include "core/analysis/spin/cascade_tables.h"

namespace rw {
namespace {

std::vector<Tumbles> tumblingReels(const SpinRules &spin, Budget &budget)
{
    using enum Mechanic;
    if (!spin.mechanics().areWithin({Patterns, Runs, Scatters, BothWays, Cascades}) || !spin.cascades()
        || !hasLineWins(spin) || std::ranges::count(spin.patterns, 0, &LinePattern::used) > 0
        || !factorsMayStopGrowing(spin))
        throw OutOfReach();
    std::vector<Tumbles> reels;
    for (std::uint64_t cycle = 1; const ReelRules &reel : spin.reels) {
        if (__builtin_mul_overflow(cycle, reel.totalWeight, &cycle))
            throw OutOfReach();
        reels.emplace_back(reel, budget);
    }
    return reels;
}

void addBranches(const Line &line, std::vector<CascadeTables::Branch> &branches)
{
    std::uint32_t at = 0;
    for (size_t reel = 0; reel < line.size(); ++reel) {
        std::vector<std::uint32_t> &next = branches[at].next;
        const auto known = std::ranges::find(next, line[reel], [&](std::uint32_t each) { return branches[each].row; });
        const CellMask cells = branches[at].cells | CellMask(1) << (reel * Tumbles::mostRows + size_t(line[reel]));
        at = known != next.end() ? *known : next.emplace_back(std::uint32_t(branches.size()));
        if (at == branches.size())
            branches.push_back({line[reel], 0, cells});
        ++branches[at].lines;
    }
}

} // namespace

CascadeTables::CascadeTables(const SpinRules &rules, Budget &budget)
    : spin(rules)
    , combinations(rules)
    , reels(tumblingReels(rules, budget))
    , screen(rules, combinations, reels)
    , automaton(lineAutomaton(rules, combinations, budget))
    , flat(rules, automaton)
    , plainPays(combinations.pays(1))
{
    for (const int rule : rulesOfKind(spin, RuleKind::Scatter)) {
        if (combinations.firstOf(rule) < combinations.firstOf(rule + 1))
            screened.push_back(rule);
    }
    budget.spend(double(flat.steps.size() * flat.start));
    for (size_t at = 0; at < flat.steps.size(); ++at) {
        size_t first = at - at % flat.start;
        while (flat.steps[first].next != flat.steps[at].next || flat.steps[first].awards != flat.steps[at].awards)
            ++first;
        alike.push_back(SymbolIndex(first % flat.start));
    }
    telling.resize(alike.size(), flat.start > 64 ? UINT64_MAX : 0);
    for (size_t state = 0; state < alike.size() && flat.start <= 64; state += flat.start) {
        const std::span own(&alike[state], flat.start);
        const SymbolIndex usual =
            std::ranges::max(own, {}, [&](SymbolIndex each) { return std::ranges::count(own, each); });
        for (size_t symbol = 0; symbol < own.size(); ++symbol)
            telling[state] |= std::uint64_t(own[symbol] != usual) << symbol;
    }
    for (const Line &line : spin.lines)
        addBranches(line, branches);
    for (const Award &award : automaton.awards) {
        CellMask &cells = reelsOfAward.emplace_back();
        for (size_t reel = 0; reel < reels.size(); ++reel)
            cells |= CellMask(award.reels >> reel & 1U) * ((1U << Tumbles::mostRows) - 1) << reel * Tumbles::mostRows;
    }
    for (size_t level = 0; level < std::min<size_t>(spin.cascadeMultipliers.size(), limits::refills + 1); ++level) {
        budget.spend(100.0 * combinations.size() + 30.0 * double(automaton.awards.size()));
        const std::vector<ExactPay> &own = pays.emplace_back(combinations.pays(spin.cascadeMultipliers[level]));
        std::vector<Money> &paid = amounts.emplace_back();
        for (const Award &award : automaton.awards)
            paid.push_back(own[size_t(award.combination)].times(award.factor));
    }
}

} // namespace rw
