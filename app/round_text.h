#pragma once

#include "core/analysis/results/round_odds.h"
#include "core/features/game.h"
#include "core/io/json.h"

namespace rw {

/// What `analyze --round` adds.
Json roundJson(const Game &game, const RoundOdds &round);
std::string roundText(const Game &game, const RoundOdds &round);

} // namespace rw
