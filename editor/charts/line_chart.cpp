#include "editor/charts/line_chart.h"

#include "editor/widgets/number_text.h"

#include <QLocale>
#include <QPainter>

#include <cmath>

namespace rw {
namespace {

constexpr int swatchWidth = 14;
constexpr int labelGap = 5;

} // namespace

LineChart::LineChart(const QString &name, const QString &title)
    : Chart(name, title)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMaximumHeight(420);
}

void LineChart::setPlot(LinePlot plot)
{
    m_plot = std::move(plot);
    setItems(m_plot.texts);
}

QSize LineChart::minimumSizeHint() const
{
    return {180, 12 * fontMetrics().height()};
}

QPointF LineChart::Frame::at(double xValue, double yValue) const
{
    return {area.left() + x.place(xValue) * area.width(), area.bottom() - y.place(yValue) * area.height()};
}

QString LineChart::yLabel(const ChartAxis &axis, double mark) const
{
    if (m_plot.inPercent)
        return percentText(mark, axis.decimals(100));
    return axis.most >= 1e5 && axis.step * 100 >= axis.most ? briefNumber(mark)
                                                            : QLocale().toString(mark, 'f', axis.decimals());
}

std::vector<QRect> LineChart::legendRects() const
{
    const QFontMetrics metrics(smallFont());
    std::vector<QRect> rects;
    QPoint next;
    for (const ChartSeries &series : m_plot.series) {
        const int length = swatchWidth + labelGap + metrics.horizontalAdvance(series.name) + 1;
        if (next.x() > 0 && next.x() + length > width())
            next = {0, next.y() + metrics.height() + 2};
        rects.emplace_back(next, QSize(length, metrics.height()));
        next.rx() += length + 2 * labelGap;
    }
    return rects;
}

LineChart::Frame LineChart::frame() const
{
    double low = m_plot.fromZero ? 0 : INFINITY;
    double high = 0;
    for (const ChartSeries &series : m_plot.series) {
        low = std::min(low, std::ranges::min(series.values));
        high = std::max(high, std::ranges::max(series.highs.empty() ? series.values : series.highs));
    }
    const QFontMetrics metrics(smallFont());
    Frame made;
    made.area.setTop(legendRects().back().bottom() + metrics.height());
    made.area.setBottom(height() - 2 * metrics.height() - labelGap);
    made.y = ChartAxis::around(low, high, std::clamp(int(made.area.height()) / 36, 2, 8));
    made.area.setLeft(0);
    for (const double mark : made.y.marks())
        made.area.setLeft(
            std::max<double>(made.area.left(), metrics.horizontalAdvance(yLabel(made.y, mark)) + labelGap + 2));
    made.area.setRight(width() - metrics.horizontalAdvance(briefNumber(m_plot.xs.back())) / 2.0 - 2);
    const double marks = std::min(made.area.width() / 55, m_plot.xs.back());
    made.x = ChartAxis::around(0, m_plot.xs.back(), int(marks));
    made.x.most = m_plot.xs.back();
    return made;
}

int LineChart::itemAt(const QPoint &point) const
{
    const Frame now = frame();
    const auto distance = [&](double x) { return std::abs(now.at(x, 0).x() - point.x()); };
    return int(std::ranges::min_element(m_plot.xs, {}, distance) - m_plot.xs.begin());
}

QRect LineChart::itemRect(int item) const
{
    const Frame now = frame();
    return {qRound(now.at(m_plot.xs[size_t(item)], 0).x()), qRound(now.area.top()), 1, qRound(now.area.height())};
}

void LineChart::drawAxes(QPainter &painter, const Frame &frame) const
{
    const int line = painter.fontMetrics().height();
    const QRect area = frame.area.toRect();
    painter.fillRect(area, palette().base());
    painter.setPen(chartColour(ChartTone::Quiet));
    for (const double mark : frame.y.marks()) {
        const int y = qRound(frame.at(0, mark).y());
        painter.fillRect(area.left(), y, area.width(), 1, palette().mid());
        painter.drawText(QRect(0, y - line, area.left() - labelGap, 2 * line), Qt::AlignRight | Qt::AlignVCenter,
                         yLabel(frame.y, mark));
    }
    for (const double mark : frame.x.marks()) {
        const int x = qRound(frame.at(mark, 0).x());
        painter.fillRect(x, area.bottom() + 1, 1, 4, palette().mid());
        painter.drawText(QRect(x - 50, area.bottom() + labelGap, 100, line), Qt::AlignCenter, briefNumber(mark));
    }
    painter.drawText(QRect(area.left(), height() - line, area.width(), line), Qt::AlignCenter, m_plot.xTitle);
}

void LineChart::drawSeries(QPainter &painter, const Frame &frame, size_t index, const QRect &legend) const
{
    const ChartSeries &series = m_plot.series[index];
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(legend, Qt::AlignRight, series.name);
    const QRectF swatch(legend.left(), legend.center().y() - 4, swatchWidth, 10);
    QPolygonF points;
    for (size_t item = 0; item < m_plot.xs.size(); ++item)
        points << frame.at(m_plot.xs[item], series.values[item]);
    QColor colour = chartColour(series.tone);
    if (series.highs.empty()) {
        painter.setPen(QPen(colour, series.dashed ? 1.4 : 2, series.dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap,
                            Qt::RoundJoin));
        painter.drawPolyline(points);
        painter.drawLine(QLineF(swatch.left(), swatch.center().y(), swatch.right(), swatch.center().y()));
        painter.setPen(palette().color(QPalette::Base));
        painter.setBrush(colour);
        if (hovered() >= 0 && !series.dashed)
            painter.drawEllipse(points[hovered()], 4, 4);
        return;
    }
    for (size_t item = m_plot.xs.size(); item-- > 0;)
        points << frame.at(m_plot.xs[item], series.highs[item]);
    colour.setAlphaF(0.25F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(points);
    // Bands come first and lie one inside another, so the swatch is as deep as the band looks.
    for (size_t layer = 0; layer <= index; ++layer)
        painter.drawRect(swatch);
}

void LineChart::draw(QPainter &painter, const QRect & /*exposed*/) const
{
    const Frame now = frame();
    const std::vector<QRect> legend = legendRects();
    painter.setFont(smallFont());
    drawAxes(painter, now);
    if (hovered() >= 0)
        painter.fillRect(itemRect(hovered()), chartColour(ChartTone::Quiet));
    for (size_t index = 0; index < m_plot.series.size(); ++index)
        drawSeries(painter, now, index, legend[index]);
}

} // namespace rw
