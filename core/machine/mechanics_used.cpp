// Each value is taken apart, so that a new member does not compile until it has been given a mechanic, or none.

#include "core/machine/mechanics_used.h"

namespace rw {

Mechanics mechanicsOf(const SpinDesign &spin)
{
    const auto &[symbols, reels, halfStop, independentCells, pays, matching, multiplier, cascade] = spin;
    const auto &[wildMultipliers, countWilds, choose, needsNatural, bothWays] = matching;
    Mechanics used;
    for (const auto &[id, wild] : symbols) {
        const auto [except, factor, expands] = wild.value_or(Wild());
        used.add(Mechanic::ExpandingWilds, expands);
    }
    for (const auto &[kind, pattern, pay, named, table, from, feature, times, tumbles, per, minBet] : pays)
        used.add(traitsOf(kind).mechanic);
    used.add(Mechanic::BothWays, bothWays);
    used.add(Mechanic::HalfStops, halfStop != 0);
    used.add(Mechanic::IndependentCells, independentCells);
    used.add(Mechanic::Cascades, cascade.has_value());
    return used;
}

Mechanics mechanicsOf(const Machine &machine)
{
    const auto &[name, spin, rows, lines, bets, payScale, features, cabinet] = machine;
    Mechanics used;
    for (const int index : machine.spins())
        used = used | mechanicsOf(machine.storedSpin(index));
    for (const auto &[featureName, kind] : features) {
        const Bonus *bonus = std::get_if<Bonus>(&kind);
        used = used | (bonus ? (*bonus)->mechanics() : Mechanics{Mechanic::FreeSpins});
    }
    return used;
}

} // namespace rw
