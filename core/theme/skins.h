#pragma once

#include "core/theme/package.h"

namespace rw {

/// What the theme looks like in free spins: its free-spin skin, flattened, in the layouts of the theme itself.
Theme freeSpinLook(const Package &package, const std::string &themeId);

/// A skin can replace a file by holding another under the same path. Where an edit from `before` to `after` has the
/// parent name a different file, this makes the skin name its own, so that it keeps its look.
void keepSkinsFiles(const Package &before, Package &after);

} // namespace rw
