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

    /// The rules that it was played by.
    const SpinRules &rules(const Game &game) const { return game.spinOf(feature).variant(result.variant); }
};

struct FeatureBegan {
    FeatureRun run;
};

struct FeatureEnded {
    FeatureRun run;
};

/// The round has reached the cap, and ends once its features have.
struct CapReached {
    /// What the step before won beyond it, and was not paid.
    Money cut = 0;
};

/// What one step did. The player animates these and decides nothing.
using RoundEvent = std::variant<ReelsSpun, FeatureBegan, FeatureEnded, BonusStepped, CapReached>;

/// A round as plain values, so that it can be stored between steps and resumed.
struct RoundState {
    bool spun = false;
    /// A stack: the last run is in play.
    std::vector<FeatureRun> runs;
    /// The play of a bonus that is under way.
    std::shared_ptr<const BonusPlay> bonus;
    /// What that play has started so far.
    std::map<int, std::int64_t> bonusStarts;
    /// Never above the cap.
    Money win = 0;
    Carried carried;
    /// By the machine's feature, for those with a limit: the plays that have been started.
    std::map<int, std::int64_t> awarded;
    std::int64_t plays = 0;
    bool capped = false;
    /// The event that is due next.
    std::optional<CapReached> capToAnnounce;
    /// It reached the limit on plays.
    bool cutShort = false;

    bool finished() const { return spun && runs.empty() && !capToAnnounce; }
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

/// The same without the care: after an Error, `state` is of no use.
RoundEvent advanceRound(const Game &game, RoundState &state, Draws &draws, const StepInput &input = {});

} // namespace rw
