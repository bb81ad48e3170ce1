#pragma once

#include "core/theme/layout.h"

namespace rw {

/// The parts of a theme whose main layout would be the second one of `look`. What `look` does not place there gets a
/// default place, in which the art keeps the proportions that it has in `main`.
Theme secondLayoutOf(const Machine &machine, const Theme &look, const Layout &main, Orientation orientation);

} // namespace rw
