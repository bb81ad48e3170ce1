#pragma once

#include "core/interchange/minislots/definition.h"
#include "core/machine/machine.h"

namespace rw::minislots {

constexpr int rowCount = 3;

/// The machine as the engine pays it, without its bonus. Throws Error.
Machine machineOf(const Definition &definition, Notes &notes);
/// The same machine as the engine's manual says that it pays.
Machine asDocumented(Machine machine);

/// How many of the symbol a reel shows at each of its stops.
std::vector<int> countsInWindow(const Strip &strip, const std::string &symbol);

} // namespace rw::minislots
