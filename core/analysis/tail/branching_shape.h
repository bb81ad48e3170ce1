#pragma once

#include "core/analysis/spin/spin_figures.h"
#include "core/analysis/tail/generating.h"
#include "core/features/game.h"

namespace rw {

/// A round in which no play depends on another.
struct BranchingRound {
    Outcomes opening;
    /// By entry of the game's features, for all that can be reached.
    std::map<int, Outcomes> plays;
    /// The bonuses whose wins have no bound.
    std::vector<int> goingOn;
};

/// Its rounds must have a finite mean length.
RoundShape branchingShape(const Game &game, const BranchingRound &round);

} // namespace rw
