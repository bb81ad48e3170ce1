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
