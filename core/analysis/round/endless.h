#pragma once

#include "core/base/fault.h"
#include "core/base/job.h"
#include "core/features/game.h"

namespace rw {

/// An error at "features.NAME" for each feature, reachable or not, without a finite mean length. Where plays
/// depend on one another and it cannot tell, a warning. Never takes long.
Faults endlessFeatures(const Game &game);

/// Throws Error, with the reason, if a feature has no finite mean length. Unlike endlessFeatures() it may take some
/// seconds over cascading free spins that are close to the edge.
void refuseEndless(const Game &game, Job &job);

/// By feature: 1 if a rule of this spin names it, whether or not that rule can win, and otherwise 0.
std::vector<Rational> namedFeatures(const SpinRules &spin, size_t features);

} // namespace rw
