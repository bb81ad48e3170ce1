#include "editor/exchange/luanti/game_files.h"

#include "core/interchange/luanti/luanti_text.h"
#include "editor/exchange/luanti/part_painter.h"
#include "editor/exchange/luanti/texture_set.h"
#include "qml/art/banknote.h"

#include <random>

namespace rw {
namespace {

constexpr int tileSide = 16;

/// One colour with a grain in it.
QImage tile(const QColor &colour, int grain)
{
    std::minstd_rand noise(colour.rgb());
    QImage image = blankImage({tileSide, tileSide});
    for (int y = 0; y < tileSide; ++y) {
        for (int x = 0; x < tileSide; ++x)
            image.setPixelColor(x, y, colour.darker(100 + int(noise() % 4) * grain));
    }
    return image;
}

QImage framed(QImage image, const QColor &colour)
{
    QPainter painter(&image);
    painter.setPen(colour);
    painter.drawRect(0, 0, tileSide - 1, tileSide - 1);
    painter.end();
    return image;
}

QImage grassSide(QImage dirt, const QImage &grass)
{
    for (int x = 0; x < tileSide; ++x) {
        for (int y = 0; y < 3 + x * 7 % 3; ++y)
            dirt.setPixel(x, y, grass.pixel(x, y));
    }
    return dirt;
}

QImage hand()
{
    Sketch sketch({tileSide, tileSide});
    sketch.painter.drawImage(QRect(5, 3, 6, 13), tile(QColor(224, 172, 128), 2), QRect(0, 0, 6, 13));
    sketch.painter.fillRect(5, 12, 6, 4, QColor(60, 96, 160));
    return sketch.finish();
}

QImage note(int value)
{
    Sketch sketch({64, 64});
    drawMoney(sketch.painter, sketch.image.rect(), value * oneCredit, "Mg");
    return sketch.finish();
}

} // namespace

LuantiFiles luantiGameFiles(const std::string &title)
{
    LuantiFiles files = readLuantiFolder(":/luanti");
    files["game.conf"] = "title = " + confValue(title) + '\n' + files["game.conf"];
    const auto add = [&](const std::string &mod, const std::string &name, const QImage &image) {
        files["mods/" + mod + "/textures/" + mod + '_' + name + ".png"] = pngBytes(image);
    };
    const QImage grass = tile(QColor(104, 176, 72), 6), dirt = tile(QColor(140, 100, 64), 7);
    add("terrain", "grass", grass);
    add("terrain", "grass_side", grassSide(dirt, grass));
    add("terrain", "dirt", dirt);
    add("terrain", "sand", tile(QColor(228, 212, 156), 3));
    add("terrain", "stone", tile(QColor(140, 140, 146), 6));
    add("terrain", "water", tile(QColor(56, 120, 220, 180), 4));
    add("light", "lamp", framed(tile(QColor(255, 240, 170), 2), QColor(150, 110, 40)));
    add("hand", "arm", hand());
    for (const int value : {1, 5, 10, 50, 100})
        add("currency", "note_" + std::to_string(value), note(value));
    return files;
}

} // namespace rw
