#pragma once

#include "qml/art/glyph_sheet.h"

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace rw {

struct Lettering {
    QFont font;
    QColor colour;
    QColor outline = Qt::transparent;
    double outlineWidth = 0;
    /// In the painter's units; 0 fills the height. Text always shrinks to fit its box.
    double size = 0;
    Qt::Alignment align = Qt::AlignHCenter;
    /// If it is valid, each line fades down to it.
    QColor colourEnd;
    QColor shadow = Qt::transparent;
    QPointF shadowOffset;
    /// Its pictures take the place of the font's characters.
    std::shared_ptr<const GlyphSheet> sheet;
    /// Between the sheet's characters, as a share of their height.
    double spacing = 0;

    Lettering sized(double newSize, Qt::Alignment newAlign = Qt::AlignHCenter) const
    {
        Lettering other = *this;
        other.size = newSize;
        other.align = newAlign;
        return other;
    }
    /// In that one colour.
    Lettering coloured(const QColor &newColour) const
    {
        Lettering other = *this;
        other.colour = newColour;
        other.colourEnd = QColor();
        return other;
    }
};

/// Draws plain text, never markup, centred up and down in `box`. Line breaks are kept.
void drawLettering(QPainter &painter, const QRectF &box, const QString &text, const Lettering &lettering);
/// The width of one line at `size`.
double letteringWidth(const QString &text, const QFont &font, double size);
/// The text broken between words into lines no wider than `width`.
QStringList wrapped(const QString &text, const QFont &font, double size, double width);

} // namespace rw
