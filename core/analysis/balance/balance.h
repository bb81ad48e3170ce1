#pragma once

#include "core/analysis/balance/constraints.h"
#include "core/analysis/balance/goals.h"

#include <functional>

namespace rw {

struct BalanceRequest {
    /// With the way and the button. Those that the machine cannot have are passed over.
    Targets targets;
    StripConstraints constraints;
    /// If it is given, the targets are for rounds in this mode.
    std::string mode;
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

    Wager wager(const Machine &machine) const;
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
    /// If the target was not met, the nearest machine that was found. Its targets and constraints are as they were.
    Machine machine;
    GoalFigures before;
    /// From a fresh analysis of `machine`. By pays or scale, a sampled RTP is carried over from `before`.
    GoalFigures after;
    /// If it was met: line count by line count, bet by bet.
    std::vector<ButtonChange> buttons;
    /// If it was not: a sentence for each figure that was missed, then one for each thing that stood in the way.
    std::vector<std::string> obstacles;
    /// The modelled time that the search of strips took.
    double searchSeconds = 0;
};

/// `machine` must be free of errors. Throws Cancelled, or Error if it cannot be analysed as it is.
BalanceResult balanceMachine(const Machine &machine, const BalanceRequest &request, Job &job);
/// Gives `take` that result and then, where strips are quickly searched, a few others that meet the targets too.
void findSolutions(const Machine &machine, BalanceRequest request, Job &job,
                   const std::function<void(const BalanceResult &)> &take);

} // namespace rw
