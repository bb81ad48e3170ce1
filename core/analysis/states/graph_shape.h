#pragma once

#include "core/analysis/states/round_graph.h"

namespace rw {

/// A way into a graph, with a turn that has been won on the way.
struct GraphEntry {
    RoundGraph::Node node = 0;
    Turn turn;
};

/// The ways into the whole round, and then into each of `features` alone.
struct GraphViews {
    std::vector<std::vector<GraphEntry>> entries;
    std::vector<int> features;
};

/// Of the nodes that `matter`. The graph's turns must have their wins. Throws OutOfReach.
RoundShape graphShape(const RoundGraph &graph, const GraphViews &views, const std::vector<bool> &matter,
                      Budget &budget);

/// By view. If the round `isFinite`, it first expands the nodes that were too unlikely to matter, where the budget
/// allows. If it is not, such nodes make it unbounded.
std::vector<TopWin> graphTops(RoundGraph &graph, const GraphViews &views, bool isFinite, Budget &budget);

/// By node: the least that a round can have won on the way there.
std::vector<Money> leastWins(const RoundGraph &graph, const std::vector<GraphEntry> &entries, Budget &budget);

} // namespace rw
