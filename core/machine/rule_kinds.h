#pragma once

#include "core/machine/mechanic.h"

#include <array>

namespace rw {

enum class RuleKind { Pattern, Run, Ways, Cluster, Scatter, Special, Collect };

/// What code may ask of a kind of rule without knowing the kinds.
struct RuleTraits {
    Mechanic mechanic = {};
    /// It names symbols for each reel and has one pay, where the others have one set of symbols and a count table.
    bool byPosition = false;
    bool onLines = false;
    /// Its counts are of reels, and not of cells.
    bool countsReels = false;
    /// Wilds help it, multiply it, and expand for it.
    bool takesWilds = false;
    /// It is judged once, after the cascades, unless it `tumbles`.
    bool waitsForLastWindow = false;
    /// It has pays of its own, and may start a feature.
    bool hasPays = true;
};

constexpr RuleTraits traitsOfCase(RuleKind kind)
{
    switch (kind) {
    case RuleKind::Pattern:
        return {.mechanic = Mechanic::Patterns,
                .byPosition = true,
                .onLines = true,
                .countsReels = true,
                .takesWilds = true};
    case RuleKind::Run:
        return {.mechanic = Mechanic::Runs, .onLines = true, .countsReels = true, .takesWilds = true};
    case RuleKind::Ways:
        return {.mechanic = Mechanic::Ways, .countsReels = true, .takesWilds = true};
    case RuleKind::Cluster:
        return {.mechanic = Mechanic::Clusters, .takesWilds = true};
    case RuleKind::Scatter:
        return {.mechanic = Mechanic::Scatters, .waitsForLastWindow = true};
    case RuleKind::Special:
        return {.mechanic = Mechanic::SpecialSymbol, .waitsForLastWindow = true, .hasPays = false};
    case RuleKind::Collect:
        return {.mechanic = Mechanic::Collectors, .waitsForLastWindow = true, .hasPays = false};
    }
    return {};
}

/// From a table, since the evaluator asks at every step.
inline const RuleTraits &traitsOf(RuleKind kind)
{
    static constexpr auto table = [] {
        std::array<RuleTraits, 16> all;
        for (size_t index = 0; index < all.size(); ++index)
            all[index] = traitsOfCase(RuleKind(index));
        return all;
    }();
    return table[size_t(kind)];
}

} // namespace rw
