#include "core/analysis/compiled/reelwise_spin.h"

namespace rw {

ReelwiseSpin::ReelwiseSpin(const SpinRules &rules, Budget &budget)
    : spin(rules)
    , combinations(rules)
{
    using enum Mechanic;
    constexpr Mechanics supported{Patterns,       Runs,     Ways,      Scatters,
                                  ExpandingWilds, BothWays, HalfStops, IndependentCells};
    if (!spin.mechanics().areWithin(supported) || !factorsMayStopGrowing(spin))
        throw OutOfReach();
    odds = reelOdds(spin);
    if (hasLineWins(spin))
        lines = lineAutomaton(spin, combinations, budget);
    ways = waysAutomata(spin, combinations, odds, budget);
}

} // namespace rw
