#pragma once

#include "core/theme/layout.h"

namespace rw {

/// Widens or heightens a layout that is just its stage to a window of that shape, and moves each part as its anchors
/// say. A part without anchors is given those that suit it. An `aspect` of 0 leaves the shape as it is.
void fitToWindow(Layout &layout, double aspect);

/// Where something that lies at `rect` on `parent` goes, when that is moved to `place`. It stays in register with a
/// picture that is cropped to fill its box.
Rect carriedBy(const Rect &rect, const Part &parent, const Rect &place);

} // namespace rw
