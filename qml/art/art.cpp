#include "qml/art/art.h"

#include "qml/art/font_file.h"
#include "qml/art/part_picture.h"
#include "qml/art/stand_ins.h"
#include "qml/art/symbol_layers.h"
#include "qml/art/words.h"

#include <atomic>

namespace rw {

QFont builtInFont(size_t index)
{
    return loadFont(builtInFontFiles()[index]).value_or(QFont());
}

Art::Art(std::shared_ptr<PictureCache> cache, const Machine &machine, Theme theme)
    : m_cache(std::move(cache))
    , m_theme(std::move(theme))
    , m_palette(m_theme.complete(Section::Palette))
    , m_symbolIds(machine.allSymbolIds())
{
    static std::atomic<quint64> made = 0;
    m_serial = ++made;
    for (const SpinId &spin : machine.storedSpins()) {
        for (const Symbol &each : machine.storedSpin(spin).symbols) {
            if (each.wild)
                m_wilds.insert(each.id);
        }
    }
}

bool Art::drawsLike(const Art &other) const
{
    return m_theme.files == other.m_theme.files && m_theme.symbols == other.m_theme.symbols
           && m_palette == other.m_palette && m_theme[Section::Stage] == other.m_theme[Section::Stage]
           && m_symbolIds == other.m_symbolIds && m_wilds == other.m_wilds;
}

QImage Art::picture(const std::string &file, QSize size, Fit fit, QRect crop, int page) const
{
    const QImage image = m_cache->picture(m_theme.file(file), size, fit, crop, page);
    return image.isNull() ? missingPicture(qs(file), size, builtInFont(0)) : image;
}

QImage Art::sheetPicture(const Properties &sheet, int index, QSize size, Fit fit) const
{
    const std::string file = sheet.text("image");
    const int columns = int(sheet.number("frame_columns", 1)), rows = int(sheet.number("frame_rows", 1));
    if (columns * rows == 1) {
        const int pages = int(pageTimes(file).size());
        return picture(file, size, fit, {}, pages > 0 ? index % pages : stillPage);
    }
    const QSize natural = m_cache->naturalSize(m_theme.file(file));
    const QSize cell(natural.width() / columns, natural.height() / rows);
    return picture(file, size, fit, {{index % columns * cell.width(), index / columns % rows * cell.height()}, cell});
}

QImage Art::sliced(const std::string &file, QSizeF size, QSize pixels, int page) const
{
    constexpr double largestCorner = 32;
    const QSize natural = m_cache->naturalSize(m_theme.file(file));
    const double corner = std::max(1, std::min(natural.width(), natural.height()) / 3);
    const Part box{
        .properties = {{"fit", std::string("slice")}, {"slice_scale", std::min(1.0, largestCorner / corner)}}};
    return fitted(file, box, size, pixels, page);
}

QImage Art::frame(const Frame &frame, QSize size) const
{
    const QImage image = m_cache->frame(m_theme.file(frame.image), frame, size);
    return image.isNull() ? missingPicture(qs(frame.image), size, builtInFont(0)) : image;
}

std::string Art::symbolProperty(const std::string &id, TextKey key) const
{
    const auto look = m_theme.symbols.find(id);
    return look == m_theme.symbols.end() ? std::string() : look->second.properties.text(key);
}

QImage Art::fitted(const std::string &file, const Part &part, QSizeF size, QSize pixels, int page) const
{
    const QImage image = fittedPicture(*m_cache, m_theme.file(file), part, size, pixels, page);
    return image.isNull() ? missingPicture(qs(file), pixels, builtInFont(0)) : image;
}

QImage Art::symbol(const std::string &id, QSize size, int blur) const
{
    static constexpr std::array<TextKey, 4> keys{"image", "blur_slow", "blur_medium", "blur_fast"};
    if (const std::string file = symbolProperty(id, keys[size_t(blur)]); blur > 0 && !file.empty())
        return picture(file, size, Fit::Contain);
    if (blur > 0) {
        const QImage sharp = symbol(id, size);
        return m_cache->remembered(QString("blur %1 %2").arg(sharp.cacheKey()).arg(blur),
                                   [&] { return motionBlurred(sharp, blur); });
    }
    if (!hasLayers(id))
        return symbolAlone(id, size);
    return m_cache->remembered(QString::asprintf("layers %llu %dx%d ", m_serial, size.width(), size.height()) + qs(id),
                               [&] { return layeredSymbol(*this, id, size, {{}, size}, symbolAlone(id, size)); });
}

bool Art::hasLayers(const std::string &id) const
{
    const auto look = m_theme.symbols.find(id);
    return look != m_theme.symbols.end() && !look->second.layers.empty();
}

QImage Art::symbolAlone(const std::string &id, QSize size) const
{
    if (const std::string file = symbolProperty(id, "image"); !file.empty())
        return picture(file, size, Fit::Contain);
    if (hasLayers(id))
        return blankImage(size);
    const auto place = std::ranges::find(m_symbolIds, id);
    const Badge badge{qs(m_theme.symbolName(id)), place == m_symbolIds.end() ? -1 : int(place - m_symbolIds.begin()),
                      m_wilds.contains(id)};
    return m_cache->remembered(
        QString::asprintf("badge %dx%d %d %d ", size.width(), size.height(), badge.number, int(badge.wild))
            + badge.name,
        [&] { return badgePicture(badge, size, builtInFont(0)); });
}

const Animation *Art::animation(const std::string &id, const std::string &name) const
{
    const auto look = m_theme.symbols.find(id);
    if (look == m_theme.symbols.end() || !look->second.animations.contains(name))
        return nullptr;
    const Animation &found = look->second.animations.at(name);
    return found.frames.empty() ? nullptr : &found;
}

double Art::winScale(const std::string &id) const
{
    const double usual = std::get<double>(findSpec(symbolSchema(), "win_scale")->fallback);
    return m_theme.symbols.contains(id) ? m_theme.symbols.at(id).properties.number("win_scale", usual) : usual;
}

QColor Art::colour(const std::string &value) const
{
    const QString hex = qs(m_palette.text(value, value));
    if (hex.isEmpty())
        return Qt::transparent;
    return {hex.size() == 9 ? '#' + hex.right(2) + hex.mid(1, 6) : hex};
}

QFont Art::font(const std::string &value) const
{
    const std::string name = value.empty() ? m_theme[Section::Stage].text("font") : value;
    if (const auto builtIn = std::ranges::find(builtInFonts(), name); builtIn != builtInFonts().end())
        return builtInFont(size_t(builtIn - builtInFonts().begin()));
    const std::optional<QFont> own = loadFont(m_theme.file(name));
    return own ? *own : builtInFont(0);
}

std::string colourValue(const QColor &colour)
{
    return (colour.name() + (colour.alpha() == 255 ? QString() : QString::asprintf("%02x", colour.alpha())))
        .toStdString();
}

QTransform toQTransform(const Affine &affine)
{
    return {affine.a, affine.b, affine.c, affine.d, affine.dx, affine.dy};
}

QRectF toQRect(const Rect &rect)
{
    return {rect.x, rect.y, rect.width, rect.height};
}

} // namespace rw
