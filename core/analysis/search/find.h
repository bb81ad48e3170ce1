#pragma once

#include "core/base/job.h"
#include "core/features/game.h"
#include "core/rules/evaluator.h"

namespace rw {

/// What a spin must do. All that is set must hold at once.
struct Goal {
    Money minWin = 0;
    /// The place in `pays` of a rule that must pay or start a feature, or -1.
    int rule = -1;
    /// The key of that rule's count table that must pay; 0 for any.
    std::int64_t count = 0;
    /// The machine's feature that must be started, or -1.
    int feature = -1;
    /// Of the spins that qualify, one that wins the most.
    bool top = false;
    /// It pays nothing and starts nothing.
    bool losing = false;
};

struct Found {
    enum class Outcome {
        /// `result` meets the goal.
        Met,
        /// It is certain that no spin does.
        Impossible,
        /// None was found in the time allowed. `result` is the best seen.
        GaveUp,
    };
    Outcome outcome = Outcome::Impossible;
    SpinResult result;
    /// False for a top win that is only the best seen.
    bool certain = true;
    /// With `result.stops`, a Random of this seed makes the spin's other draws.
    std::uint64_t seed = 1;
};

constexpr int usualSearchSeconds = 4;
/// With any other, spins are tried at random, and nothing is called impossible.
constexpr Mechanics searchedMechanics = independentPlays;

/// Searches the stops that can happen in the paid spin (-1) or a free spin, for at most about `seconds` of modelled
/// time and the same way every time. All but the largest line and ways spins, and any with a short cycle, get a certain
/// answer. Throws Cancelled, or Error for a win above the limit.
Found findSpin(const Game &game, int spinFeature, const Goal &goal, Job &job, double seconds = usualSearchSeconds);

/// By the plain evaluator's result, and leaving `top` aside.
bool meets(const Game &game, const SpinResult &result, const Goal &goal);

/// The stops of the spins, from the paid one on, that start the machine's feature: more than one where only a free spin
/// starts it. Empty if none were found.
std::vector<Stops> routeTo(const Game &game, int feature, Job &job);

} // namespace rw
