#include "editor/exchange/layout_guide.h"

#include "qml/art/art.h"
#include "qml/art/lettering.h"
#include "qml/art/words.h"

#include <QPainter>

namespace rw {

QImage layoutGuide(const Machine &machine, const Layout &layout)
{
    QImage image = blankImage(QSizeF(layout.width, layout.height).toSize());
    QPainter painter(&image);
    const QColor ink(0, 150, 255);
    for (const Part &part : layout.parts) {
        const std::string screen = part.properties.text("screen", "always");
        const bool holdsOthers =
            part.kind == PartKind::Reels || part.kind == PartKind::ButtonRow || part.kind == PartKind::Lines;
        if (!part.hasPlace() || holdsOthers || part.kind == PartKind::Emitter || part.properties.flag("hidden")
            || (screen != "always" && screen != "game" && screen != "free_spins"))
            continue;
        const QRectF rect = toQRect(part.rect());
        const QRectF local = rect.translated(-rect.center()).adjusted(0, 0, -1, -1);
        painter.setTransform(
            QTransform::fromTranslate(rect.center().x(), rect.center().y()).rotate(part.properties.number("rotation")));
        painter.setPen(ink);
        painter.setBrush(part.kind == PartKind::Image ? QBrush() : QColor(0, 150, 255, 40));
        painter.drawRect(local);
        const int rows = part.kind == PartKind::Reel && part.argument < std::ssize(machine.rows)
                             ? std::min(machine.rows[size_t(part.argument)], 12)
                             : 1;
        for (int row = 1; row < rows; ++row)
            painter.drawLine(QLineF(local.topLeft(), local.topRight()).translated(0, rect.height() * row / rows));
        if (part.parent.empty() || part.kind != PartKind::Text) {
            const QString label =
                QString("%1\n%2 × %3")
                    .arg(qs(part.name), QString::number(qRound(rect.width())), QString::number(qRound(rect.height())));
            const double top =
                part.kind == PartKind::Image ? local.top() : local.bottom() - std::min(32.0, local.height());
            drawLettering(painter, {local.left() + 3, top, local.width() - 6, std::min(32.0, local.height())}, label,
                          {QFont(), Qt::white, Qt::black, 1, 12, Qt::AlignLeft});
        }
    }
    return image;
}

} // namespace rw
