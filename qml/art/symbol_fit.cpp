#include "qml/art/symbol_fit.h"

#include "qml/art/part_picture.h"

namespace rw {

QRectF symbolExtent(const Art &art, const std::string &id, const QRectF &box)
{
    const auto look = art.theme().symbols.find(id);
    if (look == art.theme().symbols.end())
        return box;
    const Properties &own = look->second.properties;
    const QPointF offset(own.number("offset_x"), own.number("offset_y"));
    if (offset.isNull() && own.number("scale", 1) == 1)
        return box;
    QRectF extent({}, box.size() * own.number("scale", 1));
    const QSizeF natural = art.cache().naturalSize(art.theme().file(own.text("image")));
    const QSizeF drawn = (natural.isEmpty() ? QSizeF(1, 1) : natural).scaled(extent.size(), Qt::KeepAspectRatio);
    extent.moveCenter(box.center() + QPointF(offset.x() * drawn.width(), offset.y() * drawn.height()));
    return extent;
}

std::map<std::string, Properties> evenedSymbols(const Theme &look, QSizeF cell, Job &job)
{
    constexpr int side = 400;
    // A square shape that filled the cell would look larger than a slim one that does.
    constexpr double squareShare = 0.92;
    const auto rounded = [](double number) { return std::round(number * 1000) / 1000 + 0.0; };
    PictureCache cache;
    std::map<std::string, Properties> fits;
    for (const auto &[id, symbol] : look.symbols) {
        job.throwIfCancelled();
        job.setProgress(double(fits.size()) / double(look.symbols.size()));
        const AssetRef asset = look.file(symbol.properties.text("image"));
        const QSizeF natural = cache.naturalSize(asset);
        const QImage picture = cache.picture(asset, {side, side}, Fit::Stretch);
        const QRectF ink = inkedArea(picture, picture.rect());
        if (ink.isEmpty())
            continue;
        const QSizeF drawn = natural.scaled(cell, Qt::KeepAspectRatio);
        const double width = drawn.width() * ink.width() / side, height = drawn.height() * ink.height() / side;
        const double scale =
            std::min({cell.width() / width, cell.height() / height,
                      squareShare * std::min(cell.width(), cell.height()) / std::sqrt(width * height)});
        const PropertySpec &range = *findSpec(symbolSchema(), "scale");
        fits[id] = {{"scale", std::clamp(rounded(scale), range.least, range.most)},
                    {"offset_x", rounded(0.5 - ink.center().x() / side)},
                    {"offset_y", rounded(0.5 - ink.center().y() / side)}};
    }
    return fits;
}

} // namespace rw
