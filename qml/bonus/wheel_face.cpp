#include "qml/bonus/wheel_face.h"

#include <QPainter>

namespace rw {
namespace {

// The wheel is drawn around the origin, in a square from -100 to 100.
constexpr double discRadius = 86;
constexpr double rimRadius = 90;
constexpr double hubRadius = 17;

QRectF circle(double radius)
{
    return {-radius, -radius, 2 * radius, 2 * radius};
}

QBrush metal(const QColor &colour, double radius)
{
    QLinearGradient gradient(-radius, -radius, radius, radius);
    gradient.setStops({{0, colour.lighter(150)}, {0.45, colour}, {1, colour.darker(190)}});
    return gradient;
}

} // namespace

void WheelFace::setWheel(WheelShow *wheel)
{
    m_wheel = wheel;
    if (wheel)
        connect(wheel, &WheelShow::wedgesChanged, this, &DrawnItem::redrawn);
    emit redrawn();
}

void WheelFace::draw(QPainter &painter)
{
    painter.translate(boundingRect().center());
    painter.scale(width() / 200, height() / 200);
    if (m_fixed) {
        drawFixedParts(painter);
        return;
    }
    for (size_t index = 0; m_wheel && index < m_wheel->wedges().size(); ++index)
        drawWedge(painter, index);
    if (const std::string face = part()->text("face_image"); !face.empty())
        drawFile(painter, circle(discRadius), face, Fit::Contain);
    for (size_t index = 0; m_wheel && index < m_wheel->wedges().size(); ++index)
        drawLabel(painter, m_wheel->wedges()[index]);
}

void WheelFace::drawWedge(QPainter &painter, size_t index)
{
    const WedgeView &wedge = m_wheel->wedges()[index];
    const bool golden = wedge.top || wedge.won;
    QColor colour =
        golden ? look().accent() : part()->colour(index % 2 ? TextKey("wedge_alternate") : TextKey("wedge"));
    if (wedge.won)
        colour = colour.lighter(135);
    QRadialGradient shade(0, 0, discRadius);
    shade.setStops({{0.15, colour.darker(170)}, {0.75, colour.lighter(golden ? 100 : 135)}, {1, colour}});
    painter.setBrush(shade);
    painter.setPen(QPen(look().accent().darker(120), std::min(0.7, wedge.span / 6)));
    painter.drawPie(circle(discRadius), qRound((90 - wedge.start) * 16), -qRound(wedge.span * 16));
}

void WheelFace::drawLabel(QPainter &painter, const WedgeView &wedge)
{
    const bool golden = wedge.top || wedge.won;
    const double room = std::min(17.0, qDegreesToRadians(wedge.span) * 62);
    painter.save();
    painter.rotate(wedge.start + wedge.span / 2 - 90);
    drawLettering(painter, QRectF(34, -room / 2, 45, room), wedge.label,
                  part()
                      ->lettering()
                      .sized(0, Qt::AlignRight)
                      .coloured(golden ? part()->art().paletteColour("panel") : part()->colour("text_colour")));
    painter.restore();
}

void WheelFace::drawFixedParts(QPainter &painter)
{
    const QColor accent = look().accent();
    const QPen edge(accent.darker(320), 0.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (const std::string rim = part()->text("rim_image"); !rim.empty()) {
        drawFile(painter, circle(100), rim, Fit::Contain);
    } else {
        painter.setPen(QPen(metal(accent, rimRadius), 9));
        painter.drawEllipse(circle(rimRadius));
        painter.setPen(edge);
        painter.setBrush(QColor(255, 252, 235));
        for (int degrees = 0; degrees < 360; degrees += 15)
            painter.drawEllipse(QLineF::fromPolar(rimRadius, degrees).p2(), 2.1, 2.1);
    }
    painter.setPen(edge);
    painter.setBrush(metal(QColor(245, 245, 250), 100));
    if (const std::string pointer = part()->text("pointer_image"); !pointer.empty())
        drawFile(painter, {-14, -100, 28, 28}, pointer, Fit::Contain);
    else
        painter.drawPolygon(QPolygonF{{-8, -99}, {8, -99}, {0, -79}});
    if (!part()->text("hub_image").empty()) {
        drawFile(painter, circle(hubRadius * 1.4), part()->text("hub_image"), Fit::Contain);
        return;
    }
    painter.setBrush(metal(accent, hubRadius));
    painter.drawEllipse(circle(hubRadius));
    painter.setBrush(metal(part()->colour("wedge"), hubRadius));
    painter.drawEllipse(circle(hubRadius * 0.62));
}

} // namespace rw
