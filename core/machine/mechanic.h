#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

namespace rw {

/// Something that a machine may use, and that not every method need understand.
enum class Mechanic {
    Patterns,
    Runs,
    Ways,
    Clusters,
    Scatters,
    ExpandingWilds,
    BothWays,
    HalfStops,
    IndependentCells,
    Cascades,
    FreeSpins,
    Bonuses,
    BonusesThatStartFeatures,
    Variants,
    Heights,
    Values,
    Modifiers,
    StickyCells,
    CountOptions,
    Boosts,
    Meter,
    StartsByOtherRules,
    StartsOfZero,
    SpecialSymbol,
    Collectors,
    MostPlays,
    Choices,
    Jackpots,
    Modes,
    BoughtFeatures,
    WinCap,
};

/// Translated, for the middle of a sentence.
std::string mechanicName(Mechanic mechanic);

/// What a machine uses, or what a method supports. A method names all that it supports, never what it does not, so that
/// it turns a new mechanic away until it has been taught it.
class Mechanics
{
public:
    constexpr Mechanics(std::initializer_list<Mechanic> mechanics = {})
    {
        for (const Mechanic mechanic : mechanics)
            add(mechanic);
    }

    constexpr void add(Mechanic mechanic, bool isUsed = true) { m_bits |= std::uint64_t(isUsed) << int(mechanic); }
    constexpr bool has(Mechanic mechanic) const { return (m_bits >> int(mechanic) & 1) != 0; }
    constexpr bool areWithin(Mechanics supported) const { return (m_bits & ~supported.m_bits) == 0; }
    constexpr Mechanics operator|(Mechanics other) const
    {
        other.m_bits |= m_bits;
        return other;
    }
    bool operator==(const Mechanics &) const = default;

    /// The names of those that are not `supported`, with commas between them.
    std::string namesBeyond(Mechanics supported) const;

private:
    std::uint64_t m_bits = 0;
};

/// All that a spin of format 1 can have. It never grows.
constexpr Mechanics formatOneSpin{
    Mechanic::Patterns,       Mechanic::Runs,     Mechanic::Ways,      Mechanic::Clusters,         Mechanic::Scatters,
    Mechanic::ExpandingWilds, Mechanic::BothWays, Mechanic::HalfStops, Mechanic::IndependentCells, Mechanic::Cascades};
/// Those spins with their features, in which no play depends on another.
constexpr Mechanics formatOneRound = formatOneSpin | Mechanics{Mechanic::FreeSpins, Mechanic::Bonuses};

/// A mode changes no more of such a round than its price and its paid spin.
constexpr Mechanics independentPlays = formatOneRound | Mechanics{Mechanic::Modes};

} // namespace rw
