#include "core/analysis/tail/network_function.h"

#include <queue>

namespace rw {

NetworkFunction::NetworkFunction(std::uint32_t nodes, std::uint32_t sources)
    : m_sources(sources)
    , m_leaving(nodes)
    , m_entering(nodes)
{
}

void NetworkFunction::addEdge(std::uint32_t from, std::uint32_t to, const std::vector<WinChance> &wins, double share,
                              Budget &budget)
{
    budget.spend(400);
    budget.hold(256 * m_loads.size());
    if (wins.back().win == 0) {
        load(from, to, 0, share * wins.back().probability);
        return;
    }
    const auto [entry, isNew] = m_inputOf.try_emplace(&wins, std::uint32_t(inputs.size()));
    if (isNew)
        inputs.push_back(wins);
    load(from, to, entry->second, share);
}

void NetworkFunction::load(std::uint32_t from, std::uint32_t to, std::uint32_t input, double share)
{
    m_loads.push_back({slotOf(from, to), input, share});
}

NetworkFunction::Slot NetworkFunction::slotOf(std::uint32_t from, std::uint32_t to)
{
    const auto [entry, isNew] = m_leaving[from].try_emplace(to, m_slots);
    if (isNew) {
        ++m_slots;
        m_entering[to].insert(from);
    }
    return entry->second;
}

void NetworkFunction::finish(Budget &budget)
{
    const auto inner = std::uint32_t(m_leaving.size()) - m_sources;
    // The node that makes the fewest new edges goes first (Markowitz's rule).
    const auto costOf = [this](std::uint32_t node) {
        return std::int64_t(m_entering[node].size() * m_leaving[node].size());
    };
    std::priority_queue<std::pair<std::int64_t, std::uint32_t>> cheapest;
    for (std::uint32_t node = 1; node < inner; ++node)
        cheapest.emplace(-costOf(node), node);
    std::vector<bool> isGone(m_leaving.size());
    while (!cheapest.empty()) {
        const auto [cost, node] = cheapest.top();
        cheapest.pop();
        if (isGone[node] || -cost != costOf(node))
            continue;
        std::vector<std::uint32_t> neighbours(m_entering[node].begin(), m_entering[node].end());
        for (const auto &[to, slot] : m_leaving[node])
            neighbours.push_back(to);
        eliminate(node, budget);
        isGone[node] = true;
        for (const std::uint32_t other : neighbours) {
            if (other > 0 && other < inner)
                cheapest.emplace(-costOf(other), other);
        }
    }
    for (std::uint32_t source = inner; source < m_leaving.size(); ++source)
        m_views.push_back(m_leaving[source].contains(0) ? m_leaving[source][0] : 0);
    nanosPerPoint = 1.5 * double(m_operations.size()) + double(m_loads.size()) + 0.5 * m_slots;
}

void NetworkFunction::eliminate(std::uint32_t node, Budget &budget)
{
    std::map<std::uint32_t, Slot> leaving = std::exchange(m_leaving[node], {});
    std::set<std::uint32_t> entering = std::exchange(m_entering[node], {});
    budget.spend(150 * double((entering.size() + 1) * (leaving.size() + 1)));
    budget.hold(sizeof(Operation) * m_operations.size() + 4 * sizeof(ComplexLanes) * m_slots);
    entering.erase(node);
    if (const auto loop = leaving.extract(node)) {
        m_operations.push_back({Operation::Repeat, loop.mapped()});
        for (const auto &[to, slot] : leaving)
            m_operations.push_back({Operation::Multiply, slot, loop.mapped()});
    }
    for (const auto &[to, slot] : leaving)
        m_entering[to].erase(node);
    for (const std::uint32_t from : entering) {
        const Slot first = m_leaving[from].extract(node).mapped();
        for (const auto &[to, second] : leaving)
            m_operations.push_back({Operation::AddProduct, slotOf(from, to), first, second});
    }
}

void NetworkFunction::evaluate(std::span<const ComplexLanes> ofInputs, std::span<ComplexLanes> ofViews,
                               std::vector<ComplexLanes> &scratch) const
{
    scratch.assign(m_slots, {});
    for (const auto &[slot, input, share] : m_loads)
        scratch[slot] = scratch[slot].plus(ofInputs[input], share);
    for (const auto &[kind, slot, first, second] : m_operations) {
        if (kind == Operation::AddProduct)
            scratch[slot] = scratch[slot].plus(scratch[first] * scratch[second]);
        else
            scratch[slot] = kind == Operation::Multiply ? scratch[slot] * scratch[first] : scratch[slot].repeated();
    }
    for (size_t view = 0; view < ofViews.size(); ++view)
        ofViews[view] = scratch[m_views[view]];
}

} // namespace rw
