#include "qml/stage/plate.h"

#include "qml/art/picture_surround.h"

#include <QPainter>

namespace rw {
namespace {

QColor faded(QColor colour, float opacity)
{
    colour.setAlphaF(colour.alphaF() * opacity);
    return colour;
}

} // namespace

void Plate::followPartEffect()
{
    DrawnItem::followPartEffect();
    const bool hasMoved = std::exchange(m_place, part()->rect()) != part()->rect();
    if (std::exchange(m_frame, part()->motion().frame) != part()->motion().frame || (hasMoved && m_guise == Surround))
        emit redrawn();
}

std::string Plate::file() const
{
    if (m_guise == Card || m_guise == Ribbon)
        return part()->text(m_guise == Card ? TextKey("card_image") : TextKey("title_image"));
    const Theme &theme = part()->art().theme();
    if (m_guise == Underlight) {
        const std::string ofRow = fileInSet(part()->text("underlight_images"), std::to_string(m_row + 1));
        return theme.file(ofRow) ? ofRow : part()->text("underlight_image");
    }
    if (m_guise == DrumShadow)
        return part()->text("shadow_image");
    if (const auto look = theme.symbols.find(m_symbol.toStdString()); look != theme.symbols.end())
        return look->second.properties.text("highlight_image", part()->text("image"));
    // A button that hides its words has them in its picture, which then suits no other button.
    if (m_borrowed && part()->part().properties.text("text", "shown").empty())
        return {};
    if (m_touch == Pressed && part()->hasPressedPicture())
        return part()->text("image_pressed");
    if (m_touch != Untouched && m_guise == ButtonOff && part()->hasHoverPicture())
        return part()->text("image_hover");
    const std::string own = part()->text(m_guise == ButtonOn         ? TextKey("image_on")
                                         : m_guise == ButtonDisabled ? TextKey("image_disabled")
                                                                     : TextKey("image"));
    return own.empty() ? part()->text("image") : own;
}

QImage Plate::fitted(QSize pixels) const
{
    if (m_guise == DrumShadow || m_guise == Underlight)
        return part()->art().picture(file(), pixels, Fit::Stretch, {}, pageOf(file()));
    if (m_guise == Card)
        return part()->art().sliced(file(), size(), pixels, pageOf(file()));
    if (m_guise == Ribbon)
        return part()->art().picture(file(), pixels, Fit::Contain, {}, pageOf(file()));
    if (part()->number("frame_columns") * part()->number("frame_rows") > 1) {
        const std::string fit = part()->text("fit");
        return part()->art().sheetPicture(part()->part().properties, m_frame, pixels,
                                          fit == "contain" ? Fit::Contain
                                          : fit == "cover" ? Fit::Cover
                                                           : Fit::Stretch);
    }
    return part()->art().fitted(file(), part()->part(), size(), pixels, pageOf(file()));
}

/// For the window round a backdrop that cannot grow.
QImage Plate::surround(QSize pixels) const
{
    // Most of it is a blur, so it is made small and quickly.
    const QSize small = pixels.scaled(pixels.boundedTo({1280, 1280}), Qt::KeepAspectRatio).expandedTo({1, 1});
    const QRect place =
        QTransform::fromScale(small.width() / width(), small.height() / height()).mapRect(m_place).toRect();
    const QRect seen = place & QRect({}, small);
    if (!part()->art().theme().file(file()) || seen.isEmpty())
        return {};
    QImage picture = blankImage(seen.size());
    QPainter(&picture).drawImage(
        place.translated(-seen.topLeft()),
        part()->art().fitted(file(), part()->part(), m_place.size(), place.size().boundedTo(2 * small), stillPage));
    return continuedOutwards(picture, seen.topLeft(), small)
        .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// A picture takes the place of the fill and the border, except that a button without one for its state is tinted.
bool Plate::isPictureAlone() const
{
    const bool lacksOwn = (m_guise == ButtonOn || m_guise == ButtonDisabled) && file() == part()->text("image");
    return !file().empty() && !lacksOwn;
}

QImage Plate::picture(QSize pixels)
{
    if (m_guise == Surround)
        return surround(pixels);
    if (isPictureAlone())
        return fitted(pixels);
    const bool isEmpty = m_guise == Ribbon
                         || (m_guise == Card && part()->text("card").empty() && part()->text("card_border").empty())
                         || (m_guise == Plain && part()->text("fill").empty() && part()->text("border").empty());
    return isEmpty ? QImage() : DrawnItem::picture(pixels);
}

QBrush Plate::fill() const
{
    QColor colour = part()->colour(m_guise == ButtonOn ? TextKey("fill_on") : TextKey("fill"));
    if (m_guise == ButtonDisabled)
        colour = part()->text("fill_disabled").empty()
                     ? QColor::fromHsv(colour.hue(), colour.saturation() / 2, colour.value() * 2 / 5, colour.alpha())
                     : part()->colour("fill_disabled");
    const bool fades = !part()->text("fill_end").empty();
    const QColor end = fades ? part()->colour("fill_end") : colour;
    QLinearGradient gradient(0, 0, 0, height());
    if (m_guise == Drum)
        gradient.setStops({{0, end}, {0.3, colour}, {0.7, colour}, {1, end}});
    else if (m_guise == Plain || m_guise == Glowing || (fades && m_guise == ButtonOff))
        gradient.setStops({{0, colour}, {1, end}});
    else
        gradient.setStops(
            {{0, colour.lighter(135)}, {0.47, colour}, {0.53, colour.darker(112)}, {1, colour.darker(140)}});
    return gradient;
}

void Plate::drawShape(QPainter &painter)
{
    const QColor border = faded(part()->colour("border"), m_guise == ButtonDisabled ? 0.4F : 1);
    const double thickness = border.alpha() > 0 ? part()->number("border_width") : 0;
    const double inset = thickness * (m_guise == Glowing ? 1.5 : 0.5);
    const QRectF shape = boundingRect().adjusted(inset, inset, -inset, -inset);
    const double radius = std::min(part()->number("radius"), std::min(shape.width(), shape.height()) / 2);
    if (m_guise == Glowing) {
        for (const double spread : {3.0, 2.3, 1.6}) {
            painter.setPen(QPen(faded(border, 0.2F), thickness * spread));
            painter.drawRoundedRect(shape, radius, radius);
        }
    }
    painter.setBrush(fill());
    painter.setPen(thickness > 0 ? QPen(border, m_guise == Glowing ? thickness * 0.7 : thickness) : QPen(Qt::NoPen));
    painter.drawRoundedRect(shape, radius, radius);
}

void Plate::drawShade(QPainter &painter)
{
    if (m_guise == DrumShadow) {
        const QColor shade = faded(Qt::black, float(part()->number("shadow")));
        QLinearGradient gradient(0, 0, 0, height());
        gradient.setStops({{0, shade},
                           {0.07, faded(shade, 0.35F)},
                           {0.18, Qt::transparent},
                           {0.82, Qt::transparent},
                           {0.93, faded(shade, 0.35F)},
                           {1, shade}});
        painter.setPen(Qt::NoPen);
        painter.setBrush(gradient);
        painter.drawRoundedRect(boundingRect(), part()->number("radius"), part()->number("radius"));
        return;
    }
    const QColor light = part()->colour("underlight");
    QRadialGradient gradient(0.5, 0.5, 0.62);
    gradient.setCoordinateMode(QGradient::ObjectMode);
    gradient.setStops({{0, faded(light.lighter(130), 0.95F)}, {0.6, faded(light, 0.6F)}, {1, faded(light, 0.1F)}});
    painter.fillRect(boundingRect(), gradient);
}

void Plate::drawCard(QPainter &painter)
{
    painter.setPen(QPen(part()->colour("card_border"), 2));
    painter.setBrush(part()->colour("card"));
    painter.drawRoundedRect(boundingRect().adjusted(1, 1, -1, -1), 14, 14);
}

void Plate::draw(QPainter &painter)
{
    if (m_guise == DrumShadow || m_guise == Underlight) {
        drawShade(painter);
    } else if (m_guise == Card) {
        drawCard(painter);
    } else if (file().empty()) {
        drawShape(painter);
    } else {
        painter.drawImage(boundingRect(), fitted(pixelSize(painter, size())));
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.fillRect(boundingRect(),
                         m_guise == ButtonOn ? faded(part()->colour("fill_on"), 0.55F) : QColor(0, 0, 0, 150));
    }
}

} // namespace rw
