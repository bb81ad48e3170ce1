#pragma once

#include "core/features/round_tape.h"

namespace rw {

/// What is chosen where nobody is there to choose. The round must await a choice.
int usualChoice(const Game &game, const RoundState &state);
/// A stored round played again from its record, as far as it had got. Throws Error where the record does not fit.
RoundTape replayedTape(const Game &game, const RoundProgress &stored);

} // namespace rw
