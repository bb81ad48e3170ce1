#include "qml/art/picture_effect.h"

#include "qml/art/art.h"

#include <QPainter>

namespace rw {

PictureEffect effectOf(const Pose &pose, const Art &art)
{
    PictureEffect effect{.shine = pose.shine};
    if (pose.tint > 0) {
        effect.tint = art.colour(pose.tintColour);
        effect.tint.setAlphaF(effect.tint.alphaF() * float(pose.tint));
    }
    return effect;
}

QImage withEffect(QImage picture, const PictureEffect &effect)
{
    if (picture.isNull() || effect == PictureEffect())
        return picture;
    picture.convertTo(QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    if (effect.tint.isValid())
        painter.fillRect(picture.rect(), effect.tint);
    if (effect.shine > 0) {
        // A slanting band, which starts and ends outside the picture.
        constexpr double slant = 0.4;
        const double height = picture.height(), reach = 0.12 * (picture.width() + height);
        const double margin = reach * (1 + slant * slant) + slant * height / 2;
        const QPointF middle(std::lerp(-margin, picture.width() + margin, effect.shine), height / 2);
        const QPointF across(reach, reach * slant);
        QLinearGradient band(middle - across, middle + across);
        band.setStops(
            {{0, QColor(255, 255, 255, 0)}, {0.5, QColor(255, 255, 255, 170)}, {1, QColor(255, 255, 255, 0)}});
        painter.fillRect(QRectF(middle.x() - margin, 0, 2 * margin, height).toAlignedRect(), band);
    }
    if (effect.opacity < 1) {
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(picture.rect(), QColor::fromRgbF(0, 0, 0, float(effect.opacity)));
    }
    painter.end();
    return picture;
}

} // namespace rw
