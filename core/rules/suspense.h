#pragma once

#include "core/rules/window.h"

namespace rw {

/// The most natural cells of `match` that the reel can land with, and a stop that shows them.
std::pair<int, int> mostShown(const SpinRules &spin, int reel, const Match &match);

/// Whether, with every reel but the last stopped as in `window`, the last one could still start a feature that has
/// not been started. It does not look at where the last reel really stops.
bool lastReelCouldTrigger(const SpinRules &spin, const Window &window);

} // namespace rw
