#pragma once

#include "qml/stage/caption.h"
#include "qml/stage/plate.h"

#include <QPainter>

namespace rw {

/// A transparent picture, and a painter on it.
struct Sketch {
    explicit Sketch(QSize size);
    /// Ends the painting.
    QImage finish();

    QImage image;
    QPainter painter;
};

// These draw with the player's own items, but into any painter and with no window, so they work on the Look's thread.

void paintPlate(QPainter &painter, const QRectF &box, PartView &part, Plate::Guise guise = Plate::Plain);
void paintCaption(QPainter &painter, const QRectF &box, PartView &part, const QString &text,
                  Caption::Tone tone = Caption::Usual);
/// With `detail` in smaller letters under the caption. A part with its own text shows that instead.
void paintButton(QPainter &painter, const QRectF &box, PartView &part, Plate::Guise guise, QString caption,
                 QString detail = {});

} // namespace rw
