#pragma once

#include "core/machine/machine.h"

namespace rw {

/// The features that a spin's rules and meter name, one for each that names one. Unknown names are left out.
std::vector<int> startedBySpin(const Machine &machine, const SpinId &spin);
/// Those that a play of the feature may start; for -1, those that the paid spin or a mode may.
std::set<int> startedBy(const Machine &machine, int feature);
/// These features, and all that they may lead to.
std::set<int> reachedFrom(const Machine &machine, std::set<int> features);
/// The spins that may be played later than this one in a round.
std::vector<SpinId> laterSpins(const Machine &machine, const SpinId &spin);

} // namespace rw
