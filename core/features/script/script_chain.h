#pragma once

#include "core/features/script/script_runner.h"

#include <unordered_map>

namespace rw {

struct ChainEdge {
    /// -1 is the end.
    int to = -1;
    /// The outcome or the option.
    int branch = 0;
    std::uint64_t weight = 1;
    Money win = 0;
    /// How many actions it takes.
    int steps = 0;
};

/// A draw or a menu, with one set of values for the variables that still matter.
struct ChainNode {
    int slot = 0;
    bool chooses = false;
    std::uint64_t totalWeight = 0;
    /// None if the effort ran out before it.
    std::vector<ChainEdge> edges;
};

/// The situations that a script can reach. Node 0 is its beginning.
class ScriptChain
{
public:
    /// Throws Cancelled, or ScriptError for what goes wrong in some situation, where no end can be reached from one,
    /// and where the player could go on winning for ever.
    ScriptChain(const ScriptRunner &runner, const ScriptEffort &effort, const Job &job);

    const std::vector<ChainNode> &nodes() const { return m_nodes; }
    bool isComplete() const { return m_complete; }
    std::int64_t work() const { return m_work; }
    /// The node of a play that waits at a menu; -1 if it lies beyond what was explored.
    int find(const ScriptProgram &program, const ScriptCursor &cursor) const;

private:
    using Key = std::vector<std::int64_t>;
    struct KeyHash {
        size_t operator()(const Key &key) const;
    };

    void expand(const ScriptRunner &runner, size_t node, WorkMeter &meter);
    ChainEdge follow(const ScriptRunner &runner, ScriptCursor &cursor, ChainEdge edge);
    void refuseTraps(const ScriptProgram &program) const;
    void refuseEndlessWins(const ScriptProgram &program, WorkMeter &meter) const;

    std::vector<ChainNode> m_nodes;
    std::unordered_map<Key, int, KeyHash> m_numbers;
    std::vector<const Key *> m_keys;
    std::int64_t m_work = 0;
    bool m_complete = false;
};

/// Sets of nodes that all lead to one another, each listed after every set that it leads to.
struct ChainComponents {
    /// Among the nodes that are `kept`, or all of them.
    explicit ChainComponents(const std::vector<ChainNode> &nodes, const std::vector<bool> &kept = {});

    bool together(int node, int other) const { return other >= 0 && of[size_t(node)] == of[size_t(other)]; }

    std::vector<std::vector<int>> members;
    /// By node: its set, or -1, and its place among that set's members.
    std::vector<int> of;
    std::vector<int> place;
};

} // namespace rw
