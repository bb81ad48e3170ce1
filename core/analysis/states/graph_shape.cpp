#include "core/analysis/states/graph_shape.h"

#include "core/analysis/tail/network_function.h"

namespace rw {
namespace {

using GraphNode = RoundGraph::Node;

/// The nodes, each before all that it leads to. Those in a circle, or after one, are left out.
std::vector<GraphNode> forwardOrder(const RoundGraph &graph)
{
    std::vector<std::uint32_t> entering(graph.size());
    for (GraphNode node = 1; node < graph.size(); ++node) {
        if (graph.playOf(node))
            graph.forEachEdge(node, [&](const LawBranch &, const Turn &, GraphNode target) { ++entering[target]; });
    }
    std::vector<GraphNode> order;
    for (GraphNode node = 0; node < graph.size(); ++node) {
        if (entering[node] == 0)
            order.push_back(node);
    }
    for (size_t next = 0; next < order.size(); ++next) {
        if (!graph.playOf(order[next]))
            continue;
        graph.forEachEdge(order[next], [&](const LawBranch &, const Turn &, GraphNode target) {
            if (--entering[target] == 0)
                order.push_back(target);
        });
    }
    return order;
}

TopWin topFromEntries(const RoundGraph &graph, const std::vector<GraphNode> &order,
                      const std::vector<GraphEntry> &entries, bool canGoOn)
{
    std::vector<TopWin> best(graph.size(), {TopWin::Known, -1});
    double mass = 0;
    for (const auto &[node, turn] : entries) {
        raiseTop(best[node], topOf(turn.wins));
        mass += turn.chance;
    }
    TopWin::Kind kind = TopWin::Known;
    for (const GraphNode node : order) {
        if (node == 0 || best[node].win < 0)
            continue;
        const TopWin here = std::exchange(best[node], {TopWin::Known, -1});
        if (graph.playOf(node)) {
            graph.forEachEdge(node, [&](const LawBranch &branch, const Turn &turn, GraphNode target) {
                raiseTop(best[target], chainedTop(here, topOf(turn.wins, branch.share)));
            });
        } else {
            kind = canGoOn ? TopWin::Unbounded : TopWin::AtLeast;
            raiseTop(best[0], here);
        }
    }
    // What was reached and never left lies in a circle.
    if (std::any_of(best.begin() + 1, best.end(), [](const TopWin &top) { return top.win >= 0; }))
        return {TopWin::Unbounded};
    return {kind == TopWin::Known ? best[0].kind : kind, best[0].win, std::min(best[0].chance / mass, 1.0)};
}

} // namespace

RoundShape graphShape(const RoundGraph &graph, const GraphViews &views, const std::vector<bool> &matter, Budget &budget)
{
    constexpr size_t mostEdges = 2'000'000;
    if (graph.edges() > mostEdges && !budget.isPatient())
        throw OutOfReach();
    // A walk that comes to any other node ends there.
    std::vector<std::uint32_t> numbers(graph.size());
    std::uint32_t count = 1;
    for (GraphNode node = 1; node < graph.size(); ++node)
        numbers[node] = matter[node] ? count++ : 0;
    auto function = std::make_unique<NetworkFunction>(count + std::uint32_t(views.entries.size()),
                                                      std::uint32_t(views.entries.size()));
    RoundShape shape{.features = views.features};
    for (std::uint32_t view = 0; view < views.entries.size(); ++view) {
        for (const auto &[node, turn] : views.entries[view]) {
            if (view == 0 && node == 0)
                shape.direct.insert(shape.direct.end(), turn.wins.begin(), turn.wins.end());
            else
                function->addEdge(count + view, numbers[node], turn.wins, 1, budget);
        }
    }
    mergeWins(shape.direct);
    for (GraphNode node = 1; node < graph.size(); ++node) {
        if (!matter[node])
            continue;
        graph.forEachEdge(node, [&](const LawBranch &branch, const Turn &turn, GraphNode target) {
            function->addEdge(numbers[node], numbers[target], turn.wins, branch.share, budget);
        });
    }
    function->finish(budget);
    shape.function = std::move(function);
    return shape;
}

std::vector<TopWin> graphTops(RoundGraph &graph, const GraphViews &views, bool isFinite, Budget &budget)
{
    try {
        for (GraphNode node = 1; isFinite && node < graph.size(); ++node)
            graph.expand(node, budget);
    } catch (const OutOfReach &) {
        // The nodes that are left make the top win one that is only known to be possible.
    }
    const std::vector<GraphNode> order = forwardOrder(graph);
    std::vector<TopWin> tops;
    for (const std::vector<GraphEntry> &entries : views.entries)
        tops.push_back(topFromEntries(graph, order, entries, !isFinite));
    return tops;
}

std::vector<Money> leastWins(const RoundGraph &graph, const std::vector<GraphEntry> &entries, Budget &budget)
{
    std::vector<Money> least(graph.size(), INT64_MAX);
    for (const auto &[node, turn] : entries)
        least[node] = std::min(least[node], turn.wins[0].win);
    for (bool hasFallen = true; std::exchange(hasFallen, false);) {
        budget.spend(4 * double(graph.edges()));
        for (GraphNode node = 1; node < graph.size(); ++node) {
            if (!graph.playOf(node) || least[node] == INT64_MAX)
                continue;
            graph.forEachEdge(node, [&](const LawBranch &, const Turn &turn, GraphNode target) {
                if (turn.wins[0].win < least[target] - least[node]) {
                    least[target] = least[node] + turn.wins[0].win;
                    hasFallen = true;
                }
            });
        }
    }
    return least;
}

} // namespace rw
