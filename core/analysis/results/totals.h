#pragma once

#include "core/analysis/results/interval.h"
#include "core/base/rational.h"

namespace rw {

/// Exact sums over whole rounds. Those of separate blocks add up to the same in any order.
struct SimulationTotals {
    std::int64_t rounds = 0;
    /// Free ones included.
    std::int64_t spins = 0;
    /// The paid spins that paid or started a feature.
    std::int64_t hits = 0;
    /// Of a whole round.
    Money maxWin = 0;
    /// Of the rounds' wins in hundredths, and of their squares.
    BigInt wins;
    BigInt squares;
    /// The rounds that reached the cap, and those that the limit on plays ended.
    std::int64_t capped = 0;
    std::int64_t cutShort = 0;
    /// What pots add to the RTP. Rounds are played with them empty.
    double jackpotShare = 0;

    void add(const SimulationTotals &other);
    bool operator==(const SimulationTotals &) const = default;

    /// Each of these is 0 without rounds.
    double rtp(Money price) const;
    double hitFrequency() const;
    /// Of a round's win divided by the price.
    double stdDev(Money price) const;
    RunShape shape(Money price) const;
    /// Half the 95% interval, going by these rounds alone.
    double rtpError(Money price) const;
};

} // namespace rw
