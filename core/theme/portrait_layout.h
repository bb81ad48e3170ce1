#pragma once

#include "core/theme/layout.h"

namespace rw {

/// By part id.
using Places = std::map<std::string, Properties>;

/// Places for the parts of `main` on an upright stage, with controls for thumbs. `dressing` is the box round the reels
/// and all that moves with them, in `main`; those parts get no place here. `ownReels` is what the theme says of theirs.
Places portraitPlaces(const Layout &main, const Rect &dressing, const Rect &stage, const Properties &ownReels);

} // namespace rw
