#include "qml/bonus/script_prop.h"

#include "qml/bonus/bonus_tile.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace rw {
namespace {

constexpr double pi = std::numbers::pi;
const QColor ink(0x22, 0x1c, 0x2a);

QBrush lit(const QColor &colour)
{
    QLinearGradient light(-30, -40, 30, 40);
    light.setStops({{0, colour.lighter(128)}, {0.5, colour}, {1, colour.darker(130)}});
    return light;
}

QPolygonF star(QPointF centre, double radius)
{
    QPolygonF points;
    for (int point = 0; point < 10; ++point)
        points << centre
                      + QPointF(std::sin(point * pi / 5), -std::cos(point * pi / 5)) * radius * (point % 2 ? 0.45 : 1);
    return points;
}

} // namespace

void ScriptProp::draw(QPainter &painter)
{
    if (const std::string file = part()->text("marker_image"); m_kind == Pawn && !file.empty()) {
        drawFile(painter, boundingRect(), file, Fit::Contain);
        return;
    }
    painter.translate(boundingRect().center());
    painter.scale(width() / 100, height() / 100);
    painter.setPen(Qt::NoPen);
    constexpr std::array ways{&ScriptProp::drawDie, &ScriptProp::drawCoin, &ScriptProp::drawCard,
                              &ScriptProp::drawBurst, &ScriptProp::drawPawn};
    if (m_kind >= Die && m_kind <= Pawn)
        (this->*ways[size_t(m_kind)])(painter);
}

void ScriptProp::write(QPainter &painter, const QRectF &box, const QString &text, const QColor &colour) const
{
    drawLettering(painter, box, text, {part()->lettering().font, colour});
}

void ScriptProp::drawDie(QPainter &painter) const
{
    painter.rotate(-8 - 630 * remaining());
    painter.setBrush(QColor(0, 0, 0, 90));
    painter.drawRoundedRect(QRectF(-34, -32, 72, 72), 15, 15);
    painter.setBrush(lit(QColor(0xf4, 0xef, 0xe4)));
    painter.drawRoundedRect(QRectF(-36, -36, 72, 72), 15, 15);
    const int pips = m_progress < 0.8 ? 1 + int(remaining() * 12) * 5 % 6 : m_face.toInt();
    if (pips < 1 || pips > 6) {
        write(painter, {-28, -28, 56, 56}, m_face.isEmpty() ? "?" : m_face, ink);
        return;
    }
    painter.setBrush(ink);
    if (pips % 2 == 1)
        painter.drawEllipse(QPointF(), 6.5, 6.5);
    constexpr std::array<QPointF, 3> pairs{{{18, -18}, {18, 18}, {18, 0}}};
    for (size_t pair = 0; pair < size_t(pips / 2); ++pair) {
        painter.drawEllipse(pairs[pair], 6.5, 6.5);
        painter.drawEllipse(-pairs[pair], 6.5, 6.5);
    }
}

void ScriptProp::drawCoin(QPainter &painter) const
{
    const double facing = std::cos(remaining() * 7.5 * pi);
    const bool heads = (m_face != "0") == (facing > 0);
    const QColor metal = heads ? QColor(0xf2, 0xbb, 0x3c) : QColor(0xc3, 0xcb, 0xd6), relief = metal.darker(230);
    painter.scale(1, std::max(std::abs(facing), 0.06));
    painter.setBrush(metal.darker(190));
    painter.drawEllipse(QPointF(0, 3), 45, 45);
    painter.setBrush(lit(metal));
    painter.drawEllipse(QPointF(), 45, 45);
    painter.setPen(QPen(metal.darker(150), 2.5, Qt::DotLine, Qt::FlatCap));
    painter.drawEllipse(QPointF(), 39, 39);
    if (m_face.isEmpty()) {
        write(painter, {-26, -28, 52, 56}, "?", relief);
        return;
    }
    painter.setBrush(relief);
    painter.setPen(Qt::NoPen);
    if (heads)
        painter.drawPolygon(star({0, -11}, 19));
    else
        painter.drawPolygon(QPolygonF({{-16, 2}, {-19, -21}, {-8, -11}, {0, -27}, {8, -11}, {19, -21}, {16, 2}}));
    write(painter, {-26, 7, 52, 19}, heads ? tr("HEADS") : tr("TAILS"), relief);
}

void ScriptProp::drawCard(QPainter &painter) const
{
    const QRectF card(-33, -46, 66, 92);
    painter.save();
    painter.rotate(-6);
    drawTile(painter, card, *part(), false);
    painter.restore();
    const double facing = m_face.isEmpty() ? -1 : -std::cos(m_progress * pi);
    painter.scale(std::max(std::abs(facing), 0.03), 1);
    if (facing < 0) {
        drawTile(painter, card, *part(), false);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(look().accent(), 1.2));
        painter.drawRoundedRect(card.adjusted(6, 6, -6, -6), 4, 4);
        write(painter, {-24, -26, 48, 52}, "?", look().accent());
        return;
    }
    const QColor red(0xc2, 0x22, 0x38);
    painter.setBrush(lit(QColor(0xf8, 0xf4, 0xea)));
    painter.drawRoundedRect(card, 7, 7);
    painter.setBrush(red);
    painter.drawPolygon(star({-21, -34}, 7));
    painter.drawPolygon(star({21, 35}, 7));
    write(painter, {-27, -26, 54, 52}, m_face, red);
}

void ScriptProp::drawBurst(QPainter &painter) const
{
    constexpr int sparks = 18;
    painter.setOpacity(std::min(1.0, 3 * (1 - m_progress)));
    for (int spark = 0; spark < sparks; ++spark) {
        const double angle = 2 * pi * spark / sparks, reach = (spark % 2 ? 32 : 44) * (1 - remaining());
        painter.setBrush(spark % 3 ? look().accent() : QColor(Qt::white));
        painter.drawPolygon(star(QPointF(std::sin(angle), std::cos(angle)) * reach, spark % 2 ? 3 : 5));
    }
}

void ScriptProp::drawPawn(QPainter &painter) const
{
    QPainterPath body({-8, -12}), head;
    body.quadTo(-8, 16, -27, 32);
    body.quadTo(-32, 45, 0, 45);
    body.quadTo(32, 45, 27, 32);
    body.quadTo(8, 16, 8, -12);
    head.addEllipse(QPointF(0, -25), 20, 20);
    painter.setPen(QPen(ink, 4));
    painter.setBrush(lit(look().accent()));
    painter.drawPath(body);
    painter.drawPath(head);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(255, 255, 255, 190));
    painter.drawEllipse(QPointF(-7, -32), 5, 5);
}

} // namespace rw
