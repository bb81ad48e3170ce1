#include "qml/art/particle_art.h"

#include <QPainter>
#include <QPainterPath>

#include <numeric>

namespace rw {
namespace {

// Each is drawn around the origin, in a square from -50 to 50.

QColor thinned(QColor colour, double opacity)
{
    colour.setAlphaF(colour.alphaF() * float(opacity));
    return colour;
}

void fillDisc(QPainter &painter, double radius, const QGradientStops &stops)
{
    QRadialGradient light(0, 0, radius);
    light.setStops(stops);
    painter.setBrush(light);
    painter.drawEllipse(QPointF(), radius, radius);
}

QPolygonF starOf(int points, double outer, double inner)
{
    QPolygonF star;
    for (int corner = 0; corner < 2 * points; ++corner)
        star << QLineF::fromPolar(corner % 2 ? inner : outer, 90 + 180.0 * corner / points).p2();
    return star;
}

void drawFlyingCoin(QPainter &painter, const QColor &metal)
{
    const auto struck = [&](bool raised) {
        QLinearGradient light(-40, -40, 40, 40);
        light.setStops({{raised ? 0 : 1, metal.lighter(165)}, {0.5, metal}, {raised ? 1 : 0, metal.darker(165)}});
        return light;
    };
    painter.setPen(QPen(metal.darker(260), 2.5));
    painter.setBrush(struck(true));
    painter.drawEllipse(QPointF(), 47, 47);
    painter.setPen(QPen(metal.darker(180), 1.5));
    painter.setBrush(struck(false));
    painter.drawEllipse(QPointF(), 36, 36);
    painter.setBrush(metal.lighter(150));
    painter.drawPolygon(starOf(5, 27, 12));
}

QImage presetParticle(const std::string &preset, const QColor &colour, int side)
{
    QImage image = blankImage({side, side});
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(side / 100.0, side / 100.0);
    painter.translate(50, 50);
    painter.setPen(Qt::NoPen);
    const QColor clear = thinned(colour, 0);
    if (preset == "coins") {
        drawFlyingCoin(painter, colour);
    } else if (preset == "bubbles") {
        fillDisc(painter, 48, {{0, thinned(colour, 0.05)}, {0.75, thinned(colour, 0.2)}, {1, thinned(colour, 0.85)}});
        painter.setBrush(QColor(255, 255, 255, 210));
        painter.drawEllipse(QPointF(-17, -20), 11, 8);
    } else if (preset == "embers") {
        fillDisc(painter, 50, {{0, colour.lighter(190)}, {0.22, colour}, {0.45, thinned(colour, 0.35)}, {1, clear}});
    } else if (preset == "snow") {
        fillDisc(painter, 50, {{0, colour}, {0.5, thinned(colour, 0.85)}, {1, clear}});
    } else if (preset == "confetti") {
        painter.fillRect(QRectF(-42, -24, 84, 48), colour);
    } else {
        fillDisc(painter, 40, {{0, thinned(colour, 0.9)}, {0.35, thinned(colour, 0.35)}, {1, clear}});
        painter.setBrush(colour.lighter(140));
        painter.drawPolygon(starOf(4, 50, 8));
    }
    painter.end();
    return image;
}

} // namespace

std::vector<QImage> particlePictures(const Art &art, const Part &emitter, int side)
{
    std::vector<QImage> pictures;
    if (!emitter.text("image").empty()) {
        const int cells = std::min(mostFrames, int(emitter.number("frame_columns") * emitter.number("frame_rows")));
        const int count = cells > 1 ? cells : std::max(1, int(art.pageTimes(emitter.text("image")).size()));
        for (int cell = 0; cell < count; ++cell)
            pictures.push_back(art.sheetPicture(emitter.properties, cell, {side, side}, Fit::Contain));
    } else if (!emitter.text("colour").empty()) {
        pictures.push_back(presetParticle(emitter.text("preset"), art.colour(emitter.text("colour")), side));
    } else {
        for (const QRgb colour : {0xff4f7bU, 0xffd23fU, 0x3fe0a0U, 0x4fb8ffU, 0xb57bffU, 0xffffffU})
            pictures.push_back(presetParticle(emitter.text("preset"), QColor(colour), side));
    }
    return pictures;
}

double particleFrameTime(const Art &art, const Part &emitter)
{
    const std::vector<int> times = art.pageTimes(emitter.text("image"));
    if (emitter.number("frame_time") > 0 || times.empty())
        return emitter.number("frame_time");
    return std::reduce(times.begin(), times.end()) / double(times.size());
}

bool particlesTumble(const Art &art, const Part &emitter)
{
    return (emitter.text("preset") == "coins" || emitter.text("preset") == "confetti")
           && particleFrameTime(art, emitter) == 0;
}

} // namespace rw
