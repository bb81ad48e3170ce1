#pragma once

#include "core/theme/properties.h"

namespace rw {

/// What an artist can set on the screen of one of the BonusKinds, besides its place, lettering and background.
struct BonusStyle {
    /// The theme may replace its title.
    bool takesTitle = false;
    Schema own;
};

/// In the order of BonusKinds.
std::vector<BonusStyle> bonusStyles();

} // namespace rw
