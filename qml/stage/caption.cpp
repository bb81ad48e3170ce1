#include "qml/stage/caption.h"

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
        style = style.coloured(part()->colour("text_colour_on"));
    } else if (m_tone == Disabled && !part()->text("text_colour_disabled").empty()) {
        style = style.coloured(part()->colour("text_colour_disabled"));
    } else if (m_tone == Disabled) {
        style = style.coloured(QColor(255, 255, 255, 90));
    } else if (m_tone == Accent) {
        style.colour = part()->accent();
    } else if (m_tone == Tag) {
        style = style.coloured(look().accent());
        style.sheet.reset();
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
    if (fillsMeter()) {
        drawSetWidthGlyphs(painter);
    } else if (isMeter && !part()->text("glyphs").empty()) {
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
        painter.setBrush(part()->art().paletteColour("panel"));
        painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
        drawLettering(painter, pill.adjusted(height() / 4, 0, -height() / 4, 0), m_text,
                      lettering().sized(height() * 0.75));
    } else {
        drawLettering(painter, boundingRect(), m_text, lettering());
    }
}

void Caption::drawSetWidthGlyphs(QPainter &painter)
{
    // In digit widths.
    constexpr double currencyGap = 0.25, currencyWidth = 4.0 / 3, markWidth = 0.5;
    const QString amount = QString(m_text).remove(QLocale().groupSeparator());
    const std::string currency = part()->text("currency_image");
    double total = currency.empty() ? 0 : currencyGap + currencyWidth;
    for (const QChar character : amount)
        total += character.isDigit() ? 1 : markWidth;
    const double step = std::min(part()->number("glyph_width"), width() / total);
    Lettering style = lettering();
    style.align = Qt::AlignHCenter;
    double x = 0;
    for (const QChar character : amount) {
        const QRectF box(x, 0, step * (character.isDigit() ? 1 : markWidth), height());
        const std::string member = character.isDigit() ? std::to_string(character.digitValue())
                                   : QLocale().decimalPoint().contains(character) ? "point"
                                                                                  : "sign";
        if (const std::string file = fileInSet(part()->text("glyphs"), member); part()->art().theme().file(file))
            drawFile(painter, box, file, Fit::Stretch);
        else
            drawLettering(painter, box, character, style);
        x = box.right();
    }
    if (!currency.empty())
        drawFile(painter, {x + step * currencyGap, 0, step * currencyWidth, height()}, currency, Fit::Stretch);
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
