#pragma once

#include "core/analysis/analyser.h"
#include "core/review/figure_list.h"
#include "core/review/key_changes.h"

namespace rw {

struct Comparison {
    std::vector<KeyChange> changes;
    FigureList before;
    FigureList after;
    /// By change: the figures of the first machine with that change alone. Empty where it cannot stand alone, where
    /// they are not quickly exact, and past the first `mostTriedAlone`.
    std::vector<FigureList> alone;
    /// Where an RTP is sampled: its change on common random numbers, which is far finer than the two samples.
    std::optional<RtpChange> rtpShift;

    static constexpr size_t mostTriedAlone = 40;

    /// As shiftText(), from `before`; empty too where either list lacks the figure.
    std::string shiftOf(const std::string &key, const FigureList &changed) const;
};

/// Both must be free of errors. Throws as analyse() does.
Comparison compareMachines(const Package &before, const Wager &wagerBefore, const Package &after,
                           const Wager &wagerAfter, const AnalysisOptions &options, Job &job);

} // namespace rw
