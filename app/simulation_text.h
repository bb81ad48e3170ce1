#pragma once

#include "core/analysis/simulator.h"
#include "core/io/json.h"

namespace rw {

/// What `simulate` and `merge` print. Of the machine they use only its name, and of the game its wager, stake and
/// price.
Json totalsJson(const Game &game, const SimulationOptions &options, const SimulationTotals &totals,
                const std::optional<KnownSpread> &spread);
std::string totalsText(const Machine &machine, const Game &game, const SimulationOptions &options,
                       const SimulationTotals &totals, const std::optional<KnownSpread> &spread);

} // namespace rw
