#pragma once

#include "core/theme/layout.h"

#include <QImage>

namespace rw {

/// A transparent picture of the stage's size with the outline and name of each part of the game, to paint over.
QImage layoutGuide(const Machine &machine, const Layout &layout);

} // namespace rw
