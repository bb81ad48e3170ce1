#pragma once

#include "core/features/round_tape.h"

namespace rw {

/// Whether the round's next step spins the reels.
bool spinsNext(const Game &game, const RoundState &state);

struct PlayedRound {
    /// Its record names the stops of every spin, and holds only the other draws. So it still plays the same windows
    /// after the weights of the strips have changed.
    RoundProgress progress;
    std::vector<RoundEvent> events;
    /// What each of the record's draws was below.
    std::vector<std::uint64_t> bounds;
};

/// Plays a recorded round to its end. With `fresh`, whatever the record lacks is drawn and chosen; without, the record
/// must fit the game to its last draw. Throws Error with what does not fit.
PlayedRound playOut(const Game &game, const RoundRecord &record, Draws *fresh = nullptr);

} // namespace rw
