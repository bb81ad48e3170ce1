#pragma once

#include "core/theme/pose.h"
#include "qml/art/art.h"

namespace rw {

/// Where the symbol's picture really lies when it is fitted into `box`.
QRectF symbolPictureBox(const Art &art, const std::string &id, const QRectF &box);

/// The symbol's layers with `own`, its own picture, between them. `own` fills `box` on a canvas of `pixels`. Without
/// `poses`, which has one for each layer, they are at rest.
QImage layeredSymbol(const Art &art, const std::string &id, QSize pixels, const QRect &box, const QImage &own,
                     const std::vector<Pose> &poses = {});

} // namespace rw
