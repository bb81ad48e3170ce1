#pragma once

#include "core/interchange/minislots/mod_run.h"

namespace rw::minislots {

/// Runs the mod, and then again with other answers to each of its doubts. The notes of the result say which of them
/// the machine depends on. `registered` gets all of the mod's machines, even if the wanted one fails.
/// Throws Cancelled, or Error if the mod fails or its machine depends on something of Luanti's that we lack.
ModRun readMod(const ModFolder &folder, const std::string &wanted, std::vector<RegisteredMachine> &registered,
               Job &job);

} // namespace rw::minislots
