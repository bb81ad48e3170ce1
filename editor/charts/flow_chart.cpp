#include "editor/charts/flow_chart.h"

#include <QPainter>
#include <QPainterPath>

#include <set>

namespace rw {
namespace {

constexpr int flowGap = 10;
constexpr int flowPad = 8;
constexpr int widestLane = 12;
constexpr int mostGutter = 84;

} // namespace

FlowChart::FlowChart(const QString &name, const QString &title)
    : Chart(name, title)
{
}

int FlowChart::headHeight() const
{
    return fontMetrics().height() + 2 * flowPad + 4;
}

void FlowChart::setBoxes(std::vector<FlowBox> boxes)
{
    m_boxes = std::move(boxes);
    m_tops = {0};
    std::set<int> sources;
    QStringList texts;
    for (const FlowBox &box : m_boxes) {
        QStringList lines{box.title, box.valueText};
        for (const FlowArrow &arrow : box.arrows) {
            sources.insert(arrow.from);
            lines << arrow.text;
        }
        texts << lines.join('\n');
        m_tops.push_back(m_tops.back() + headHeight() + int(box.arrows.size()) * (fontMetrics().height() + 3) + 4
                         + flowGap);
    }
    m_lanes.assign(sources.rbegin(), sources.rend());
    setFixedHeight(m_tops.back());
    setItems(texts);
    update();
}

QRect FlowChart::itemRect(int item) const
{
    const int gutter = m_lanes.empty() ? 0 : std::min(mostGutter, int(m_lanes.size()) * widestLane) + widestLane;
    return {gutter, m_tops[size_t(item)], width() - gutter, m_tops[size_t(item) + 1] - m_tops[size_t(item)] - flowGap};
}

QRect FlowChart::lineRect(int box, int line) const
{
    const QRect whole = itemRect(box);
    const int height = fontMetrics().height() + 3;
    return {whole.left() + flowPad, whole.top() + headHeight() + line * height, whole.width() - 2 * flowPad, height};
}

int FlowChart::itemAt(const QPoint &point) const
{
    for (int index = 0; index < std::ssize(m_boxes); ++index) {
        if (itemRect(index).contains(point))
            return index;
    }
    return -1;
}

void FlowChart::draw(QPainter &painter, const QRect & /*exposed*/) const
{
    for (int index = 0; index < std::ssize(m_boxes); ++index) {
        drawBox(painter, index);
        for (int line = 0; line < std::ssize(m_boxes[size_t(index)].arrows); ++line)
            drawArrow(painter, index, line);
    }
}

void FlowChart::drawBox(QPainter &painter, int index) const
{
    const FlowBox &box = m_boxes[size_t(index)];
    const QRect whole = itemRect(index);
    painter.setPen(chartColour(box.tone));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(whole).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    const QRect head(whole.left() + flowPad, whole.top() + flowPad - 2, whole.width() - 2 * flowPad,
                     fontMetrics().height());
    QFont bold = font();
    bold.setBold(true);
    const QFontMetrics metrics(bold);
    painter.setFont(bold);
    painter.drawText(head, Qt::AlignRight, box.valueText);
    painter.setPen(palette().text().color());
    painter.drawText(head, Qt::AlignLeft,
                     metrics.elidedText(box.title, Qt::ElideRight,
                                        head.width() - metrics.horizontalAdvance(box.valueText) - flowPad));
    const QRectF bar(head.left(), head.bottom() + 5, head.width(), 4);
    painter.fillRect(bar, palette().button());
    painter.fillRect(bar.adjusted(0, 0, -bar.width() * (1 - std::clamp(box.share, 0.0, 1.0)), 0),
                     chartColour(box.tone));
}

void FlowChart::drawArrow(QPainter &painter, int to, int line) const
{
    const FlowArrow &arrow = m_boxes[size_t(to)].arrows[size_t(line)];
    const QRect text = lineRect(to, line);
    painter.setFont(smallFont());
    painter.setPen(palette().text().color());
    painter.drawText(text, Qt::AlignVCenter,
                     QFontMetrics(smallFont()).elidedText(arrow.text, Qt::ElideMiddle, text.width()));

    const double edge = itemRect(to).left(), spacing = (edge - widestLane) / double(m_lanes.size());
    const double lane =
        edge - widestLane + 2 - spacing * (double(std::ranges::find(m_lanes, arrow.from) - m_lanes.begin()) + 0.6);
    const double start = itemRect(arrow.from).top() + headHeight() / 2.0 - 3, end = text.center().y() + 1;
    const double bend = end > start ? 5 : -5;
    QPainterPath path({edge, start});
    path.lineTo(lane + 5, start);
    path.quadTo(lane, start, lane, start + bend);
    path.lineTo(lane, end - bend);
    path.quadTo(lane, end, lane + 5, end);
    path.lineTo(edge - 4, end);
    const QColor colour = chartColour(m_boxes[size_t(arrow.from)].tone);
    painter.strokePath(path, QPen(colour, 1.6));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{QPointF(edge, end), QPointF(edge - 7, end - 4), QPointF(edge - 7, end + 4)});
}

} // namespace rw
