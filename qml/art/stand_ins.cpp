#include "qml/art/stand_ins.h"

#include "qml/art/lettering.h"
#include "qml/art/picture_cache.h"

#include <QPainter>

#include <array>
#include <numbers>

namespace rw {
namespace {

/// The corners of a gem of radius 1. A wild is a star.
QPolygonF gemOutline(const Badge &badge)
{
    constexpr std::array sides{6, 4, 8, 5, 12, 4, 7};
    const size_t shape = size_t(std::max(badge.number, 0)) % sides.size();
    const int corners = badge.wild ? 20 : sides[shape];
    const bool flatTop = !badge.wild && (shape == 1 || shape == 2);
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (corner + (flatTop ? 0.5 : 0)) / corners;
        const double radius = badge.wild ? (corner % 2 ? 0.76 : 1) : shape == 1 ? 1.2 : 1;
        outline << QPointF(std::sin(angle), -std::cos(angle)) * radius;
    }
    return outline;
}

QColor gemColour(const Badge &badge)
{
    if (badge.number < 0)
        return {0x70, 0x70, 0x78};
    // The golden angle keeps any number of hues apart.
    return QColor::fromHsv(badge.wild ? 40 : (350 + badge.number * 137) % 360, 215, badge.wild ? 250 : 210);
}

void drawGem(QPainter &painter, const QPolygonF &outline, const QColor &colour)
{
    constexpr double table = 0.76;
    painter.setPen(QPen(QColor(10, 6, 28), 0.1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolygon(outline);
    for (qsizetype corner = 0; corner < outline.size(); ++corner) {
        const QPointF from = outline[corner], to = outline[(corner + 1) % outline.size()];
        const QLineF normal = QLineF(from, to).normalVector().unitVector();
        const double light = -0.5 * normal.dx() - 0.86 * normal.dy();
        painter.setBrush(light > 0 ? colour.lighter(100 + int(65 * light)) : colour.darker(100 - int(110 * light)));
        painter.setPen(QPen(painter.brush().color(), 0.01));
        painter.drawPolygon(QPolygonF{from, to, to * table, from * table});
    }
    QLinearGradient face(-0.4, -0.8, 0.4, 0.8);
    face.setStops({{0, colour.lighter(135)}, {0.48, colour}, {0.5, colour.darker(115)}, {1, colour.darker(135)}});
    painter.setBrush(face);
    painter.setPen(QPen(QColor(255, 255, 255, 110), 0.02));
    painter.drawPolygon(QTransform::fromScale(table, table).map(outline));
}

} // namespace

QImage badgePicture(const Badge &badge, QSize size, const QFont &font)
{
    QImage image = blankImage(size);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const double radius = std::min(size.width(), size.height()) * 0.46;
    painter.translate(QRectF(image.rect()).center());
    painter.scale(radius, radius);
    drawGem(painter, gemOutline(badge), gemColour(badge));
    const Lettering lettering{font, Qt::white, gemColour(badge).darker(330), 0.05};
    drawLettering(painter, QRectF(-0.74, -0.48, 1.48, 0.96), badge.name.left(14).toUpper(), lettering);
    return image;
}

QImage missingPicture(const QString &file, QSize size, const QFont &font)
{
    QImage image = blankImage(size);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor alarm(255, 70, 160);
    const QRectF box = QRectF(image.rect()).adjusted(2, 2, -2, -2);
    painter.setBrush(QColor(40, 10, 30, 200));
    painter.setPen(QPen(alarm, 3, Qt::DashLine));
    painter.drawRect(box);
    const double unit = std::min(box.width(), box.height());
    drawLettering(painter, QRectF(box.left(), box.center().y() - 0.35 * unit, box.width(), 0.45 * unit), "?",
                  {font, alarm});
    drawLettering(painter,
                  QRectF(box.left() + 4, box.center().y() + 0.12 * unit, box.width() - 8, std::min(0.2 * unit, 40.0)),
                  file.section('/', -1), {font, Qt::white});
    return image;
}

QImage motionBlurred(const QImage &sharp, int speed)
{
    // Squashing averages along the column and stretching back interpolates; twice over gives a soft smear.
    const std::array<int, 2> rows = speed == 1   ? std::array{30, 23}
                                    : speed == 2 ? std::array{15, 11}
                                                 : std::array{8, 6};
    QImage image = sharp;
    for (const int height : rows) {
        image = image.scaled(sharp.width(), height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                    .scaled(sharp.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return image;
}

} // namespace rw
