#pragma once

#include "core/formats/minislots/definition.h"
#include "core/machine/machine.h"

namespace rw::minislots {

class Sandbox;

/// Adds the rules and the feature that pay what initiate_bonus does, or a note on why there can be none.
void addBonus(Machine &machine, Sandbox &sandbox, const Definition &definition, Notes &notes);

} // namespace rw::minislots
