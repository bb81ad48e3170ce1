#include "core/features/script/script_chain.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace rw {
namespace {

std::vector<std::int64_t> keyOf(const ScriptProgram &program, const ScriptCursor &cursor)
{
    std::vector<std::int64_t> key;
    key.reserve(2 + 2 * size_t(std::popcount(program.places[size_t(cursor.slot)].live)));
    key.insert(key.end(), {cursor.slot, cursor.nextState});
    for (size_t name = PrizeFact; name < cursor.values.size(); ++name) {
        if (program.places[size_t(cursor.slot)].live >> name & 1)
            key.insert(key.end(), {cursor.values[name].top, cursor.values[name].bottom});
    }
    return key;
}

ScriptCursor cursorOf(const ScriptRunner &runner, const std::vector<std::int64_t> &key)
{
    ScriptCursor cursor{int(key[0]), int(key[1]), runner.stakes().facts};
    cursor.values.resize(runner.program().names.size());
    for (size_t name = PrizeFact, at = 2; name < cursor.values.size(); ++name) {
        if (runner.program().places[size_t(cursor.slot)].live >> name & 1) {
            cursor.values[name] = {key[at], key[at + 1]};
            at += 2;
        }
    }
    return cursor;
}

} // namespace

size_t ScriptChain::KeyHash::operator()(const Key &key) const
{
    return std::hash<std::string_view>()({reinterpret_cast<const char *>(key.data()), key.size() * sizeof(key[0])});
}

ScriptChain::ScriptChain(const ScriptRunner &runner, const ScriptEffort &effort, const Job &job)
    : m_nodes(1)
    , m_keys(1)
{
    WorkMeter exploring(effort.work, job), striking(effort.work, job);
    size_t next = 0;
    try {
        for (; next < m_nodes.size() && std::ssize(m_nodes) <= effort.situations; ++next)
            expand(runner, next, exploring);
        m_complete = next == m_nodes.size();
    } catch (const WorkMeter::Exhausted &) {
        m_complete = false;
    }
    refuseTraps(runner.program());
    try {
        refuseEndlessWins(runner.program(), striking);
    } catch (const WorkMeter::Exhausted &) {
        // Its means are not known to be finite, so it may not be solved.
        m_complete = false;
    }
    m_work = exploring.spent() + striking.spent();
}

/// Gives the node all its edges, or none if the meter runs out.
void ScriptChain::expand(const ScriptRunner &runner, size_t node, WorkMeter &meter)
{
    ScriptCursor fork = node == 0 ? runner.begin() : cursorOf(runner, *m_keys[node]), cursor;
    fork.meter = &meter;
    const std::vector<std::uint64_t> weights = node == 0 ? std::vector<std::uint64_t>{1} : runner.weights(fork);
    std::vector<ChainEdge> edges;
    for (size_t branch = 0; branch < weights.size(); ++branch) {
        if (weights[branch] == 0)
            continue;
        meter.charge(20 + std::ssize(fork.values));
        cursor = fork;
        if (node > 0)
            runner.perform(cursor, int(branch));
        edges.push_back(follow(runner, cursor, {.branch = int(branch), .weight = weights[branch]}));
    }
    m_nodes[node].edges = std::move(edges);
    m_nodes[node].totalWeight = std::accumulate(weights.begin(), weights.end(), std::uint64_t(0));
}

ChainEdge ScriptChain::follow(const ScriptRunner &runner, ScriptCursor &cursor, ChainEdge edge)
{
    runner.run(cursor, nullptr);
    edge.win = cursor.win;
    edge.steps = cursor.steps;
    if (!cursor.isOver()) {
        const auto [entry, isNew] = m_numbers.try_emplace(keyOf(runner.program(), cursor), int(m_nodes.size()));
        if (isNew) {
            m_nodes.push_back({cursor.slot, runner.program().at(cursor.slot).verb == ScriptVerb::Menu});
            m_keys.push_back(&entry->first);
        }
        edge.to = entry->second;
    }
    return edge;
}

int ScriptChain::find(const ScriptProgram &program, const ScriptCursor &cursor) const
{
    const auto found = m_numbers.find(keyOf(program, cursor));
    return found == m_numbers.end() || m_nodes[size_t(found->second)].edges.empty() ? -1 : found->second;
}

