#pragma once

#include "core/analysis/round/round_figures.h"
#include "core/analysis/sample/round_sample.h"
#include "core/analysis/states/round_model.h"

namespace rw {

/// What an analysis has found by the time that its other figures are done.
struct RoundFindings {
    const Policy &policy;
    const WinMarks &marks;
    /// The plays in a round of the laws that are known to be in reach, or may be.
    std::map<LawKey, double> uses;
    /// Each of these may be null.
    const RoundShape *shape = nullptr;
    const RoundSample *sample = nullptr;
    /// Whether that sample played paid spins.
    bool hasPaidSpins = true;
};

/// Adds Figures::round and the combinations' chances, exactly where it can and otherwise from a sample.
void addWholeRound(Figures &figures, LawBook &book, const RoundFindings &findings, const AnalysisOptions &options,
                   Job &job);
/// The same for a game of `independentPlays`, from the figures of its spins.
void addWholeRound(Figures &figures, const Game &game, const SpinsByFeature &spins, const AnalysisOptions &options,
                   Job &job);

} // namespace rw
