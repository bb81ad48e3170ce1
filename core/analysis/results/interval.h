#pragma once

#include "core/analysis/results/figures.h"
#include "core/base/job.h"
#include "core/features/game.h"

namespace rw {

/// What analysis knows of how widely a round's win varies, in stakes.
struct KnownSpread {
    double stdDev = 0;
    bool exact = true;
    /// As Figures::unmeasuredPrizes.
    double unmeasuredPrizes = 0;
};

KnownSpread spreadOf(const Figures &figures);
/// From an analysis of about a second at most, which depends on the game alone. Nothing if that fails or is cancelled.
std::optional<KnownSpread> quickSpread(const Game &game, int threads, Job &job);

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

} // namespace rw
