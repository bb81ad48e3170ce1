#pragma once

#include "editor/charts/chart.h"

namespace rw {

/// A line, or with `highs` a band from `values` up to those. Each has a value for every x.
struct ChartSeries {
    QString name;
    ChartTone tone = ChartTone::Main;
    std::vector<double> values;
    std::vector<double> highs;
    bool dashed = false;
};

struct LinePlot {
    /// Rising from 0 or more.
    std::vector<double> xs;
    QString xTitle;
    /// Later ones are drawn over earlier ones.
    std::vector<ChartSeries> series;
    bool inPercent = false;
    bool fromZero = false;
    /// For each x, what is shown when it is pointed at.
    QStringList texts;
};

/// Lines and bands over one pair of axes, under a legend.
class LineChart : public Chart
{
    Q_OBJECT

public:
    LineChart(const QString &name, const QString &title);

    void setPlot(LinePlot plot);
    const LinePlot &plot() const { return m_plot; }
    QSize minimumSizeHint() const override;

private:
    /// Where things go at the present size.
    struct Frame {
        QRectF area;
        ChartAxis x;
        ChartAxis y;
        QPointF at(double xValue, double yValue) const;
    };

    void draw(QPainter &painter, const QRect &exposed) const override;
    int itemAt(const QPoint &point) const override;
    QRect itemRect(int item) const override;
    Frame frame() const;
    QString yLabel(const ChartAxis &axis, double mark) const;
    /// Each series' place in the legend, which wraps.
    std::vector<QRect> legendRects() const;
    void drawAxes(QPainter &painter, const Frame &frame) const;
    void drawSeries(QPainter &painter, const Frame &frame, size_t index, const QRect &legend) const;

    LinePlot m_plot;
};

} // namespace rw
