#pragma once

#include "editor/charts/chart.h"

namespace rw {

struct FlowArrow {
    /// Indexes the boxes.
    int from = 0;
    QString text;
};

struct FlowBox {
    QString title;
    QString valueText;
    /// The length of its bar, from 0 to 1.
    double share = 0;
    ChartTone tone = ChartTone::Main;
    /// Those that end here, each at its own line of text.
    std::vector<FlowArrow> arrows;
};

/// Boxes, one under the other, with arrows between them.
class FlowChart : public Chart
{
public:
    FlowChart(const QString &name, const QString &title);
    void setBoxes(std::vector<FlowBox> boxes);
    const std::vector<FlowBox> &boxes() const { return m_boxes; }

private:
    void draw(QPainter &painter, const QRect &exposed) const override;
    void drawBox(QPainter &painter, int index) const;
    void drawArrow(QPainter &painter, int to, int line) const;
    int itemAt(const QPoint &point) const override;
    QRect itemRect(int item) const override;
    QRect lineRect(int box, int line) const;
    int headHeight() const;

    std::vector<FlowBox> m_boxes;
    /// One more than there are boxes.
    std::vector<int> m_tops{0};
    /// The boxes that arrows leave, each with a lane of its own at the left.
    std::vector<int> m_lanes;
};

} // namespace rw
