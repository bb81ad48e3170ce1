#pragma once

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

    Lettering sized(double newSize, Qt::Alignment newAlign = Qt::AlignHCenter) const
    {
        return {font, colour, outline, outlineWidth, newSize, newAlign};
    }
    Lettering coloured(const QColor &newColour) const { return {font, newColour, outline, outlineWidth, size, align}; }
};

/// Draws plain text, never markup, centred up and down in `box`. Line breaks are kept.
void drawLettering(QPainter &painter, const QRectF &box, const QString &text, const Lettering &lettering);
/// The width of one line at `size`.
double letteringWidth(const QString &text, const QFont &font, double size);
/// The text broken between words into lines no wider than `width`.
QStringList wrapped(const QString &text, const QFont &font, double size, double width);

} // namespace rw
