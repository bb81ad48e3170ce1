#pragma once

#include <QPainterPath>

#include <vector>

namespace rw {

struct GraphArrow {
    int from = 0;
    int to = 0;
    QSizeF labelSize;
    // What layOutGraph() fills in.
    QPainterPath path;
    QRectF label;
};

/// Places boxes of the given sizes in layers from `first` downwards, and routes the arrows so that no label covers a
/// box or another label. Gives the boxes.
std::vector<QRectF> layOutGraph(const std::vector<QSizeF> &sizes, int first, std::vector<GraphArrow> &arrows);

} // namespace rw
