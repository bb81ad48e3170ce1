#pragma once

#include "core/features/game.h"
#include "core/rules/evaluator.h"

namespace rw {

/// A feature that has been won, and how far it has been played.
struct FeatureRun {
    int feature = 0;
    std::int64_t total = 0;
    std::int64_t played = 0;
    /// With the wins of the features that it started.
    Money win = 0;
    bool announced = false;
    Trigger trigger;
};

struct ReelsSpun {
    /// The free-spin feature, or -1 for the paid spin.
    int feature = -1;
    SpinResult result;
    /// For a free spin: its number in the run, from 1, and the run's length before any retrigger by this spin.
    std::int64_t number = 0;
    std::int64_t total = 0;
};

struct FeatureBegan {
    FeatureRun run;
};

struct FeatureEnded {
    FeatureRun run;
};

/// What one step did. The player animates these and decides nothing.
using RoundEvent = std::variant<ReelsSpun, FeatureBegan, FeatureEnded, BonusStepped>;

/// A round as plain values, so that it can be stored between steps and resumed.
struct RoundState {
    bool spun = false;
    /// A stack: the last run is in play.
    std::vector<FeatureRun> runs;
    /// The play of a bonus that is under way.
    std::shared_ptr<const BonusPlay> bonus;
    /// What that play has started so far.
    std::map<int, std::int64_t> bonusStarts;
    Money win = 0;

    bool finished() const { return spun && runs.empty(); }
    bool awaitsChoice() const { return bonus && bonus->awaitsChoice(); }
    bool accepts(int choice) const { return awaitsChoice() && bonus->accepts(choice); }
};

struct StepInput {
    /// A number of a bonus's own, such as the box to open, where the round awaits a choice.
    int choice = -1;
    /// Used in place of a draw if this step spins the reels.
    std::optional<Stops> stops;
};

/// Plays the next step of an unfinished round. Throws Error for an impossible choice or stops, or a win above the
/// limit; `state` is then unchanged.
RoundEvent stepRound(const Game &game, RoundState &state, Draws &draws, const StepInput &input = {});

} // namespace rw
