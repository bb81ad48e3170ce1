#pragma once

#include "core/theme/layout.h"
#include "core/theme/pose.h"
#include "qml/art/picture_cache.h"

#include <QColor>
#include <QFont>
#include <QTransform>

namespace rw {

/// The pictures, colours and fonts of one theme. Whatever is missing or broken gets a stand-in.
class Art
{
public:
    /// `theme` must be flattened.
    Art(std::shared_ptr<PictureCache> cache, const Machine &machine, Theme theme);

    const Theme &theme() const { return m_theme; }
    PictureCache &cache() const { return *m_cache; }
    /// Whether it would draw every part and symbol just as `other` does.
    bool drawsLike(const Art &other) const;

    QImage picture(const std::string &file, QSize size, Fit fit, QRect crop = {}, int page = stillPage) const;
    /// In ms; empty unless it is an animated picture.
    std::vector<int> pageTimes(const std::string &file) const { return m_cache->pageTimes(m_theme.file(file)); }
    /// As the part's `fit` says, for a box of `size` on the stage that is `pixels` on screen.
    QImage fitted(const std::string &file, const Part &part, QSizeF size, QSize pixels, int page) const;
    /// Cell `index` of the "image" that `sheet` cuts into "frame_columns" and "frame_rows", or that page of an animated
    /// one.
    QImage sheetPicture(const Properties &sheet, int index, QSize size, Fit fit) const;
    /// With its corners kept, whatever the size of the box.
    QImage sliced(const std::string &file, QSizeF size, QSize pixels, int page = stillPage) const;
    QImage frame(const Frame &frame, QSize size) const;
    /// `blur` is 0 for a symbol at rest, and 1 to 3 for rising speeds.
    QImage symbol(const std::string &id, QSize size, int blur = 0) const;
    /// Without its layers.
    QImage symbolAlone(const std::string &id, QSize size) const;
    bool hasLayers(const std::string &id) const;
    const Animation *animation(const std::string &id, const std::string &name) const;
    double winScale(const std::string &id) const;

    /// Transparent for an empty value.
    QColor colour(const std::string &value) const;
    QColor paletteColour(TextKey key) const { return colour(key.name()); }
    /// The stage's font for an empty value.
    QFont font(const std::string &value) const;

private:
    std::string symbolProperty(const std::string &id, TextKey key) const;

    std::shared_ptr<PictureCache> m_cache;
    Theme m_theme;
    Properties m_palette;
    std::vector<std::string> m_symbolIds;
    std::set<std::string> m_wilds;
    /// Different for every Art, so that it can key the cache.
    quint64 m_serial;
};

/// In the order of builtInFonts().
QFont builtInFont(size_t index);
/// How a theme writes the colour: "#rrggbb", or "#rrggbbaa" if it is not opaque.
std::string colourValue(const QColor &colour);
QRectF toQRect(const Rect &rect);
QTransform toQTransform(const Affine &affine);

} // namespace rw
