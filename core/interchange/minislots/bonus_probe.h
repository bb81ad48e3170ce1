#pragma once

#include "core/interchange/minislots/definition.h"
#include "core/interchange/minislots/sandbox.h"
#include "core/machine/machine.h"

#include <map>

namespace rw::minislots {

/// Distinct pays in credits, rising, with weights in lowest terms. A certain pay is a single wedge.
using Prizes = std::vector<Wedge>;
/// What a bonus pays, by the count of bonus symbols and then by the line bet.
using BonusTable = std::map<int, std::map<Decimal, Prizes>>;

struct ProbedBonus {
    BonusTable table;
    /// Whether it needs the bet or the wins, which only a fork of the engine passes.
    bool needsFork = false;
};

/// Calls initiate_bonus at every count that can start it, at these bets and with each outcome of its random draws.
/// Throws Error, with the reason, if it fails or depends on anything else.
ProbedBonus probeBonus(Sandbox &sandbox, const Definition &definition, const Machine &machine,
                       const std::set<Decimal> &bets, Notes &notes);

} // namespace rw::minislots
