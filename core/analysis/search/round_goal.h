#pragma once

#include "core/features/round_tape.h"

namespace rw {

/// What a whole round must do.
struct RoundGoal {
    enum class Kind {
        AnyRound,
        /// A row of the pay table pays, or starts its feature.
        Row,
        /// The spin's variant `entry` is played.
        Variant,
        /// The last reel could still start a feature.
        Anticipation,
        Feature,
        /// The wheel stops on wedge `entry`, or a coin of the value `entry` is held.
        Prize,
        /// A free spin adds to its own run.
        Retrigger,
        /// A hold and spin fills every cell.
        FullScreen,
        Cap,
    };

    Kind kind = Kind::AnyRound;
    /// The machine's feature that it happens in; -1 for the paid spin.
    int feature = -1;
    /// For a row: the variant whose own rule it is, or -1.
    int entry = -1;
    /// As Win::rule and Win::count.
    int rule = -1;
    std::int64_t count = 0;
    /// Of the whole round, without pots.
    Money minWin = 0;
    Money maxWin = INT64_MAX;
};

/// Whether this step, which left the round in `after`, is what the goal's kind asks for.
bool isShownBy(const RoundGoal &goal, const Game &game, const RoundEvent &event, const RoundState &after);

struct RoundSight {
    /// Translated, and the same for the same thing at every wager.
    std::string label;
    RoundGoal goal;
};

/// The retriggers, the full screens and the cap.
std::vector<RoundSight> peakSightsOf(const Machine &machine, const Game &game);
/// All that tests should cover at the game's wager: those, its mode, and every row of every spin, variant, feature,
/// wedge and coin.
std::vector<RoundSight> roundSightsOf(const Machine &machine, const Game &game);
/// The wagers that between them have every sight: the default, the dearest bet, and each mode.
std::vector<Wager> sightWagersOf(const Machine &machine);

/// `stakes` times the stake, rounded up to hundredths.
Money winOfStakes(const Game &game, const Decimal &stakes);

} // namespace rw
