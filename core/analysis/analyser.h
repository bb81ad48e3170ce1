#pragma once

#include "core/analysis/results/interval.h"
#include "core/analysis/round/endless.h"
#include "core/analysis/work/analysis_options.h"

namespace rw {

/// The exact RTP alone, quickly; nothing where that needs a long walk of the cycle (clusters and cascades), many
/// states, a cap, or a bonus that is simulated or slow to solve. Beyond format 1 it is right to the digits of a double.
/// Throws Error if rounds never end.
std::optional<Rational> quickRtp(const Game &game);

struct MeanReturn {
    Rational rtp;
    /// False if a bonus that can be started was simulated.
    bool exact = true;
};
/// As quickRtp(), but it waits for bonuses that are slow or simulated. Throws Cancelled too.
std::optional<MeanReturn> meanReturn(const Game &game, Job &job);

/// Throws Cancelled, or Error if rounds never end, a spin pays over the limit or `exactOnly` cannot be met.
Figures analyse(const Game &game, const AnalysisOptions &options, Job &job);

struct RtpChange {
    double change = 0;
    /// Half its 95% interval.
    double error = 0;
};

/// How much more `after` returns than `before`. Both are played on the same random numbers, so that a small edit shows
/// its small effect and not the noise of two samples. It goes by the threads, the time and the error of `options`.
/// Nothing if a game has a mechanic that it cannot play. Throws as analyse() does.
std::optional<RtpChange> rtpChange(const Game &before, const Game &after, const AnalysisOptions &options, Job &job);

/// From an analysis of about a second at most, which depends on the game alone. Nothing if that fails or is cancelled.
std::optional<KnownSpread> quickSpread(const Game &game, int threads, Job &job);

} // namespace rw
