#pragma once

#include "core/analysis/results/figures.h"
#include "core/base/job.h"
#include "core/features/game.h"

#include <deque>

namespace rw {

/// The RTP of one machine at its buttons, in about `seconds` of modelled time for them all. Buttons that differ only in
/// what they pay share one sample.
class ButtonReturns
{
public:
    struct Estimate {
        double rtp = 0;
        bool exact = true;
        /// Half the 95% interval, where spins were sampled.
        double error = 0;
    };

    /// `machine` must be free of errors, and outlive this.
    ButtonReturns(const Machine &machine, double seconds, int threads, Job &job);

    /// Takes figures that are known already.
    void learn(const Wager &wager, Figures figures);
    /// Throws Cancelled, or Error if the machine cannot be played there.
    Estimate at(const Wager &wager);

private:
    struct Known {
        Game game;
        Figures figures;
    };

    Figures analysed(const Game &game, double seconds) const;

    const Machine &m_machine;
    double m_secondsPerLineCount;
    int m_threads;
    Job &m_job;
    std::deque<Known> m_known;
};

} // namespace rw
