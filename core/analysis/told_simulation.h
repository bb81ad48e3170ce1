#pragma once

#include "core/analysis/round/retelling.h"
#include "core/analysis/simulator.h"
#include "core/analysis/work/ordered_output.h"

namespace rw {

/// Appends a round to `text`. Its number counts from 1 in the whole run. Several threads call it at once.
using RoundSpelling = std::function<void(std::int64_t number, const ToldRound &round, std::string &text)>;

/// As simulate(), with the same rounds and totals, and `write` gets the text of every round in order. If the job is
/// cancelled, the totals are of whole blocks and the text is of no use.
SimulationTotals simulateAndTell(const Game &game, const SimulationOptions &options, Job &job,
                                 const RoundSpelling &spell, const TextSink &write);

} // namespace rw
