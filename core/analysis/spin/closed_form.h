#pragma once

#include "core/analysis/spin/spin_figures.h"
#include "core/rules/spin_rules.h"

#include <optional>

namespace rw {

/// The exact mean win and starts of a plain spin, in machine words and with nothing compiled. `wins` holds one sum for
/// the whole spin, and `hits` is empty. Plain means unweighted strips, no cascades, half stops or expanding wilds, and
/// only scatters and runs or ways from the left; any other spin gives nothing, and exactMeans() serves it.
std::optional<SpinSums> closedFormMeans(const SpinRules &spin);

} // namespace rw
