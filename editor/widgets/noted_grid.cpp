#include "editor/widgets/noted_grid.h"

#include "editor/widgets/appearance.h"

#include <QHeaderView>
#include <QPaintEvent>
#include <QPainter>

namespace rw {
namespace {

constexpr int margin = 3;

} // namespace

NotedGrid::NotedGrid(const QString &name, int noteLines)
    : Grid(name)
{
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + noteLines * QFontMetrics(noteFont()).height()
                                            + margin);
}

QFont NotedGrid::noteFont() const
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.82);
    return small;
}

int NotedGrid::noteWidth(const QString &note) const
{
    return QFontMetrics(noteFont()).horizontalAdvance(note) + margin;
}

void NotedGrid::paintEvent(QPaintEvent *event)
{
    Grid::paintEvent(event);
    QPainter painter(viewport());
    painter.setFont(noteFont());
    const QRect exposed = event->rect();
    for (int row = rowAt(exposed.top());
         row >= 0 && row < model()->rowCount() && rowViewportPosition(row) <= exposed.bottom(); ++row) {
        for (int column = 0; column < model()->columnCount(); ++column) {
            const QModelIndex index = model()->index(row, column);
            const QRect room = visualRect(index).adjusted(0, fontMetrics().height(), -margin, 0);
            if (!room.intersects(exposed))
                continue;
            painter.setPen(selectionModel()->isSelected(index) ? palette().color(QPalette::HighlightedText)
                                                               : quietColour());
            painter.drawText(room, Qt::AlignRight | Qt::AlignTop, notes(row, column).join('\n'));
        }
    }
}

} // namespace rw
