#include "editor/exchange/luanti/part_painter.h"
#include "editor/exchange/luanti/texture_set.h"
#include "qml/art/words.h"

namespace rw {
namespace {

// Where the faces of the engine's upright cabinet lie in its texture.
constexpr QSize skinSize(256, 256);
constexpr QRect screenFace(192, 64, 64, 54);
constexpr QRect shelfFace(192, 118, 64, 10);
constexpr QRect frontFace(192, 128, 64, 64);
constexpr QRect sideFaces[] = {{0, 64, 65, 128}, {128, 64, 64, 128}};

void paintShrunk(QPainter &painter, const QRect &face, const QImage &image)
{
    painter.drawImage(face, image.scaled(face.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace

void addCabinetTexture(TextureSet &set, const QImage &window)
{
    const Art &art = set.look.art();
    Sketch sketch(skinSize);
    QPainter &painter = sketch.painter;
    sketch.image.fill(art.paletteColour("panel").rgb());
    const Lettering name{set.part("title").lettering().font, set.look.accent(), set.look.surround(), 1};
    for (const QRect &side : sideFaces) {
        paintPlate(painter, side, *set.plainLook().part("backdrop"));
        painter.save();
        // The cabinet is shallower above its shelf, towards the back between the two sides.
        const bool isLeft = side.left() == 0;
        painter.translate(isLeft ? side.right() - 20 : side.left() + 20, side.center().y());
        painter.rotate(isLeft ? -90 : 90);
        drawLettering(painter, {-58, -14, 116, 28}, qs(set.design.name), name);
        painter.restore();
    }

    const int upper = LuantiGeometry::upperHeight;
    paintShrunk(painter, screenFace, window.copy(0, 0, window.width(), upper));
    paintShrunk(painter, shelfFace, window.copy(0, upper, window.width(), LuantiGeometry::lowerHeight));
    for (int button = 0; button < 4; ++button) {
        painter.fillRect(shelfFace.left() + 34 + 7 * button, shelfFace.top() + 3, 5, 4,
                         art.colour(button == 3 ? "spin" : "button"));
    }
    paintPlate(painter, frontFace, *set.plainLook().part("backdrop"));
    painter.setPen(QPen(set.look.accent(), 2));
    painter.drawRect(frontFace.adjusted(3, 3, -3, -3));
    const LuantiMachine &machine = set.machine;
    const auto best = std::ranges::max_element(machine.matches, {}, &LuantiMatch::pay);
    const bool hasBest = best != machine.matches.end() && !best->positions.front().empty();
    paintShrunk(painter, frontFace.adjusted(9, 9, -9, -9),
                art.symbol(hasBest ? best->positions.front().front() : machine.strip.front(), {184, 184}));
    set.add("cabinet_graphics", sketch.finish());
}

} // namespace rw
