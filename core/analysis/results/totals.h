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

    void add(const SimulationTotals &other);
    bool operator==(const SimulationTotals &) const = default;

    /// Each of these is 0 without rounds.
    double rtp(Money stake) const;
    double hitFrequency() const;
    /// Of a round's win divided by the stake.
    double stdDev(Money stake) const;
    RunShape shape(Money stake) const;
    /// Half the 95% interval, going by these rounds alone.
    double rtpError(Money stake) const;
};

} // namespace rw
