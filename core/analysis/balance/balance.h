#pragma once

#include "core/analysis/balance/constraints.h"
#include "core/analysis/results/figures.h"
#include "core/base/job.h"

#include <array>
#include <functional>

namespace rw {

/// The figures that can be aimed at, as indexes of Measures.
struct Measure {
    enum : size_t { Rtp, HitFrequency, Volatility, FeatureFrequency, Count };
};
using Measures = std::array<double, Measure::Count>;

/// Volatility is the standard deviation in stakes, and the feature frequency the sum of the features' start chances.
Measures measuresOf(const Figures &figures);
/// "RTP", "Hit frequency".
std::string measureName(size_t measure);
/// "95.0012%", "4.21", "1 in 120.4".
std::string measureText(size_t measure, double value);

struct BalanceRequest {
    BalanceWay way = BalanceWay::Strips;
    Wager wager;
    /// By Measure, each above 0. The RTP must be given.
    std::array<std::optional<double>, Measure::Count> targets;
    StripConstraints constraints;
    std::uint64_t seed = 1;
    /// 0 uses every core. The result does not depend on it.
    int threads = 0;
    /// The most that the search of strips may take, in modelled time on one core.
    double searchSeconds = 180;
    /// The number that messages give the first reel.
    int firstReel = 0;
    /// The machine's figures at the wager, if they are known already.
    std::optional<Figures> known;
    /// Told what is being done, on the working thread. The job's progress is that of the stage.
    std::function<void(const std::string &)> onStage = [](const std::string &) {};

    /// How far a figure may be from its target. A simulated RTP may be as far as its interval.
    double tolerance(size_t measure, const Figures &figures) const;
    /// Also true of a measure without a target.
    bool isMet(size_t measure, const Figures &figures) const;
};

/// What the machine's stored targets and constraints ask for.
BalanceRequest requestOf(const Machine &machine);

struct ButtonChange {
    Wager wager;
    /// Absent where the machine cannot be played at this button.
    std::optional<double> before;
    std::optional<double> after;
    bool exact = true;
};

struct BalanceResult {
    bool met = false;
    /// If the target was not met, the nearest machine that was found.
    Machine machine;
    Figures before;
    /// From a fresh analysis of `machine`. By pays or scale, a sampled RTP is carried over from `before`.
    Figures after;
    /// If it was met: line count by line count, bet by bet.
    std::vector<ButtonChange> buttons;
    /// If it was not: a sentence for each figure that was missed, then one for each thing that stood in the way.
    std::vector<std::string> obstacles;
};

/// `machine` must be free of errors. Throws Cancelled, or Error if it cannot be analysed as it is.
BalanceResult balanceMachine(const Machine &machine, const BalanceRequest &request, Job &job);

} // namespace rw
