#pragma once

#include "core/analysis/round/retelling.h"
#include "core/base/fault.h"

namespace rw {

// What Stake Engine's format cannot hold. Each fault has its place, its cause and a way out.

/// Whether it is a whole number of tenths of the stake.
bool isInTenths(const Game &game, Money win);

/// The game of each mode at that wager, the plain one first.
std::vector<Game> gamesOfModes(const Machine &machine, Wager wager);

/// What can be told without playing: pots, choices, and pays and prizes that are not in tenths of the stake.
/// `machine` must be free of errors. Throws Error if it cannot take the wager.
Faults stakeEngineFaults(const Machine &machine, const Wager &wager);

/// For a round whose win is not in tenths, though the pays are.
Fault brokenTenthsFault(const Machine &machine, const Game &game, const ToldRound &round);

} // namespace rw
