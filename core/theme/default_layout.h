#pragma once

#include "core/theme/layout.h"

namespace rw {

/// With more line counts or bets than this, the row becomes a value between "less" and "more" buttons.
constexpr int mostButtonsInARow = 6;
constexpr int mostButtonsForThumbs = 3;

/// The parts that the machine needs, back to front, each with the theme's overrides applied. A part that the theme
/// does not place follows the ones that it does.
std::vector<Part> defaultParts(const Machine &machine, const Theme &theme, const Rect &stage, int mostButtons);

} // namespace rw
