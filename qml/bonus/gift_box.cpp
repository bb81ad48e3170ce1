#include "qml/bonus/gift_box.h"

#include <QPainter>
#include <QPainterPath>

namespace rw {
namespace {

QBrush sheen(const QColor &colour)
{
    QLinearGradient gradient(0, 0, 1, 1);
    gradient.setCoordinateMode(QGradient::ObjectMode);
    gradient.setStops({{0, colour.lighter(160)}, {0.45, colour.lighter(110)}, {1, colour.darker(150)}});
    return gradient;
}

} // namespace

void GiftBox::drawWrapped(QPainter &painter, const QRectF &rect)
{
    painter.setBrush(sheen(part()->art().paletteColour("button")));
    painter.drawRoundedRect(rect, 3, 3);
    painter.setBrush(sheen(look().accent()));
    painter.drawRect(QRectF(rect.center().x() - 7, rect.top(), 14, rect.height()));
}

void GiftBox::drawLid(QPainter &painter)
{
    painter.setBrush(sheen(look().accent()));
    for (const double side : {-1.0, 1.0}) {
        QPainterPath loop({50, 29});
        loop.cubicTo(50 + side * 14, -2, 50 + side * 42, 8, 50 + side * 24, 28);
        loop.closeSubpath();
        painter.drawPath(loop);
    }
    drawWrapped(painter, {9, 28, 82, 17});
    painter.drawEllipse(QPointF(50, 26), 6.5, 5.5);
}

void GiftBox::draw(QPainter &painter)
{
    if (const std::string file = part()->text(m_open ? TextKey("open_image") : TextKey("box_image")); !file.empty()) {
        drawFile(painter, boundingRect(), file, Fit::Contain);
        return;
    }
    painter.scale(width() / 100, height() / 100);
    if (m_open) {
        QRadialGradient light(50, 48, 48);
        light.setStops({{0, look().accent()},
                        {1, QColor(look().accent().red(), look().accent().green(), look().accent().blue(), 0)}});
        painter.fillRect(QRectF(0, 0, 100, 100), light);
    }
    painter.setPen(QPen(QColor(0, 0, 0, 190), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    drawWrapped(painter, m_open ? QRectF(15, 62, 70, 33) : QRectF(15, 43, 70, 52));
    if (!m_open)
        drawLid(painter);
}

} // namespace rw
