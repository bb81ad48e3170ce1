#include "qml/art/lettering.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

namespace rw {
namespace {

/// Text is shaped at this size and scaled, so that it is the same at every zoom.
constexpr int shapingSize = 100;
constexpr double lineSpacing = 1.15;
constexpr qsizetype longestText = 2000;

QFont shapingFont(QFont font)
{
    font.setPixelSize(shapingSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// One line at the shaping size.
struct ShapedLine {
    QPainterPath path;
    /// From the glyph sheet, and where to.
    std::vector<std::pair<QRect, QRectF>> pictures;
    double width = 0;
};

/// Centred up and down on `middle`, with the share `anchor` of its width to the left of x = 0.
ShapedLine shaped(const QString &text, const Lettering &lettering, const QFont &font, double capitals, double anchor,
                  double middle)
{
    const QFontMetricsF metrics(font);
    ShapedLine line;
    line.path.setFillRule(Qt::WindingFill);
    if (!lettering.sheet) {
        line.width = metrics.horizontalAdvance(text);
        line.path.addText(-anchor * line.width, capitals / 2 + middle, font, text);
        return line;
    }
    constexpr double height = shapingSize * lineSpacing;
    for (const char32_t character : text.toUcs4()) {
        line.width += line.width > 0 ? lettering.spacing * height : 0;
        if (const QRect source = lettering.sheet->find(character); !source.isEmpty()) {
            line.pictures.emplace_back(
                source, QRectF(line.width, middle - height / 2, height * source.width() / source.height(), height));
            line.width = line.pictures.back().second.right();
        } else {
            const QString letter = QString::fromUcs4(&character, 1);
            line.path.addText(line.width, capitals / 2 + middle, font, letter);
            line.width += metrics.horizontalAdvance(letter);
        }
    }
    line.path.translate(-anchor * line.width, 0);
    for (auto &[source, target] : line.pictures)
        target.translate(-anchor * line.width, 0);
    return line;
}

void drawPictures(QPainter &painter, const ShapedLine &line, const GlyphSheet &sheet, const QColor &tint = {})
{
    const double zoom = std::hypot(painter.worldTransform().m11(), painter.worldTransform().m12());
    for (const auto &[source, target] : line.pictures) {
        // QPainter samples too few pixels for shrinking.
        const QSize pixels = (target.size() * zoom).toSize().boundedTo(source.size()).expandedTo({1, 1});
        QImage glyph = sheet.picture().copy(source).scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        if (tint.isValid()) {
            QPainter over(&glyph);
            over.setCompositionMode(QPainter::CompositionMode_SourceIn);
            over.fillRect(glyph.rect(), tint);
        }
        painter.drawImage(target, glyph);
    }
}

QBrush inkOf(const Lettering &lettering, double middle, double capitals)
{
    if (!lettering.colourEnd.isValid())
        return lettering.colour;
    QLinearGradient gradient(0, middle - capitals / 2, 0, middle + capitals / 2);
    gradient.setStops({{0, lettering.colour}, {1, lettering.colourEnd}});
    return gradient;
}

} // namespace

double letteringWidth(const QString &text, const QFont &font, double size)
{
    return QFontMetricsF(shapingFont(font)).horizontalAdvance(text) * size / shapingSize;
}

QStringList wrapped(const QString &text, const QFont &font, double size, double width)
{
    QStringList lines;
    for (const QString &word : text.split(' ', Qt::SkipEmptyParts)) {
        if (lines.isEmpty() || letteringWidth(lines.last() + ' ' + word, font, size) > width)
            lines << word;
        else
            lines.last() += ' ' + word;
    }
    return lines;
}

void drawLettering(QPainter &painter, const QRectF &box, const QString &text, const Lettering &lettering)
{
    const QFont font = shapingFont(lettering.font);
    const QFontMetricsF metrics(font);
    const QStringList lines = text.left(longestText).split('\n');
    const double anchor = lettering.align & Qt::AlignLeft ? 0 : lettering.align & Qt::AlignRight ? 1 : 0.5;
    const double step = shapingSize * lineSpacing;
    const double capitals = metrics.tightBoundingRect("8").height();
    std::vector<ShapedLine> shapes;
    const auto middleOf = [&](size_t index) { return (double(index) - double(lines.size() - 1) / 2) * step; };
    double widest = 1;
    for (const QString &each : lines) {
        shapes.push_back(shaped(each, lettering, font, capitals, anchor, middleOf(shapes.size())));
        widest = std::max(widest, shapes.back().width);
    }

    const double outline = lettering.outline.alpha() > 0 ? lettering.outlineWidth : 0;
    const QPointF cast = lettering.shadow.alpha() > 0 ? lettering.shadowOffset : QPointF();
    const QRectF inner = box.adjusted(outline - std::min(cast.x(), 0.0), outline / 2 - std::min(cast.y(), 0.0),
                                      -outline - std::max(cast.x(), 0.0), -outline / 2 - std::max(cast.y(), 0.0));
    const double height = std::max(step, capitals * 1.3) * double(lines.size());
    const double scale = std::min(
        {lettering.size > 0 ? lettering.size / shapingSize : 1e9, inner.width() / widest, inner.height() / height});
    if (scale <= 0)
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(inner.left() + anchor * inner.width(), inner.center().y());
    painter.scale(scale, scale);
    const QPen pen(lettering.outline, 2 * outline / scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    for (size_t index = 0; lettering.shadow.alpha() > 0 && index < shapes.size(); ++index) {
        painter.translate(cast / scale);
        if (outline > 0)
            painter.fillPath(QPainterPathStroker(pen).createStroke(shapes[index].path), lettering.shadow);
        painter.fillPath(shapes[index].path, lettering.shadow);
        if (lettering.sheet)
            drawPictures(painter, shapes[index], *lettering.sheet, lettering.shadow);
        painter.translate(-cast / scale);
    }
    for (size_t index = 0; outline > 0 && index < shapes.size(); ++index)
        painter.strokePath(shapes[index].path, pen);
    for (size_t index = 0; index < shapes.size(); ++index)
        painter.fillPath(shapes[index].path, inkOf(lettering, middleOf(index), capitals));
    painter.setOpacity(painter.opacity() * lettering.colour.alphaF());
    for (size_t index = 0; lettering.sheet && index < shapes.size(); ++index)
        drawPictures(painter, shapes[index], *lettering.sheet);
    painter.restore();
}

} // namespace rw
