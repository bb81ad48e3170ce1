#pragma once

#include "core/analysis/sample/sampled_game.h"
#include "core/analysis/work/analysis_options.h"

#include <functional>

namespace rw {

/// What a sample says of one round. It points into the game and the marks.
struct RoundSample {
    /// With the weights of one round.
    Census census;
    /// These are as in Figures, for what was not known.
    double rtpError = 0;
    bool isReliable = true;
    double unmeasuredPrizes = 0;
};

using SampleWatcher = std::function<void(const RoundSample &)>;

/// Samples until the error or the time of `options` is reached; where all means are known, until it has the shape of
/// the wins. It depends on the seed and not on threads. A game beyond `stackedRound` is played through stepRound(),
/// with nothing known. Throws Cancelled or Error.
RoundSample sampleRounds(const Game &game, const Policy &policy, const KnownParts &known, const WinMarks &marks,
                         const AnalysisOptions &options, Job &job, const SampleWatcher &watch = {});

struct MeanChange {
    /// Each is a share of the price.
    double change = 0;
    double error = 0;
};

/// How much more `after` returns than `before`, without pots. Both are played on the same random numbers, so that only
/// the rounds in which they differ add to the error. Both must be of `stackedRound`.
MeanChange sampleChange(const RoundEngine &before, const RoundEngine &after, const AnalysisOptions &options, Job &job);

} // namespace rw
