#pragma once

#include "core/formats/scenarios.h"

namespace rw {

/// From an analysis of a few seconds at most for each mode. `machine` must be free of errors. Throws as analyse() does.
MathsPin pinMaths(const std::string &edition, const Machine &machine, Job &job);

/// A sentence for each key that is not as it was pinned; none only if the checksum is the same. It is quick.
std::vector<std::string> keysChangedSince(const MathsPin &pin, const Machine &machine);
/// A sentence for each figure that has moved by more than its error. Throws as analyse() does.
std::vector<std::string> figuresChangedSince(const MathsPin &pin, const Machine &machine, Job &job);

} // namespace rw
