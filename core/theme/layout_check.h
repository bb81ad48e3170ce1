#pragma once

#include "core/base/fault.h"
#include "core/theme/layout.h"

namespace rw {

/// Whether a part that has a picture hides what is under that point of the stage.
using PictureTest = std::function<bool(const Part &, Point)>;

/// A warning for each button and meter that is off the stage or covered, in either layout of the flattened theme.
Faults layoutWarnings(const Machine &machine, const Theme &look, const PictureTest &pictureCovers);

} // namespace rw
