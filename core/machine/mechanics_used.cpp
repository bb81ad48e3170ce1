// Each value is taken apart, so that a new member does not compile until it has been given a mechanic, or none.

#include "core/machine/mechanics_used.h"

#include <algorithm>

namespace rw {

Mechanics mechanicsOf(const SpinDesign &spin)
{
    const auto &[symbols, reels, halfStop, independentCells, pays, matching, multiplier, cascade, heights, modifiers,
                 sticky, boosts, meter, variants] = spin;
    const auto &[wildMultipliers, countWilds, choose, needsNatural, bothWays] = matching;
    Mechanics used;
    for (const auto &[id, wild, value] : symbols) {
        used.add(Mechanic::Values, value != 0);
        const auto [except, factor, expands] = wild.value_or(Wild());
        used.add(Mechanic::ExpandingWilds, expands);
    }
    for (const auto &[kind, pattern, pay, named, table, from, feature, times, tumbles, per, minBet, boosted, counting,
                      specials, collectors] : pays) {
        used.add(traitsOf(kind).mechanic);
        used.add(Mechanic::StartsByOtherRules, feature && kind != RuleKind::Scatter);
        used.add(Mechanic::StartsOfZero, std::ranges::count(times, Decimal(), &CountRow::value) > 0);
        used.add(Mechanic::Boosts, !boosted);
        used.add(Mechanic::CountOptions, counting != Counting());
    }
    used.add(Mechanic::BothWays, bothWays);
    used.add(Mechanic::HalfStops, halfStop != 0);
    used.add(Mechanic::IndependentCells, independentCells);
    used.add(Mechanic::Cascades, cascade.has_value());
    used.add(Mechanic::Heights, !heights.empty());
    used.add(Mechanic::Modifiers, !modifiers.empty());
    used.add(Mechanic::StickyCells, sticky.has_value());
    used.add(Mechanic::Boosts, !boosts.empty());
    used.add(Mechanic::Meter, meter.has_value());
    used.add(Mechanic::Variants, !variants.empty());
    return used;
}

Mechanics mechanicsOf(const Machine &machine)
{
    const auto &[name, spin, rows, lines, bets, payScale, features, cabinet, modes, winCap, version, targets,
                 constraints] = machine;
    Mechanics used;
    for (const SpinId &index : machine.storedSpins())
        used = used | mechanicsOf(machine.storedSpin(index));
    for (const auto &[featureName, kind, mostPlays] : features) {
        used.add(Mechanic::MostPlays, mostPlays.has_value());
        const Bonus *bonus = std::get_if<Bonus>(&kind);
        used = used | (bonus ? (*bonus)->mechanics() : Mechanics{Mechanic::FreeSpins});
    }
    for (const auto &[id, label, cost, feature, times, keys] : modes)
        used.add(feature ? Mechanic::BoughtFeatures : Mechanic::Modes);
    used.add(Mechanic::WinCap, winCap.has_value());
    return used;
}

} // namespace rw
