#include "qml/items/caption.h"

#include <QLocale>
#include <QPainter>

namespace rw {

QImage Caption::picture(QSize pixels)
{
    return m_text.isEmpty() ? QImage() : DrawnItem::picture(pixels);
}

Lettering Caption::lettering() const
{
    Lettering style = part()->lettering();
    if (m_tone == On) {
        style.colour = part()->colour("text_colour_on");
    } else if (m_tone == Disabled && !part()->text("text_colour_disabled").empty()) {
        style.colour = part()->colour("text_colour_disabled");
    } else if (m_tone == Disabled) {
        style.colour = QColor(255, 255, 255, 90);
    } else if (m_tone == Accent || m_tone == Tag) {
        style.colour = look().accent();
    } else if (m_tone == Outlined) {
        style = {style.font, Qt::white, QColor(0, 0, 0, 230), height() / 12};
    }
    if (part()->kind() == PartView::Meter)
        style.align = Qt::AlignRight;
    if (m_align != 0)
        style.align = Qt::Alignment(m_align);
    return style;
}

void Caption::draw(QPainter &painter)
{
    const bool isMeter = part()->kind() == PartView::Meter;
    if (isMeter && !part()->text("glyphs").empty()) {
        drawGlyphs(painter, part()->text("glyphs"));
    } else if (isMeter && part()->text("font") == "DSEG") {
        // A seven-segment display has a point, but no comma.
        const QString digits = QString(m_text)
                                   .remove(QLocale().groupSeparator())
                                   .replace(QLocale().decimalPoint(), ".")
                                   .remove('+')
                                   .replace("−", "-");
        drawLettering(painter, boundingRect(), digits, lettering());
    } else if (m_wrapSize > 0) {
        const Lettering style = lettering().sized(m_wrapSize);
        drawLettering(painter, boundingRect(), wrapped(m_text, style.font, style.size, width()).join('\n'), style);
    } else if (m_tone == Tag) {
        const double spare =
            std::max(0.0, width() - letteringWidth(m_text, lettering().font, height() * 0.75) - height() * 0.7);
        const QRectF pill = boundingRect().adjusted(spare / 2 + 1, 1, -spare / 2 - 1, -1);
        painter.setPen(QPen(look().accent(), 2));
        painter.setBrush(part()->art().colour("panel"));
        painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
        drawLettering(painter, pill.adjusted(height() / 4, 0, -height() / 4, 0), m_text,
                      lettering().sized(height() * 0.75));
    } else {
        drawLettering(painter, boundingRect(), m_text, lettering());
    }
}

void Caption::drawGlyphs(QPainter &painter, const std::string &pattern)
{
    struct Glyph {
        QChar character;
        /// Empty for a separator that the artist did not draw.
        std::string file;
        double aspect;
    };
    const Art &art = part()->art();
    std::vector<Glyph> glyphs;
    double total = 0;
    for (const QChar character : m_text) {
        const bool isSign = character == '+' || character == u'−';
        const std::string file = isSign
                                     ? std::string()
                                     : fileInSet(pattern, character.isDigit() ? std::to_string(character.digitValue())
                                                          : character == '.'  ? "point"
                                                                              : "comma");
        const QSizeF natural = art.cache().naturalSize(art.theme().file(file));
        if (natural.isEmpty())
            glyphs.push_back(
                {character, character.isDigit() ? file : std::string(), character.isDigit() || isSign ? 0.6 : 0.25});
        else
            glyphs.push_back({character, file, natural.width() / natural.height()});
        total += glyphs.back().aspect;
    }
    const double tall = std::min(height(), width() / total);
    double x = width() - total * tall;
    for (const Glyph &glyph : glyphs) {
        const QRectF box(x, (height() - tall) / 2, glyph.aspect * tall, tall);
        if (glyph.file.empty())
            drawLettering(painter, box, glyph.character, lettering());
        else
            drawFile(painter, box, glyph.file, Fit::Stretch);
        x = box.right();
    }
}

} // namespace rw
