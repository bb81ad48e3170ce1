#include "qml/art/picture_surround.h"

#include "qml/art/picture_cache.h"

#include <QPainter>

namespace rw {
namespace {

/// Of the picture's width.
constexpr double mirroredShare = 0.03, duskShare = 0.45;
/// The blur keeps so many colours along an edge.
constexpr int edgeColours = 12;

/// What lies to the right of the picture, for that many pixels.
QImage rightOf(const QImage &picture, int width)
{
    const int depth = std::max(1, int(picture.width() * mirroredShare));
    const QImage edge = picture.copy(picture.width() - depth, 0, depth, picture.height()).mirrored(true, false);
    QImage blur = edge.scaled(1, edgeColours, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    // Each step of enlarging rounds off what the last one left.
    for (const int height : {3 * edgeColours, picture.height()})
        blur = blur.scaled(1, height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QImage side = blur.scaled(width, picture.height()).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&side);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (int x = 0; x < std::min(depth, width); ++x) {
        painter.setOpacity(std::pow(1 - double(x) / depth, 2));
        painter.drawImage(x, 0, edge, x, 0, 1, -1);
    }
    // Far out, streaks would draw the eye from the game.
    QLinearGradient dusk(depth, 0, picture.width() * duskShare, 0);
    dusk.setStops({{0, Qt::transparent}, {0.2, QColor(0, 0, 0, 20)}, {1, QColor(0, 0, 0, 160)}});
    painter.setOpacity(1);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(side.rect(), dusk);
    painter.end();
    return side;
}

QImage widened(const QImage &picture, int left, int width)
{
    QImage wide = blankImage({width, picture.height()});
    QPainter painter(&wide);
    painter.drawImage(left, 0, picture);
    if (const int right = left + picture.width(); right < width)
        painter.drawImage(right, 0, rightOf(picture, width - right));
    if (left > 0)
        painter.drawImage(0, 0, rightOf(picture.mirrored(true, false), left).mirrored(true, false));
    painter.end();
    return wide;
}

} // namespace

QImage continuedOutwards(const QImage &picture, QPoint place, QSize size)
{
    const QImage wide = widened(picture, place.x(), size.width());
    if (place.y() == 0 && wide.size() == size)
        return wide;
    const QImage turned = wide.transformed(QTransform().rotate(-90));
    return widened(turned, place.y(), size.height()).transformed(QTransform().rotate(90));
}

} // namespace rw
