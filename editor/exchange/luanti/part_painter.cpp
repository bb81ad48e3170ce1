#include "editor/exchange/luanti/part_painter.h"

#include "qml/art/words.h"

namespace rw {
namespace {

/// An item gives its picture only to its subclasses.
struct PictureOf : DrawnItem {
    static QImage item(DrawnItem &drawn, QSize pixels) { return (drawn.*&PictureOf::picture)(pixels); }
};

void paintItem(QPainter &painter, const QRectF &box, DrawnItem &item, PartView &part)
{
    item.setPart(&part);
    item.setSize(box.size());
    if (!box.isEmpty())
        painter.drawImage(box, PictureOf::item(item, pixelSize(painter, box.size())));
}

} // namespace

Sketch::Sketch(QSize size)
    : image(blankImage(size))
    , painter(&image)
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
}

QImage Sketch::finish()
{
    painter.end();
    return image;
}

void paintPlate(QPainter &painter, const QRectF &box, PartView &part, Plate::Guise guise)
{
    Plate plate;
    plate.setProperty("guise", QVariant::fromValue(guise));
    paintItem(painter, box, plate, part);
}

void paintCaption(QPainter &painter, const QRectF &box, PartView &part, const QString &text, Caption::Tone tone)
{
    Caption caption;
    caption.setProperty("text", text);
    caption.setProperty("tone", QVariant::fromValue(tone));
    paintItem(painter, box, caption, part);
}

void paintButton(QPainter &painter, const QRectF &box, PartView &part, Plate::Guise guise, QString caption,
                 QString detail)
{
    if (part.part().properties.contains("text")) {
        caption = qs(part.text("text"));
        detail.clear();
    }
    const Caption::Tone tone = guise == Plate::ButtonOn         ? Caption::On
                               : guise == Plate::ButtonDisabled ? Caption::Disabled
                                                                : Caption::Usual;
    const Rect face{box.x(), box.y(), box.width(), box.height()};
    paintPlate(painter, box, part, guise);
    paintCaption(painter,
                 toQRect(detail.isEmpty() ? face.share(0.1, 0.17, 0.8, 0.66) : face.share(0.1, 0.06, 0.8, 0.6)), part,
                 caption, tone);
    paintCaption(painter, toQRect(face.share(0.1, 0.62, 0.8, 0.28)), part, detail, tone);
}

} // namespace rw
