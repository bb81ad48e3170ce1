#pragma once

#include <QImage>
#include <QMap>

#include <memory>

namespace rw {

/// A font that is a picture: characters in equal cells, row by row. Each is as wide as what is drawn in its cell.
class GlyphSheet
{
public:
    /// With no `columns`, they are in one row. Null for an empty picture or no characters.
    static std::shared_ptr<const GlyphSheet> of(const QImage &picture, const QString &characters, int columns);

    GlyphSheet(QImage picture, const QString &characters, int columns);
    const QImage &picture() const { return m_picture; }
    /// Where the character is or, failing that, the same letter in the other case; empty if it has neither.
    QRect find(char32_t character) const;

private:
    QImage m_picture;
    QMap<char32_t, QRect> m_glyphs;
};

} // namespace rw
