#pragma once

#include "core/analysis/compiled/combinations.h"
#include "core/analysis/compiled/starts.h"
#include "core/analysis/search/find.h"
#include "core/analysis/work/budget.h"

namespace rw {

/// A Goal in the terms of one compiled spin.
struct Quest {
    const Game &game;
    const SpinRules &spin;
    Goal goal;

    bool isWanted(const Combination &combination) const
    {
        return combination.rule->index == goal.rule && (goal.count == 0 || combination.count == goal.count);
    }
    bool allows(const Starts &starts) const
    {
        if (goal.losing)
            return starts.empty();
        return goal.feature < 0
               || std::ranges::any_of(
                   starts,
                   [this](const Start &start) { return game.features[size_t(start.feature)].origin == goal.feature; });
    }
};

/// Branch and bound over the reels' distinct columns. `found` stays empty if no spin meets the goal. Throws OutOfReach
/// for clusters and cascades, and beyond the budget; `found` then holds the best so far.
void searchReelwise(const Quest &quest, Budget &budget, std::optional<Stops> &found);

struct Sighting {
    Stops stops;
    bool meetsGoal = false;
    /// Every spin that can happen was tried.
    bool exhaustive = false;
};

/// Walks a short cycle whole, and anneals over a long one. It gives `toBeat` unless it sees better.
Sighting searchByJudging(const Quest &quest, double seconds, const std::optional<Stops> &toBeat, Job &job);

} // namespace rw
