#pragma once

#include "core/analysis/results/figures.h"
#include "core/analysis/work/analysis_options.h"
#include "core/features/game.h"
#include "core/features/recollection.h"

#include <functional>

namespace rw {

/// For the editor's full analyses.
AnalysisOptions editorOptions();
/// Whether they differ at most in their names and cabinets.
bool playAlike(const Machine &one, Machine other);

/// Analyses the versions of one document, and keeps from each what an edit may leave as it was. Threads may share it.
class FigureWork
{
public:
    struct Request {
        const Machine &machine;
        const Game &game;
        std::vector<double> thresholds;
        /// The best estimate so far, if this game has had one.
        std::optional<Figures> shown;
        /// Is given each estimate that is better than the one before, the first within a tenth of a second or so.
        std::function<void(const Figures &)> show;
    };

    FigureWork();
    ~FigureWork();

    /// The finished figures, with the odds of the whole round. Throws as analyse() does.
    Figures run(const Request &request, Job &job);

private:
    Figures workOut(const Request &request, Job &job);

    std::unique_ptr<AnalysisMemory> m_memory;
    /// By the maths of the game.
    Recollection<std::string, std::shared_ptr<const Figures>, 4> m_finished;
};

} // namespace rw
