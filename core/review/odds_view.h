#pragma once

#include "core/analysis/results/figures.h"
#include "core/features/game.h"

#include <span>

namespace rw {

/// Whose wins are meant: one of these, or the index of a feature.
constexpr int wholeRoundView = -2;
constexpr int paidSpinView = -1;

/// A top win's chance is not worked out far below this.
constexpr double leastTopChanceTold = 1e-300;

/// The wins of at least `from` stakes and less than `below`.
struct OddsBand {
    /// Absent for no win at all; 0 stands for the least win.
    std::optional<int> from;
    std::optional<int> below;
    double chance = 0;
    double rtp = 0;
};

/// The wins of the whole round, of its paid spin, or of one feature once a paid spin or a buy has started it.
struct OddsView {
    WinOdds odds;
    bool exact = false;
    /// Turns a TailPoint::win into a part of the RTP.
    double rtpPerStake = 1;
    /// In stakes: the top win or the cap, where there is one. Only above it does a chance of 0 mean never.
    std::optional<double> most;

    bool canReach(double stakes) const;
    /// Nothing if the analysis was not asked for this threshold.
    std::optional<TailPoint> at(double stakes) const;
    /// Rising: 0 for any win, the headline thresholds, and those given.
    std::vector<double> thresholdsWith(std::span<const double> own) const;
    /// Rising, without those that cannot happen. Their chances add up to 1.
    std::vector<OddsBand> bands() const;
};

/// Nothing where the figures have no odds of the round, or the round does not begin with that spin or feature.
std::optional<OddsView> oddsView(const Game &game, const Figures &figures, int view,
                                 std::span<const double> thresholds = {});

/// Those that an analysis must be asked for, as it would not give them anyway.
std::vector<double> unusualThresholds(const Game &game, std::span<const double> thresholds);

/// For a win that can happen, in a sentence: "1 in 1,723", "1 in 2.4 billion" or "rarer than 1 in a trillion".
std::string briefOdds(double chance);

} // namespace rw
