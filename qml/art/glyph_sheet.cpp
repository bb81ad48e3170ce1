#include "qml/art/glyph_sheet.h"

#include "qml/art/part_picture.h"

#include <QCache>

namespace rw {

std::shared_ptr<const GlyphSheet> GlyphSheet::of(const QImage &picture, const QString &characters, int columns)
{
    if (picture.isNull() || characters.isEmpty())
        return {};
    thread_local QCache<QString, std::shared_ptr<const GlyphSheet>> known(8);
    const QString key = QString("%1 %2 ").arg(picture.cacheKey()).arg(columns) + characters;
    if (!known.contains(key))
        known.insert(key,
                     new std::shared_ptr<const GlyphSheet>(std::make_shared<GlyphSheet>(picture, characters, columns)));
    return *known[key];
}

GlyphSheet::GlyphSheet(QImage picture, const QString &characters, int columns)
    : m_picture(std::move(picture))
{
    const QList<uint> codes = characters.toUcs4();
    const int count = int(codes.size()), across = columns > 0 ? columns : count, down = (count - 1) / across + 1;
    const auto corner = [&](int column, int row) {
        return QPoint(column * m_picture.width() / across, row * m_picture.height() / down);
    };
    for (int index = 0; index < count; ++index) {
        const QRect cell(corner(index % across, index / across),
                         corner(index % across + 1, index / across + 1) - QPoint(1, 1));
        if (const QRect ink = inkedArea(m_picture, cell); !ink.isEmpty())
            m_glyphs[codes[index]] = QRect(ink.left(), cell.top(), ink.width(), cell.height());
    }
}

QRect GlyphSheet::find(char32_t character) const
{
    const char32_t other = character == U'−'           ? U'-'
                           : QChar::isUpper(character) ? QChar::toLower(character)
                                                       : QChar::toUpper(character);
    return m_glyphs.value(character, m_glyphs.value(other));
}

} // namespace rw
