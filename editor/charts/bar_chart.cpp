#include "editor/charts/bar_chart.h"

#include "editor/widgets/number_text.h"

#include <QPainter>

namespace rw {
namespace {

constexpr int barGap = 8;

} // namespace

BarChart::BarChart(const QString &name, const QString &title)
    : Chart(name, title)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void BarChart::setBars(std::vector<ChartBar> bars)
{
    m_bars = std::move(bars);
    m_labelWidth = m_valueWidth = m_indent = 0;
    m_largest = 0;
    QStringList texts;
    for (const ChartBar &bar : m_bars) {
        m_labelWidth = std::max(m_labelWidth, fontMetrics().horizontalAdvance(bar.label) + 2);
        m_valueWidth = std::max(m_valueWidth, fontMetrics().horizontalAdvance(bar.valueText));
        m_indent = bar.picture.isNull() ? m_indent : pictureSide + 4;
        m_largest = std::max(m_largest, bar.value);
        texts << (QStringList(bar.label.simplified()) + bar.details).join('\n');
    }
    setItems(texts);
}

int BarChart::rowHeight() const
{
    return std::max(fontMetrics().height() + 5, m_indent);
}

QSize BarChart::sizeHint() const
{
    // The last row is the axis, and a hover text needs the height of a few.
    return {200, std::max(int(m_bars.size()) + 1, 5) * rowHeight()};
}

QRect BarChart::itemRect(int item) const
{
    return {0, item * rowHeight(), width(), rowHeight()};
}

int BarChart::itemAt(const QPoint &point) const
{
    return point.y() / rowHeight() < std::ssize(m_bars) ? point.y() / rowHeight() : -1;
}

void BarChart::draw(QPainter &painter, const QRect &exposed) const
{
    const int left = std::min(m_indent + m_labelWidth, width() * 2 / 5) + barGap;
    const int span = std::max(width() - left - m_valueWidth - barGap, 1);
    const int count = int(m_bars.size());
    const ChartAxis axis = ChartAxis::around(0, m_largest, std::clamp(span / 55, 1, 6));
    if (hovered() >= 0)
        painter.fillRect(itemRect(hovered()), palette().button());

    painter.setFont(smallFont());
    for (const double mark : axis.marks()) {
        const int x = left + qRound(axis.place(mark) * span);
        painter.fillRect(x, 0, 1, count * rowHeight(), palette().mid());
        painter.setPen(chartColour(ChartTone::Quiet));
        painter.drawText(QRect(x - 50, count * rowHeight(), 100, rowHeight()), Qt::AlignCenter,
                         percentText(mark, axis.decimals(100)));
    }

    painter.setFont(font());
    for (int item = std::max(exposed.top(), 0) / rowHeight(); item < count && item * rowHeight() <= exposed.bottom();
         ++item) {
        const ChartBar &bar = m_bars[size_t(item)];
        const QRect row = itemRect(item);
        if (!bar.picture.isNull())
            painter.drawPixmap(0, row.top() + (row.height() - pictureSide) / 2, bar.picture);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(row.adjusted(m_indent, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(bar.label, Qt::ElideRight, left - barGap - m_indent));
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, bar.valueText);
        if (bar.value <= 0)
            continue;
        painter.setPen(Qt::NoPen);
        painter.setBrush(chartColour(bar.tone));
        painter.drawRoundedRect(QRectF(left, row.center().y() - 5, std::max(axis.place(bar.value) * span, 2.0), 12), 2,
                                2);
    }
}

} // namespace rw
