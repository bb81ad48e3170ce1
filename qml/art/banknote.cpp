#include "qml/art/banknote.h"

#include "core/cabinet/cash.h"
#include "qml/art/art.h"
#include "qml/art/lettering.h"
#include "qml/art/words.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace rw {
namespace {

/// A closed wavy ring, as engravers cut them.
QPainterPath rosette(QPointF centre, double radius, double depth, int waves, double phase)
{
    constexpr int points = 180;
    QPolygonF ring;
    for (int point = 0; point <= points; ++point) {
        const double angle = 2 * std::numbers::pi * point / points;
        ring << centre + QPointF(std::cos(angle), std::sin(angle)) * (radius + depth * std::sin(waves * angle + phase));
    }
    QPainterPath path;
    path.addPolygon(ring);
    return path;
}

/// On a square of 100.
void drawCoin(QPainter &painter, Money value, const QString &label)
{
    const QColor metal = value < 10 ? QColor(0xc9804a) : value < oneCredit ? QColor(0xc3cad6) : QColor(0xf0c14b);
    const QPointF centre(50, 50);
    QLinearGradient shine(15, 5, 85, 95);
    shine.setStops({{0, metal.lighter(145)}, {0.5, metal}, {1, metal.darker(160)}});
    painter.setPen(QPen(metal.darker(220), 1.5));
    painter.setBrush(shine);
    painter.drawPath(rosette(centre, 46, 0.8, 36, 0));
    shine.setStops({{0, metal.darker(112)}, {1, metal.lighter(122)}});
    painter.setPen(QPen(metal.darker(150), 1.5));
    painter.setBrush(shine);
    painter.drawEllipse(centre, 38, 38);
    const Lettering stamp{builtInFont(1), metal.darker(380)};
    drawLettering(painter, {22, 22, 56, 44}, moneyText(value), stamp);
    drawLettering(painter, {32, 63, 36, 17}, label, stamp);
}

/// On a sheet of 200 by 100.
void drawNote(QPainter &painter, Money value, const QString &label)
{
    const int rank = int(std::ranges::find(denominations(), value) - denominations().begin());
    const QColor ink = QColor::fromHsv((rank * 137 + 140) % 360, 190, 105);
    const QColor paper = QColor::fromHsv(ink.hue(), 45, 245);
    QLinearGradient wash(0, 0, 200, 100);
    wash.setStops({{0, paper}, {1, QColor::fromHsv((ink.hue() + 25) % 360, 95, 228)}});
    painter.setPen(QPen(ink, 1));
    painter.setBrush(wash);
    painter.drawRoundedRect(QRectF(1, 1, 198, 98), 5, 5);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(ink, 2));
    painter.drawRoundedRect(QRectF(7, 7, 186, 86), 3, 3);
    painter.setPen(QPen(QColor(ink.red(), ink.green(), ink.blue(), 130), 0.7));
    painter.drawRect(QRectF(10.5, 10.5, 179, 79));
    const QPointF seal(52, 50);
    for (int layer = 0; layer < 4; ++layer)
        painter.drawPath(rosette(seal, 27, 6, 5 + rank % 6, layer * std::numbers::pi / 2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawEllipse(seal, 18, 18);
    drawLettering(painter, {38, 39, 28, 22}, label, {builtInFont(1), paper});
    drawLettering(painter, {92, 14, 92, 72}, moneyText(value), {builtInFont(1), ink});
}

} // namespace

void drawMoney(QPainter &painter, const QRectF &box, Money denomination, const QString &currencyLabel)
{
    const double width = isCoin(denomination) ? 100 : 200;
    const double scale = std::min(box.width() / width, box.height() / 100);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.scale(scale, scale);
    painter.translate(-width / 2, -50);
    (isCoin(denomination) ? drawCoin : drawNote)(painter, denomination, currencyLabel);
    painter.restore();
}

} // namespace rw
