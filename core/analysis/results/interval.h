#pragma once

#include "core/analysis/results/figures.h"

#include <optional>

namespace rw {

/// What analysis knows of how widely a round's win varies, in stakes.
struct KnownSpread {
    double stdDev = 0;
    bool exact = true;
    /// As Figures::unmeasuredPrizes.
    double unmeasuredPrizes = 0;
};

KnownSpread spreadOf(const Figures &figures);

/// What some rounds won, in stakes.
struct RunShape {
    std::int64_t rounds = 0;
    double mean = 0;
    double stdDev = 0;
    double largest = 0;
};

struct RtpInterval {
    /// Half the 95% interval.
    double error = 0;
    /// False if the rounds are too few for the game's rare wins, so that their mean is far from normal.
    bool reliable = false;
};

RtpInterval rtpInterval(const RunShape &run, const std::optional<KnownSpread> &known);

/// Half the 95% interval of an estimate with this variance.
double halfInterval(double variance);

} // namespace rw
