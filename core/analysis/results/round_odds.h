#pragma once

#include "core/base/money.h"

#include <vector>

namespace rw {

/// An exact chance that is given as 0, though it can happen, is below about this. A sampled one was met too seldom.
constexpr double leastChanceTold = 1e-12;
/// In stakes: how far a round's odds go, unless its cap or a threshold is higher.
constexpr double usualReach = 10'000;

struct TopWin {
    enum Kind {
        /// `win` is the most that can be won.
        Known,
        /// Features can go on, and win, for any length of time.
        Unbounded,
        /// `win` can be won, and perhaps more.
        AtLeast,
    };

    Kind kind = AtLeast;
    Money win = 0;
    /// Of a known one.
    double chance = 0;
};

/// The wins of at least some stakes; for 0, all that are above 0.
struct TailPoint {
    double stakes = 0;
    double chance = 0;
    /// What they add to the mean win, in stakes.
    double win = 0;
};

struct WinOdds {
    TopWin top;
    /// Rising: 0, each tenth of a stake, each number of two significant digits from 1 on, and the thresholds that were
    /// asked for. It stops at a top win that is known, and at the cap.
    std::vector<TailPoint> atLeast;

    /// `stakes` must be one of those, or beyond them.
    TailPoint at(double stakes) const;
};

/// The odds of a whole round, with its features and its cap, and with empty pots.
struct RoundOdds {
    bool exact = false;
    WinOdds whole;
    /// By the machine's feature: what it wins, with all that follows from it, once a paid spin or a buy has started
    /// it. The list of one that they never start is empty.
    std::vector<WinOdds> features;
    /// False if CombinationFigures::chance was sampled for some.
    bool areChancesExact = false;
};

/// 1, 2, 5, 10 and so on, up to the top win or `usualReach`.
std::vector<double> headlineStakes(const WinOdds &odds);

} // namespace rw
