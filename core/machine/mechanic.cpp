#include "core/machine/mechanic.h"

#include "core/base/text.h"

#include <bit>

namespace rw {

std::string mechanicName(Mechanic mechanic)
{
    switch (mechanic) {
    case Mechanic::Patterns:
        return tr("pattern rules");
    case Mechanic::Runs:
        return tr("run rules");
    case Mechanic::Ways:
        return tr("ways rules");
    case Mechanic::Clusters:
        return tr("cluster rules");
    case Mechanic::Scatters:
        return tr("scatter rules");
    case Mechanic::ExpandingWilds:
        return tr("expanding wilds");
    case Mechanic::BothWays:
        return tr("pays from both sides");
    case Mechanic::HalfStops:
        return tr("half stops");
    case Mechanic::IndependentCells:
        return tr("independent cells");
    case Mechanic::Cascades:
        return tr("cascades");
    case Mechanic::FreeSpins:
        return tr("free spins");
    case Mechanic::Bonuses:
        return tr("bonus rounds");
    case Mechanic::BonusesThatStartFeatures:
        return tr("bonus rounds that start features");
    case Mechanic::Variants:
        return tr("variants");
    case Mechanic::Heights:
        return tr("changing heights");
    case Mechanic::Values:
        return tr("symbols with values");
    case Mechanic::Modifiers:
        return tr("modifiers");
    case Mechanic::StickyCells:
        return tr("sticky symbols");
    case Mechanic::CountOptions:
        return tr("options of a count");
    case Mechanic::Boosts:
        return tr("boosts");
    case Mechanic::Meter:
        return tr("a meter");
    case Mechanic::StartsByOtherRules:
        return tr("features started by other rules than scatters");
    case Mechanic::StartsOfZero:
        return tr("features started 0 times");
    case Mechanic::SpecialSymbol:
        return tr("a special symbol");
    case Mechanic::Collectors:
        return tr("collect rules");
    case Mechanic::MostPlays:
        return tr("a limit on plays");
    case Mechanic::Choices:
        return tr("choices of features");
    case Mechanic::Jackpots:
        return tr("jackpots");
    case Mechanic::Modes:
        return tr("modes");
    case Mechanic::BoughtFeatures:
        return tr("features that can be bought");
    case Mechanic::WinCap:
        return tr("a win cap");
    }
    return {};
}

std::string Mechanics::namesBeyond(Mechanics supported) const
{
    std::vector<std::string> names;
    for (std::uint64_t left = m_bits & ~supported.m_bits; left != 0; left &= left - 1)
        names.push_back(mechanicName(Mechanic(std::countr_zero(left))));
    return joined(names, ", ");
}

} // namespace rw
