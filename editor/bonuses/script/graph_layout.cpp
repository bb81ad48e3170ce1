#include "editor/bonuses/script/graph_layout.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace rw {
namespace {

constexpr double gapAcross = 22;
constexpr double gapDown = 22;

/// A box, or a point at which an arrow crosses a layer.
struct Spot {
    QSizeF size;
    int layer = 0;
    QPointF centre;
    std::vector<size_t> neighbours;
};

/// Boxes take the even layers, each below all that lead to it without going back.
void assignLayers(std::vector<Spot> &spots, int first, const std::vector<GraphArrow> &arrows)
{
    std::vector<bool> seen(spots.size()), placed(spots.size());
    std::vector<int> finished;
    const std::function<void(int)> visit = [&](int box) {
        if (seen[size_t(box)])
            return;
        seen[size_t(box)] = true;
        for (const GraphArrow &arrow : arrows) {
            if (arrow.from == box)
                visit(arrow.to);
        }
        finished.push_back(box);
    };
    visit(first);
    for (int box = 0; box < std::ssize(spots); ++box)
        visit(box);
    for (auto box = finished.rbegin(); box != finished.rend(); ++box) {
        placed[size_t(*box)] = true;
        for (const GraphArrow &arrow : arrows) {
            if (int &layer = spots[size_t(arrow.to)].layer; arrow.from == *box && !placed[size_t(arrow.to)])
                layer = std::max(layer, spots[size_t(*box)].layer + 2);
        }
    }
}

/// Draws each spot of the layer towards its neighbours, as near as the others leave room for. It ignores those in the
/// layer that is `blindSide` further down.
void settle(std::vector<Spot> &spots, std::vector<size_t> &layer, int blindSide)
{
    for (const size_t index : layer) {
        double sum = 0, count = 0;
        for (const size_t other : spots[index].neighbours) {
            if (spots[other].layer != spots[index].layer + blindSide) {
                sum += spots[other].centre.x();
                ++count;
            }
        }
        spots[index].centre.setX(count > 0 ? sum / count : spots[index].centre.x());
    }
    std::ranges::stable_sort(layer, {}, [&](size_t index) { return spots[index].centre.x(); });
    double edge = -1e9, pushed = 0;
    for (const size_t index : layer) {
        Spot &spot = spots[index];
        const double x = std::max(spot.centre.x(), edge + spot.size.width() / 2);
        pushed += x - std::exchange(spot.centre.rx(), x);
        edge = x + spot.size.width() / 2 + gapAcross;
    }
    for (const size_t index : layer)
        spots[index].centre.rx() -= pushed / double(layer.size());
}

void place(std::vector<Spot> &spots)
{
    std::vector<std::vector<size_t>> layers(size_t(std::ranges::max(spots, {}, &Spot::layer).layer + 1));
    for (size_t index = 0; index < spots.size(); ++index)
        layers[size_t(spots[index].layer)].push_back(index);
    // Sweeps down and up undo crossings, and then those that look both ways straighten the arrows.
    for (const int blindSide : {1, -1, 1, -1, 1, 0, 0, 0, 0, 0, 0, 0, 0}) {
        for (size_t step = 0; step < layers.size(); ++step)
            settle(spots, layers[blindSide < 0 ? layers.size() - 1 - step : step], blindSide);
    }
    double top = 0;
    for (const std::vector<size_t> &layer : layers) {
        double height = 0;
        for (const size_t index : layer)
            height = std::max(height, spots[index].size.height());
        for (const size_t index : layer)
            spots[index].centre.setY(top + height / 2);
        top += height + gapDown;
    }
}

QRectF boxOf(const Spot &spot)
{
    return {spot.centre - QPointF(spot.size.width(), spot.size.height()) / 2, spot.size};
}

/// Where an arrow to or from `towards` meets a box: they fan out along its edge.
QPointF port(const Spot &box, const Spot &towards, double shift)
{
    const double reach = box.size.width() / 2 - 10;
    const double across = std::clamp((towards.centre.x() - box.centre.x()) * 0.4, -reach, reach) + shift;
    return box.centre + QPointF(across, box.size.height() / (towards.layer > box.layer ? 2 : -2));
}

/// Smooth, and upright at both ends.
QPainterPath curveThrough(QPolygonF points)
{
    const QPointF tip = points.last();
    const qsizetype last = points.size() - 1;
    points.last().ry() -= std::copysign(7, tip.y() - points[last - 1].y());
    const auto heading = [&](qsizetype at) {
        const QPointF span = points[std::min(at + 1, last)] - points[std::max<qsizetype>(at - 1, 0)];
        return at == 0 || at == last ? QPointF(0, span.y() / 2) : span / 6;
    };
    QPainterPath path(points.first());
    for (qsizetype at = 1; at <= last; ++at)
        path.cubicTo(points[at - 1] + heading(at - 1), points[at] - heading(at), points[at]);
    path.lineTo(tip);
    return path;
}

} // namespace

std::vector<QRectF> layOutGraph(const std::vector<QSizeF> &sizes, int first, std::vector<GraphArrow> &arrows)
{
    std::vector<Spot> spots;
    for (const QSizeF &size : sizes)
        spots.push_back({size});
    assignLayers(spots, first, arrows);

    std::vector<std::vector<size_t>> routes;
    for (const GraphArrow &arrow : arrows) {
        std::vector<size_t> &route = routes.emplace_back(1, size_t(arrow.from));
        const int from = spots[size_t(arrow.from)].layer, to = spots[size_t(arrow.to)].layer;
        for (int step = 1; step < std::max(2, std::abs(to - from)); ++step) {
            route.push_back(spots.size());
            spots.push_back({step == 1 ? arrow.labelSize : QSizeF(0, 0), from + (to < from ? -step : step)});
        }
        route.push_back(size_t(arrow.to));
        for (size_t leg = 1; leg < route.size(); ++leg) {
            spots[route[leg - 1]].neighbours.push_back(route[leg]);
            spots[route[leg]].neighbours.push_back(route[leg - 1]);
        }
    }
    place(spots);

    for (size_t index = 0; index < arrows.size(); ++index) {
        const std::vector<size_t> &route = routes[index];
        const double apart = route.front() == route.back() ? 8 : 0;
        QPolygonF points{port(spots[route[0]], spots[route[1]], -apart)};
        for (size_t leg = 1; leg + 1 < route.size(); ++leg)
            points << spots[route[leg]].centre;
        arrows[index].path = curveThrough(points << port(spots[route.back()], spots[route[route.size() - 2]], apart));
        arrows[index].label = boxOf(spots[route[1]]);
    }
    std::vector<QRectF> boxes;
    std::transform(spots.begin(), spots.begin() + std::ssize(sizes), std::back_inserter(boxes), boxOf);
    return boxes;
}

} // namespace rw
