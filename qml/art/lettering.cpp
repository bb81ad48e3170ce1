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
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    double widest = 1;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const double width = metrics.horizontalAdvance(lines[index]);
        widest = std::max(widest, width);
        path.addText(-anchor * width, capitals / 2 + (double(index) - double(lines.size() - 1) / 2) * step, font,
                     lines[index]);
    }

    const double outline = lettering.outline.alpha() > 0 ? lettering.outlineWidth : 0;
    const QRectF inner = box.adjusted(outline, outline / 2, -outline, -outline / 2);
    const double height = std::max(step, capitals * 1.3) * double(lines.size());
    const double scale = std::min(
        {lettering.size > 0 ? lettering.size / shapingSize : 1e9, inner.width() / widest, inner.height() / height});
    if (scale <= 0)
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(inner.left() + anchor * inner.width(), inner.center().y());
    painter.scale(scale, scale);
    if (outline > 0)
        painter.strokePath(path,
                           QPen(lettering.outline, 2 * outline / scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(path, lettering.colour);
    painter.restore();
}

} // namespace rw
