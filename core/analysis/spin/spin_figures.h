#pragma once

#include "core/analysis/compiled/starts.h"
#include "core/analysis/results/figures.h"
#include "core/base/rational.h"

#include <map>

namespace rw {

/// The means of one kind of spin, each as a sum to be divided by `total`.
struct SpinSums {
    BigInt total = 1;
    /// By combination. Wins are in hundredths.
    std::vector<BigInt> hits;
    std::vector<BigInt> wins;
    /// By feature; those never started are left out.
    std::map<int, BigInt> starts;

    Rational meanWin() const
    {
        BigInt sum = 0;
        for (const BigInt &win : wins)
            sum += win;
        return ratio(sum, total);
    }
};

/// The joint distribution of what a spin starts and what it wins. Each list rises by win.
using Outcomes = std::map<Starts, std::vector<WinChance>>;

struct SpinFigures {
    SpinSums sums;
    Outcomes outcomes;
    /// How many spins `sums` was estimated from; 0 if it is exact.
    std::int64_t samples = 0;
};

} // namespace rw
