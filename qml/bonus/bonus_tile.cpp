#include "qml/bonus/bonus_tile.h"

#include <QPainter>

namespace rw {

void BonusTile::draw(QPainter &painter)
{
    drawTile(painter, boundingRect(), *part(), m_open);
}

void drawTile(QPainter &painter, const QRectF &box, const PartView &part, bool open)
{
    if (const std::string file = part.text(open ? TextKey("open_image") : TextKey("tile_image")); !file.empty()) {
        painter.drawImage(box, part.art().picture(file, pixelSize(painter, box.size()), Fit::Stretch));
        return;
    }
    const QColor colour = part.colour(open ? TextKey("tile_open") : TextKey("tile"));
    const double side = std::min(box.width(), box.height()), edge = std::max(0.5, side / 50);
    QLinearGradient light(box.topLeft(), box.bottomLeft());
    light.setStops({{0, colour.lighter(open ? 100 : 130)}, {1, colour.darker(open ? 100 : 135)}});
    painter.setBrush(light);
    painter.setPen(QPen(colour.lighter(165), edge));
    painter.drawRoundedRect(box.adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2), side / 10, side / 10);
}

} // namespace rw
