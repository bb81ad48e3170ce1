#pragma once

#include "core/theme/pose.h"

#include <QColor>
#include <QImage>

namespace rw {

class Art;

/// What a pose does to a picture's pixels.
struct PictureEffect {
    /// Its alpha is its strength; invalid for none.
    QColor tint;
    /// Between 0 and 1, a sheen is that far across.
    double shine = 0;
    double opacity = 1;
    bool operator==(const PictureEffect &) const = default;
};

/// Without the pose's opacity, which an item can usually take itself.
PictureEffect effectOf(const Pose &pose, const Art &art);
QImage withEffect(QImage picture, const PictureEffect &effect);

} // namespace rw
