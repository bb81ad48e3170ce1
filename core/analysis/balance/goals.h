#pragma once

#include "core/analysis/results/figures.h"
#include "core/analysis/work/analysis_options.h"
#include "core/base/job.h"
#include "core/machine/machine.h"

namespace rw {

struct ModeReturn {
    double rtp = 0;
    /// Half its 95% interval.
    double error = 0;
    /// The part that goes through pots, which no cost changes.
    double jackpotShare = 0;
};

/// The figures at one button, with the returns of some modes at the same lines and bet.
struct GoalFigures : Figures {
    GoalFigures(Figures figures = {})
        : Figures(std::move(figures))
    {
    }

    std::map<std::string, ModeReturn> modes;
};

/// One figure of a machine that can be aimed at, and so one number of Targets.
struct BalanceGoal {
    enum Kind { Rtp, HitFrequency, Volatility, FeatureFrequency, Base, Part, Frequency, Mode, Odds };
    static constexpr int mostOdds = 20;
    static constexpr int mostStakes = 1'000'000;

    Kind kind = Rtp;
    /// Of the feature or the mode.
    std::string name;
    /// The feature's index; -1 if the machine has none of that name.
    int feature = -1;
    /// For Odds.
    Decimal stakes;
    /// 0 for none.
    double target = 0;

    /// "RTP", "Part of "free"".
    std::string title() const;
    /// "95.0012%", "4.21", "1 in 120.4".
    std::string text(double value) const;
    /// Its place in machine.json.
    std::string path() const;
    /// It is told as "1 in 120".
    bool isRare() const { return kind == FeatureFrequency || kind == Frequency || kind == Odds; }
    bool isReturn() const { return kind == Rtp || kind == Base || kind == Part || kind == Mode; }
    /// The largest target that makes sense.
    double most() const;
    /// Why it cannot be a target of that machine; empty if it can.
    std::string objection(const Machine &machine) const;

    /// Nothing if these figures do not tell.
    std::optional<double> valueIn(const GoalFigures &figures) const;
    /// Half the 95% interval of a return that was sampled; 0 for any other figure.
    double errorIn(const GoalFigures &figures) const;
    /// How far the figure may be from its target. A simulated return may be as far as its interval.
    double tolerance(BalanceWay way, const GoalFigures &figures) const;
    bool isMet(BalanceWay way, const GoalFigures &figures) const;
    /// Whether balancing that way can steer it.
    bool followsFrom(BalanceWay way, const Machine &machine, const StripConstraints &constraints) const;

    /// A target of 0 takes it out.
    void storeIn(Targets &targets) const;
};

/// One for each number of `targets`, sound or not. The RTP comes first.
std::vector<BalanceGoal> statedGoals(const Machine &machine, const Targets &targets);
/// Those of them that the machine can have.
std::vector<BalanceGoal> goalsOf(const Machine &machine, const Targets &targets);
/// Those, and with no target every other figure of the machine but its odds.
std::vector<BalanceGoal> possibleGoals(const Machine &machine, const Targets &targets);

/// The button that the targets are for. Lines that the machine does not have give way to the default.
Wager wagerOf(const Machine &machine, const Targets &targets);
/// The same split at another RTP: the parts and the modes follow in proportion.
Targets withRtp(Targets targets, double rtp);
/// A clause, if the targets name every part and these cannot add up to the RTP; else empty.
std::string splitConflict(const Machine &machine, const Targets &targets);

/// All that the goals need. `known` serves for the button itself, if it tells enough. Throws as analyse() does.
GoalFigures analyseGoals(const Machine &machine, const Wager &wager, const std::vector<BalanceGoal> &goals,
                         AnalysisOptions options, Job &job, const std::optional<Figures> &known = {});

} // namespace rw
