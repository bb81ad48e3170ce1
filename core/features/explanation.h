#pragma once

#include "core/features/pinned_round.h"

namespace rw {

/// One row of a pay table in words: "3 × cherry", "8+ × ruby, cluster" or "seven seven bar".
std::string rowName(const Rule &rule, std::int64_t count);

/// Why the round paid what it did: an entry for each spin and each step of a feature that paid. Under a spin are its
/// wins, and under each win the rule, the wilds and every multiplier.
std::vector<Reason> explainRound(const Machine &machine, const Game &game, const PlayedRound &round);

} // namespace rw
