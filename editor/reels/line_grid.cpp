#include "editor/reels/line_grid.h"

#include "core/machine/limits.h"
#include "qml/reels/line_overlay.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace rw {
namespace {

int rowsOf(const Machine &machine, int reel)
{
    return std::clamp(machine.rows[size_t(reel)], 1, limits::rows);
}

QRectF cellIn(const QRectF &area, const Machine &machine, int reel, int row)
{
    const double reels = double(machine.rows.size()),
                 tallest = std::clamp(std::ranges::max(machine.rows), 1, limits::rows);
    const double height = std::min(area.height() / tallest, area.width() / reels),
                 width = std::min(area.width() / reels, height * 1.4);
    return {area.center().x() + (reel - reels / 2) * width,
            area.center().y() + (row - rowsOf(machine, reel) / 2.0) * height, width, height};
}

} // namespace

void drawLine(QPainter &painter, const QRectF &area, const Machine &machine, int index)
{
    const Line line = index >= 0 && index < std::ssize(machine.lines) ? machine.lines[size_t(index)] : Line();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    QPolygonF points;
    double side = 0;
    for (int reel = 0; reel < std::ssize(machine.rows); ++reel) {
        for (int row = 0; row < rowsOf(machine, reel); ++row) {
            const QRectF cell = cellIn(area, machine, reel, row);
            const bool onLine = reel < std::ssize(line) && line[size_t(reel)] == row;
            side = cell.height();
            painter.setBrush(onLine ? lineColour(index).darker(170) : QApplication::palette().mid().color());
            painter.drawRoundedRect(cell.adjusted(side / 16, side / 16, -side / 16, -side / 16), side / 8, side / 8);
            if (onLine)
                points << cell.center();
        }
    }
    painter.setPen(
        QPen(lineColour(std::max(index, 0)), std::max(2.0, side / 10), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
}

LineEditor::LineEditor(Document &document)
    : m_document(document)
{
    setObjectName("lineEditor");
    setFixedHeight(210);
    setCursor(Qt::PointingHandCursor);
}

void LineEditor::showLine(int index)
{
    m_index = index;
    update();
}

QRectF LineEditor::cellRect(int reel, int row) const
{
    return cellIn(rect().adjusted(10, 10, -10, -10), m_document.machine(), reel, row);
}

void LineEditor::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    drawLine(painter, rect().adjusted(10, 10, -10, -10), m_document.machine(), m_index);
}

void LineEditor::mousePressEvent(QMouseEvent *event)
{
    m_gesture = newGesture();
    mouseMoveEvent(event);
}

void LineEditor::mouseMoveEvent(QMouseEvent *event)
{
    const Machine &machine = m_document.machine();
    if (m_index < 0 || m_index >= std::ssize(machine.lines))
        return;
    for (int reel = 0; reel < std::ssize(machine.rows); ++reel) {
        for (int row = 0; row < rowsOf(machine, reel); ++row) {
            if (!cellRect(reel, row).contains(event->position()))
                continue;
            m_document.editMachine({tr("Change a line"), m_gesture}, [&](Machine &edited) {
                edited.lines[size_t(m_index)].resize(edited.rows.size());
                edited.lines[size_t(m_index)][size_t(reel)] = row;
            });
            return;
        }
    }
}

} // namespace rw
