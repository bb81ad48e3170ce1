#include "core/features/script/chain_odds.h"

#include <span>
#include <utility>

namespace rw {
namespace {

/// Passes the chance of having won each sum along the edges, from the beginning to the end.
class ChainFlow
{
public:
    ChainFlow(const ScriptChain &chain, const ChainStrategy &strategy, const Job &job)
        : m_nodes(chain.nodes())
        , m_strategy(strategy)
        , m_components(m_nodes)
        , m_meter(50'000'000, job)
        , m_waiting(m_nodes.size())
    {
    }

    BonusOdds run()
    {
        m_waiting[0][0] = 1;
        std::for_each(m_components.members.rbegin(), m_components.members.rend(),
                      [this](const auto &each) { drain(each); });
        BonusOdds odds = bonusOdds(m_ended);
        odds.goesOn = m_goesOn;
        return odds;
    }

private:
    void drain(const std::vector<int> &members)
    {
        constexpr double negligible = 1e-19;
        double left = 1;
        // Without a circle that is played, nothing is left after as many passes as there are members.
        for (size_t passes = 0; left > 0 && (left > negligible || passes < members.size()); ++passes) {
            for (const int node : members)
                passOn(node);
            left = 0;
            for (const int node : members) {
                for (const auto &[win, chance] : m_waiting[size_t(node)])
                    left += chance;
            }
        }
        for (const int node : members) {
            for (const ChainEdge &edge : taken(node))
                m_goesOn = m_goesOn || (left > 0 && edge.win > 0 && m_components.together(node, edge.to));
        }
    }

    std::span<const ChainEdge> taken(int node) const
    {
        const std::span all(m_nodes[size_t(node)].edges);
        return m_nodes[size_t(node)].chooses ? all.subspan(size_t(m_strategy.edges[size_t(node)]), 1) : all;
    }

    void passOn(int index)
    {
        const ChainNode &node = m_nodes[size_t(index)];
        const std::unordered_map<Money, double> sums = std::exchange(m_waiting[size_t(index)], {});
        for (const ChainEdge &edge : taken(index)) {
            m_meter.charge(1 + std::ssize(sums));
            const double share = node.chooses ? 1 : double(edge.weight) / double(node.totalWeight);
            auto &target = edge.to < 0 ? m_ended : m_waiting[size_t(edge.to)];
            for (auto sum = sums.begin(); share > 0 && sum != sums.end(); ++sum)
                target[addMoney(sum->first, edge.win)] += sum->second * share;
        }
    }

    const std::vector<ChainNode> &m_nodes;
    const ChainStrategy &m_strategy;
    ChainComponents m_components;
    WorkMeter m_meter;
    /// By node.
    std::vector<std::unordered_map<Money, double>> m_waiting;
    std::unordered_map<Money, double> m_ended;
    bool m_goesOn = false;
};

} // namespace

std::optional<BonusOdds> chainOdds(const ScriptChain &chain, const ChainStrategy &strategy, const Job &job)
{
    try {
        return ChainFlow(chain, strategy, job).run();
    } catch (const WorkMeter::Exhausted &) {
        return std::nullopt;
    }
}

} // namespace rw
