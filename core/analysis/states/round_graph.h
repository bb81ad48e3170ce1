#pragma once

#include "core/analysis/states/round_model.h"

namespace rw {

/// The states that a round can be in before a play of a feature, found as they are needed. Node 0 is its end.
class RoundGraph
{
public:
    using Node = std::uint32_t;

    /// What a feature's play may be, with what the round carries. Many nodes share one.
    struct Play {
        int feature = 0;
        CarryKey carry;
        std::vector<LawBranch> branches;
        size_t turns = 0;
    };

    RoundGraph(LawBook &book, const ModelRequest &request);

    /// Where a round is once its opening has started these.
    Node nodeAfter(const Starts &starts, const CarryKey &carry);
    Node size() const { return m_states.size(); }
    int featureOf(Node node) const { return int(m_states[node][m_states[node].size() - 2]); }
    /// Null until the node is expanded.
    const Play *playOf(Node node) const { return m_edges[node].play; }
    /// Finds where it leads, unless that is known. Throws OutOfReach as soon as it foresees passing the budget.
    void expand(Node node, Budget &budget);
    size_t edges() const { return m_targets.size(); }

    /// Calls `visit(branch, turn, target)` for each edge of an expanded node.
    template <typename Visit>
    void forEachEdge(Node node, Visit visit) const
    {
        const Node *target = m_targets.data() + m_edges[node].first;
        for (const LawBranch &branch : m_edges[node].play->branches) {
            for (const Turn &turn : branch.law->turns)
                visit(branch, turn, *target++);
        }
    }

private:
    struct Edges {
        const Play *play = nullptr;
        size_t first = 0;
    };

    const Play &playAt(int feature, const CarryKey &carry, Budget &budget);
    /// Leaves `m_words` empty for the end.
    void describe(RoundPosition position, const CarryKey &carry);
    Node described();

    LawBook &m_book;
    const ModelRequest &m_request;
    /// No meter can tell a higher count from this.
    std::int64_t m_highestCount = 0;
    /// The machine's features that have a limit.
    std::vector<size_t> m_limited;
    /// A state's words are its CarryKey; the plays awarded of each limited feature; and each run with its plays left.
    Interner<std::int32_t> m_states;
    std::vector<std::int32_t> m_words;
    std::map<std::pair<int, CarryKey>, Play> m_plays;
    std::vector<Edges> m_edges;
    std::vector<Node> m_targets;
    double m_lawNanos = 0;
    double m_expanded = 0;
};

} // namespace rw
