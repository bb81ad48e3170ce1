#include "core/analysis/compiled/reelwise_spin.h"

namespace rw {

ReelwiseSpin::ReelwiseSpin(const SpinRules &rules, Budget &budget)
    : spin(rules)
    , combinations(rules)
{
    if (spin.cascades() || !rulesOfKind(spin, RuleKind::Cluster).empty() || !factorsMayStopGrowing(spin))
        throw OutOfReach();
    odds = reelOdds(spin);
    if (hasLineWins(spin))
        lines = lineAutomaton(spin, combinations, budget);
    ways = waysAutomata(spin, combinations, odds, budget);
}

} // namespace rw
