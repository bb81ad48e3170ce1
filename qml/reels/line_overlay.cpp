#include "qml/reels/line_overlay.h"

#include <QPainter>

namespace rw {

QColor lineColour(int line)
{
    return QColor::fromHsv((195 + line * 137) % 360, 190, 255);
}

void LineOverlay::setBoard(Board *board)
{
    m_board = board;
    if (board)
        connect(board, &Board::linesChanged, this, &DrawnItem::redrawn);
    emit redrawn();
}

QImage LineOverlay::picture(QSize pixels)
{
    return m_board && !m_board->lines().empty() ? DrawnItem::picture(pixels) : QImage();
}

void LineOverlay::draw(QPainter &painter)
{
    const std::vector<int> &lines = m_board->lines();
    const std::string pattern = part()->text("line_images");
    // Lines that are shown together fan out a little, so that shared stretches stay apart.
    const double fan =
        std::min(part()->number("line_width") * 1.3, m_board->cellSize(0).height() * 0.5 / double(lines.size()));
    for (size_t index = 0; index < lines.size(); ++index) {
        const std::string file = fileInSet(pattern, std::to_string(lines[index] + 1));
        if (!part()->art().theme().file(file)) {
            drawLine(painter, lines[index], (double(index) - double(lines.size() - 1) / 2) * fan);
            continue;
        }
        painter.save();
        painter.translate(part()->rect().center());
        painter.rotate(part()->rotation());
        drawFile(painter, part()->rect().translated(-part()->rect().center()), file, Fit::Stretch);
        painter.restore();
    }
}

void LineOverlay::drawLine(QPainter &painter, int line, double shift)
{
    QPolygonF points = m_board->linePoints(line).translated(0, shift);
    if (points.isEmpty())
        return;
    const double reach = m_board->cellSize(0).width() / 2;
    points.prepend(points.first() - QPointF(reach, 0));
    points.append(points.last() + QPointF(reach, 0));

    const QColor colour = part()->text("line_colour").empty() ? lineColour(line) : part()->colour("line_colour");
    const double thickness = part()->number("line_width");
    const std::pair<QColor, double> strokes[] = {{QColor(0, 0, 0, 170), 1.6}, {colour, 1}, {colour.lighter(160), 0.3}};
    for (const auto &[ink, share] : strokes) {
        painter.setPen(QPen(ink, thickness * share, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(points);
    }
    const double radius = std::min(thickness * 2.6, reach);
    painter.setPen(QPen(QColor(0, 0, 0, 200), 2));
    painter.setBrush(colour);
    painter.drawEllipse(points.first(), radius, radius);
    drawLettering(painter, QRectF(points.first() - QPointF(radius, radius) * 0.75, QSizeF(radius, radius) * 1.5),
                  QString::number(line + 1), {part()->art().font({}), Qt::black});
}

} // namespace rw
