#include "core/analysis/law/scene_spin.h"

#include "core/analysis/compiled/ways_counter.h"

#include <set>

namespace rw {

SceneSpin::SceneSpin(const SpinRules &rules, const GameSymbols &symbols, Budget &budget)
    : spin(rules)
    , combinations(rules)
    , numbers(symbols.numbersIn(rules))
    , symbolOfNumber(symbols.symbolsIn(rules))
{
    using enum Mechanic;
    constexpr Mechanics supported{
        Patterns,           Runs,         Ways,          Scatters,    ExpandingWilds, BothWays, HalfStops,
        IndependentCells,   Heights,      Modifiers,     StickyCells, CountOptions,   Boosts,   Meter,
        StartsByOtherRules, StartsOfZero, SpecialSymbol, Collectors};
    for (const ModifierRules &modifier : spin.parts.modifiers) {
        if (const auto *placement = std::get_if<PlacementRules>(&modifier); placement && !placement->wholeReels)
            throws.push_back(placement);
    }
    // The automaton of a ways rule passes over a win that a wild multiplies by 0.
    const bool losesWins = WildCombiner(spin).hasZero() && spin.mechanics().has(Ways)
                           && (spin.parts.meter || spin.mechanics().has(StartsByOtherRules));
    if (!spin.mechanics().areWithin(supported) || throws.size() > SceneColumn::mostThrows || losesWins)
        throw OutOfReach();
    if (hasLineWins(spin))
        lines = lineAutomaton(spin, combinations, budget);
}

Column expandedCells(const SpinRules &spin, size_t reel, const SceneColumn &column)
{
    Column cells = column.cells;
    expandWilds(spin, cells, spin.reels[reel].rows);
    return cells;
}

Rational exactPayOf(const SceneSpin &compiled, const Award &award, const Rational &factor)
{
    if (award.factor >= hugeFactor)
        throw OutOfReach();
    const Combination &combination = compiled.combinations[award.combination];
    Rational pay = *combination.pay * award.factor;
    if (combination.rule->boosted && factor != 1)
        pay *= factor;
    return pay;
}

std::vector<WaysAutomaton> waysOver(const SceneSpin &compiled, const SceneReels &reels, Budget &budget)
{
    const SpinRules &spin = compiled.spin;
    std::vector<WaysAutomaton> automata;
    for (const int rule : rulesOfKind(spin, RuleKind::Ways)) {
        WaysAutomaton ways{.reading = WaysCounter(spin, spin.rules[size_t(rule)]).reading()};
        for (size_t reel = 0; reel < reels.size(); ++reel) {
            budget.spend(30 * double(reels[reel].size()));
            std::set<Code> codes;
            for (const SceneColumn &column : reels[reel])
                codes.insert(ways.reading.of(expandedCells(spin, reel, column), spin.reels[reel].rows));
            CodeWeights &listed = ways.weights.emplace_back();
            for (const Code code : codes)
                listed.push_back({code});
        }
        for (int side = 0; side < (spin.matching.bothWays ? 2 : 1); ++side) {
            ways.automaton = waysAutomaton(spin, compiled.combinations, rule, ways.weights, side == 1, budget);
            automata.push_back(ways);
        }
    }
    return automata;
}

} // namespace rw
