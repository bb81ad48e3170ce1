#pragma once

#include "core/analysis/results/figures.h"
#include "core/base/fault.h"
#include "core/base/job.h"
#include "core/features/game.h"

namespace rw {

struct AnalysisOptions {
    /// 0 uses every core.
    int threads = 0;
    /// Never simulate: work for as long as it takes, or throw Error at the memory budget.
    bool exactOnly = false;
    /// Exact work estimated to take longer than this is simulated instead.
    double patienceSeconds = 30;
    /// The most that sampling may take, in modelled time on one core.
    double samplingSeconds = 25;
    size_t memoryBudget = size_t(1) << 30;
    /// A simulation stops once half its 95% interval is this small, or at its limit of time.
    double wantedError = 0.001;
    /// If given, `wantedError` is meant for the game with its wins scaled to this RTP.
    std::optional<double> scaledTo;
};

/// The exact RTP alone, quickly; nothing where that needs a walk of the cycle (clusters and cascades), or a
/// bonus that is simulated or slow to solve.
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

/// An error at "features.NAME" for each feature, reachable or not, without a finite mean length. Never takes long.
Faults endlessFeatures(const Game &game);

} // namespace rw
