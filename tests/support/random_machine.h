#pragma once

#include "core/features/game.h"

namespace rw::test {

/// A valid machine that mixes every option of the format, and is small enough for the plain evaluator to walk its whole
/// cycle. The same seed gives the same machine. Its features may be endless, and its wins over the limit.
Machine randomMachine(std::uint64_t seed);
/// Such a machine with a random mix of the parts of format 2. Its rounds are short.
Machine randomMechanics(std::uint64_t seed);
/// That first machine at a random line count and bet.
Game randomGame(std::uint64_t seed);

} // namespace rw::test
