#pragma once

#include "core/analysis/work/analysis_options.h"
#include "core/base/job.h"
#include "core/machine/machine.h"

namespace rw {

/// One figure of a machine, in a form that can stand beside the same figure of another.
struct NamedFigure {
    enum Kind { Share, Chance, Number, Stakes };

    /// For programs, such as "features.free.rtp".
    std::string key;
    std::string label;
    Kind kind = Share;
    /// Infinite for a top win that is unbounded.
    double value = 0;
    bool exact = true;
    /// Half the 95% interval of a sampled RTP.
    double error = 0;

    /// "96.20%", "1 in 120.4", "≈ 4.21".
    std::string text() const;
};

using FigureList = std::vector<NamedFigure>;

/// The headline figures, those of each feature and mode, and the odds of the round if `options` asks. Throws as
/// analyse() does.
FigureList listFigures(const Machine &machine, const Wager &wager, AnalysisOptions options, Job &job);
/// Null if there is none.
const NamedFigure *findFigure(const FigureList &list, const std::string &key);
/// One of each key that any of them has, in their order.
FigureList figuresOfAny(const std::vector<const FigureList *> &lists);
/// "+2.50 points", "×1.25"; empty where the two are the same.
std::string shiftText(const NamedFigure &before, const NamedFigure &after);

} // namespace rw
