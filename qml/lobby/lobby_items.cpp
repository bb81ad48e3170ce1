#include "qml/lobby/lobby_items.h"

#include "qml/art/banknote.h"

#include <QPainter>
#include <QPainterPath>

namespace rw {
namespace {

/// Overlapping fans, which repeat in both directions.
QImage wallpaper(qreal ratio)
{
    constexpr int side = 72;
    constexpr qreal half = side / 2.0;
    QImage tile(QSize(side, side) * ratio, QImage::Format_ARGB32_Premultiplied);
    tile.setDevicePixelRatio(tile.width() / qreal(side));
    tile.fill(Qt::transparent);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.setPen(QColor(255, 207, 92, 20));
    painter.setBrush(QColor(0, 0, 0, 1));
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 2; ++column) {
            for (const qreal share : {1.0, 0.75, 0.5, 0.25})
                painter.drawEllipse(QPointF(column * side + row % 2 * half, row * half), half * share, half * share);
        }
    }
    return tile;
}

void addLight(QPainter &painter, const QRectF &wall, QPointF place, QColor colour)
{
    QRadialGradient light(place.x() * wall.width(), place.y() * wall.height(), wall.width() * 0.55);
    light.setColorAt(0, colour);
    colour.setAlpha(0);
    light.setColorAt(1, colour);
    painter.fillRect(wall, light);
}

} // namespace

LobbyBackdrop::LobbyBackdrop(QQuickItem *parent)
    : QQuickPaintedItem(parent)
{
    setOpaquePainting(true);
}

void LobbyBackdrop::paint(QPainter *painter)
{
    const QRectF wall = boundingRect();
    QLinearGradient dusk(wall.topLeft(), wall.bottomLeft());
    dusk.setStops({{0, QColor(0x2a0f45)}, {1, QColor(0x0d0619)}});
    painter->fillRect(wall, dusk);
    addLight(*painter, wall, {0.12, 0}, QColor(214, 36, 110, 105));
    addLight(*painter, wall, {0.95, 0.85}, QColor(40, 90, 220, 70));
    painter->drawTiledPixmap(wall, QPixmap::fromImage(wallpaper(painter->deviceTransform().m11())));
}

LobbyPicture::LobbyPicture(QQuickItem *parent)
    : QQuickPaintedItem(parent)
{
    connect(this, &LobbyPicture::changed, this, [this] { update(); });
}

void LobbyPicture::paint(QPainter *painter)
{
    const auto picture = m_picture.value<QImage>();
    if (picture.isNull())
        return;
    // The painter's own scaling skips pixels, so the picture is brought to the device's size first.
    const qreal ratio = painter->deviceTransform().m11();
    QBrush brush(picture.scaledToWidth(qCeil(width() * ratio), Qt::SmoothTransformation));
    brush.setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    QPainterPath shape;
    shape.addRoundedRect(boundingRect().adjusted(0, 0, 0, m_radius), m_radius, m_radius);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->fillPath(shape, brush);
}

LobbyMoney::LobbyMoney(QQuickItem *parent)
    : QQuickPaintedItem(parent)
{
    connect(this, &LobbyMoney::changed, this, [this] { update(); });
}

void LobbyMoney::paint(QPainter *painter)
{
    painter->setRenderHint(QPainter::Antialiasing);
    if (m_denomination > 0)
        drawMoney(*painter, boundingRect(), m_denomination, m_label);
}

} // namespace rw
