#pragma once

#include "core/analysis/results/round_odds.h"
#include "core/features/game.h"

namespace rw {

/// The wins at which a round's odds are given.
struct WinMarks {
    WinMarks(const Game &game, std::span<const double> thresholds);

    /// As TailPoint::stakes, and each as the least win that reaches it. The last is the cap, if there is one.
    std::vector<double> stakes;
    std::vector<Money> wins;
};

/// Puts the cap on a top win, and drops the points beyond that. The odds must be at all the marks.
void finishOdds(WinOdds &odds, const Game &game, const WinMarks &marks);

} // namespace rw