void ScriptChain::refuseTraps(const ScriptProgram &program) const
{
    const ChainComponents components(m_nodes);
    for (const std::vector<int> &members : components.members) {
        const auto leadsOut = [&](int node) {
            const std::vector<ChainEdge> &edges = m_nodes[size_t(node)].edges;
            return edges.empty() || std::ranges::any_of(edges, [&](const ChainEdge &edge) {
                       return !components.together(node, edge.to);
                   });
        };
        if (std::ranges::none_of(members, leadsOut)) {
            throw ScriptError(
                {program.at(m_nodes[size_t(members.back())].slot).path, 0,
                 tr("the script cannot end: it can get here with values from which no end can be reached")});
        }
    }
}

/// Strikes out every node that play can be forced out of its component from, until none is left to strike. The player
/// can stay among the rest for ever, so nothing may be won there.
void ScriptChain::refuseEndlessWins(const ScriptProgram &program, WorkMeter &meter) const
{
    if (!program.hasMenus)
        return;
    std::vector<std::vector<int>> sources(m_nodes.size());
    for (int node = 0; node < std::ssize(m_nodes); ++node) {
        for (const ChainEdge &edge : m_nodes[size_t(node)].edges) {
            if (edge.to >= 0)
                sources[size_t(edge.to)].push_back(node);
        }
    }
    std::vector<bool> kept(m_nodes.size(), true);
    for (bool struck = true; std::exchange(struck, false);) {
        meter.charge(std::ssize(m_nodes));
        const ChainComponents components(m_nodes, kept);
        const auto stays = [&](int node, const ChainEdge &edge) {
            return components.together(node, edge.to) && kept[size_t(edge.to)];
        };
        std::vector<int> doubtful;
        for (const std::vector<int> &members : components.members)
            doubtful.insert(doubtful.end(), members.begin(), members.end());
        int paying = -1;
        while (!doubtful.empty()) {
            const int node = doubtful.back();
            doubtful.pop_back();
            if (!kept[size_t(node)])
                continue;
            const ChainNode &here = m_nodes[size_t(node)];
            meter.charge(4 + 2 * std::ssize(here.edges));
            const auto staying =
                std::ranges::count_if(here.edges, [&](const ChainEdge &edge) { return stays(node, edge); });
            if (staying == 0 || (!here.chooses && staying < std::ssize(here.edges))) {
                kept[size_t(node)] = false;
                struck = true;
                doubtful.insert(doubtful.end(), sources[size_t(node)].begin(), sources[size_t(node)].end());
            } else if (std::ranges::any_of(here.edges,
                                           [&](const ChainEdge &edge) { return edge.win > 0 && stays(node, edge); })) {
                paying = node;
            }
        }
        if (!struck && paying >= 0) {
            throw ScriptError(
                {program.at(m_nodes[size_t(paying)].slot).path, 0,
                 tr("best play has no finite mean: the player can come back here and win again for ever")});
        }
    }
}

/// Tarjan's algorithm, on a stack of its own.
ChainComponents::ChainComponents(const std::vector<ChainNode> &nodes, const std::vector<bool> &kept)
    : of(nodes.size(), -1)
    , place(nodes.size())
{
    std::vector<int> order(nodes.size(), -1), lowest(nodes.size()), open;
    std::vector<std::pair<size_t, size_t>> path;
    int seen = 0;
    const auto enter = [&](size_t node) {
        if (order[node] < 0 && (kept.empty() || kept[node])) {
            order[node] = lowest[node] = seen++;
            open.push_back(int(node));
            path.emplace_back(node, 0);
        }
    };
    for (size_t root = 0; root < nodes.size(); ++root) {
        for (enter(root); !path.empty();) {
            const auto [node, edge] = path.back();
            if (edge < nodes[node].edges.size()) {
                ++path.back().second;
                const int to = nodes[node].edges[edge].to;
                if (to >= 0 && order[size_t(to)] >= 0 && of[size_t(to)] < 0)
                    lowest[node] = std::min(lowest[node], order[size_t(to)]);
                else if (to >= 0)
                    enter(size_t(to));
                continue;
            }
            path.pop_back();
            if (!path.empty())
                lowest[path.back().first] = std::min(lowest[path.back().first], lowest[node]);
            if (lowest[node] != order[node])
                continue;
            for (members.emplace_back(); of[node] < 0; open.pop_back()) {
                of[size_t(open.back())] = int(members.size()) - 1;
                place[size_t(open.back())] = int(members.back().size());
                members.back().push_back(open.back());
            }
        }
    }
}

} // namespace rw
