#pragma once

#include "editor/charts/chart.h"

namespace rw {

struct ChartBar {
    QString label;
    /// A fraction, on an axis of percentages.
    double value = 0;
    QString valueText;
    /// Lines to show under the label when it is pointed at.
    QStringList details;
    ChartTone tone = ChartTone::Main;
    QPixmap picture;
};

/// A row for each bar, with its label to the left and its value to the right.
class BarChart : public Chart
{
    Q_OBJECT

public:
    static constexpr int pictureSide = 20;

    BarChart(const QString &name, const QString &title);

    void setBars(std::vector<ChartBar> bars);
    const std::vector<ChartBar> &bars() const { return m_bars; }
    QRect itemRect(int item) const override;
    QSize sizeHint() const override;

private:
    void draw(QPainter &painter, const QRect &exposed) const override;
    int itemAt(const QPoint &point) const override;
    int rowHeight() const;

    std::vector<ChartBar> m_bars;
    int m_labelWidth = 0;
    int m_valueWidth = 0;
    /// Before each label, for the pictures.
    int m_indent = 0;
    double m_largest = 0;
};

} // namespace rw
