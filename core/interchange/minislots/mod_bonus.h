#pragma once

#include "core/interchange/minislots/definition.h"
#include "core/machine/machine.h"

namespace rw::minislots {

class Sandbox;

enum class BonusOutcome {
    Carried,
    /// Carried, and written for the fork of the engine that passes the bet and pays as the manual says.
    CarriedFromFork,
    Lost,
};

/// Adds the rules and the feature that pay what initiate_bonus does, or a note on why there can be none.
BonusOutcome addBonus(Machine &machine, Sandbox &sandbox, const Definition &definition, Notes &notes);

} // namespace rw::minislots
