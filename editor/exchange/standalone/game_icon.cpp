#include "editor/exchange/standalone/game_icon.h"

#include "qml/art/art.h"

#include <QBuffer>
#include <QPainter>

namespace rw {

std::string gameIconPng(const Package &package)
{
    constexpr int side = 256, margin = 12, symbolSide = 200, radius = 44, rim = 8;
    const Art art(std::make_shared<PictureCache>(), package.machine, package.look());
    QImage icon = blankImage({side, side});
    QPainter painter(&icon);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient reel(0, 0, 0, side);
    reel.setStops({{0, art.colour("reel_edge")}, {0.5, art.colour("reel")}, {1, art.colour("reel_edge")}});
    const QRect plate = icon.rect().adjusted(margin, margin, -margin, -margin);
    // Reels may be clear.
    painter.setPen(QPen(art.colour("accent"), rim));
    for (const QBrush &brush : {QBrush(art.colour("background")), QBrush(reel)}) {
        painter.setBrush(brush);
        painter.drawRoundedRect(plate, radius, radius);
    }
    const std::vector<Symbol> &symbols = package.machine.spin.symbols;
    const auto wild = std::ranges::find_if(symbols, [](const Symbol &symbol) { return symbol.wild.has_value(); });
    painter.drawImage((side - symbolSide) / 2, (side - symbolSide) / 2,
                      art.symbol((wild == symbols.end() ? symbols.front() : *wild).id, {symbolSide, symbolSide}));
    painter.end();
    QBuffer png;
    icon.save(&png, "png");
    return png.data().toStdString();
}

} // namespace rw
