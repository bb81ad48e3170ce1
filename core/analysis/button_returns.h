#pragma once

#include "core/analysis/results/figures.h"
#include "core/base/fault.h"
#include "core/base/job.h"
#include "core/features/game.h"

#include <deque>

namespace rw {

/// The return at one line and bet button.
struct ButtonReturn {
    Wager wager;
    /// Absent where it is not known without long work.
    std::optional<double> rtp;
    bool exact = true;
    /// Half the 95% interval of a short sample.
    double error = 0;
};

std::string describeButton(const Wager &wager);
/// The warning for the buttons that return 100% or more, if there are any.
std::optional<Fault> generosityWarning(const std::vector<ButtonReturn> &buttons);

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
