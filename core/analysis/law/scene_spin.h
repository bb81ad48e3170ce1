#pragma once

#include "core/analysis/compiled/automaton.h"
#include "core/analysis/law/spin_law.h"

namespace rw {

/// A spin whose law can be found reel by reel: one without variants, cascades or clusters. It points into the spin.
struct SceneSpin {
    /// Throws OutOfReach for any other.
    SceneSpin(const SpinRules &rules, const GameSymbols &symbols, Budget &budget);

    const SpinRules &spin;
    Combinations combinations;
    std::optional<Automaton> lines;
    /// As GameSymbols gives them.
    std::vector<std::uint16_t> numbers;
    std::vector<SymbolIndex> symbolOfNumber;
    /// The modifiers that throw a symbol onto single cells.
    std::vector<const PlacementRules *> throws;
};

/// Such a spin with what it is carried.
struct SceneSubject {
    const SceneSpin &compiled;
    std::vector<StuckAt> stuck;
    /// The round's special symbol, or `emptyCell`.
    SymbolIndex special = emptyCell;
    /// What the meter multiplies by.
    Rational meter = 1;
};

/// What a reel shows once the modifiers have been at it.
struct SceneColumn {
    static constexpr size_t mostThrows = 2;

    /// Below the reel's height, `emptyCell`.
    Column cells{};
    /// A bit for each row.
    std::uint16_t stuck = 0;
    /// For each throw: how many cells it could have taken, and how many it took.
    std::array<std::uint8_t, 2 * mostThrows> thrown{};

    auto operator<=>(const SceneColumn &) const = default;
};

using SceneReels = std::vector<std::vector<SceneColumn>>;

/// As line and ways rules see it.
Column expandedCells(const SpinRules &spin, size_t reel, const SceneColumn &column);
/// In hundredths, where the boosts and the meter multiply by `factor`. Throws OutOfReach if its wilds multiply by
/// more than is known.
Rational exactPayOf(const SceneSpin &compiled, const Award &award, const Rational &factor);
/// For the columns of a scene. Their weights are left at 0.
std::vector<WaysAutomaton> waysOver(const SceneSpin &compiled, const SceneReels &reels, Budget &budget);

} // namespace rw
