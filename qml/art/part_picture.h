#pragma once

#include "core/theme/layout.h"
#include "qml/art/picture_cache.h"

#include <QMargins>

namespace rw {

/// The borders of a nine-slice picture of that size, in its own pixels. They always leave it a middle.
QMargins sliceBorders(const Part &part, QSize natural);

/// The asset as the part's `fit` says, for a box of `size` on the stage that is `pixels` on screen.
/// Null if it is missing or cannot be drawn.
QImage fittedPicture(PictureCache &cache, const AssetRef &asset, const Part &part, QSizeF size, QSize pixels,
                     int page = stillPage);

/// How opaque the part's picture is at that point of the stage, from 0 to 1. A stand-in is opaque.
double pictureOpacityAt(PictureCache &cache, const Theme &look, const Part &part, Point point);

/// The box round all in that area of the picture whose alpha is at least `faintest`.
QRect inkedArea(const QImage &picture, const QRect &area, int faintest = 24);

} // namespace rw
