#include "core/features/script/chain_solver.h"

#include "core/features/script/chain_length.h"
#include "core/features/script/elimination.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

namespace rw {
namespace {

/// A strategy in the making, one component at a time.
class Planner
{
public:
    explicit Planner(const ScriptChain &chain)
        : nodes(chain.nodes())
        , components(nodes)
        , chosen(nodes.size())
    {
    }

    /// The edges that play can take from a node.
    std::span<const ChainEdge> taken(int node) const
    {
        const std::span edges(nodes[size_t(node)].edges);
        return nodes[size_t(node)].chooses && !edges.empty() ? edges.subspan(size_t(chosen[size_t(node)]), 1) : edges;
    }
    std::uint64_t totalWeight(int node) const
    {
        return nodes[size_t(node)].chooses ? 1 : nodes[size_t(node)].totalWeight;
    }

    /// Gives each menu its first option of least `regret`. Where that would never leave the component, working back
    /// from its exits, it takes the option of least regret that does.
    void choose(const std::vector<int> &members, const std::function<double(int node, const ChainEdge &)> &regret)
    {
        using Candidate = std::tuple<double, int, int>;
        std::set<Candidate> ready;
        std::vector<std::vector<Candidate>> waiting(members.size());
        for (const int node : members) {
            const ChainNode &here = nodes[size_t(node)];
            std::vector<double> regrets;
            for (const ChainEdge &edge : here.edges)
                regrets.push_back(here.chooses ? regret(node, edge) : -1);
            if (!regrets.empty())
                *std::ranges::min_element(regrets) = -1;
            for (size_t index = 0; index < regrets.size(); ++index) {
                // Any way out of a draw will do, so its edges make one candidate.
                const Candidate candidate(regrets[index], here.chooses ? int(index) : 0, node);
                if (const int to = here.edges[index].to; components.together(node, to))
                    waiting[size_t(components.place[size_t(to)])].push_back(candidate);
                else
                    ready.insert(candidate);
            }
        }
        for (std::vector<bool> settled(members.size()); !ready.empty();) {
            const auto [cost, edge, node] = ready.extract(ready.begin()).value();
            if (const auto place = size_t(components.place[size_t(node)]); !settled[place]) {
                settled[place] = true;
                chosen[size_t(node)] = edge;
                for (const Candidate &next : waiting[place]) {
                    if (!settled[size_t(components.place[size_t(std::get<2>(next))])])
                        ready.insert(next);
                }
            }
        }
    }

    bool hasMenu(const std::vector<int> &members) const
    {
        return std::ranges::any_of(members, [&](int node) { return nodes[size_t(node)].chooses; });
    }

    const std::vector<ChainNode> &nodes;
    ChainComponents components;
    std::vector<int> chosen;
};

class ExactSolver : public Planner
{
public:
    ExactSolver(const ScriptChain &chain, PlayAim aim, WorkMeter meter)
        : Planner(chain)
        , m_aim(int(aim))
        , m_meter(meter)
        , m_means(nodes.size())
        , m_squares(nodes.size())
    {
    }

    ChainStrategy solve()
    {
        for (const std::vector<int> &members : components.members) {
            // Changing only for the strictly better keeps a strategy that ends from turning into one that does not.
            if (hasMenu(members))
                choose(members, [](int, const ChainEdge &) { return 0; });
            do
                evaluate(members, m_means, [](const ChainEdge &edge) { return Rational(edge.win); });
            while (improve(members));
            if (hasMenu(members))
                choose(members, [&](int node, const ChainEdge &edge) { return worth(edge) != m_means[size_t(node)]; });
            if (m_aim > 0)
                evaluate(members, m_squares,
                         [&](const ChainEdge &edge) { return Rational(edge.win * (2 * worth(edge) - edge.win)); });
        }
        return {chosen, m_means[0], m_aim > 0 ? Rational(m_squares[0] - m_means[0] * m_means[0]) : Rational(), true};
    }

private:
    Rational worth(const ChainEdge &edge) const
    {
        return edge.to < 0 ? Rational(edge.win) : m_means[size_t(edge.to)] + edge.win;
    }

    /// Solves: a node's total is the mean, over its edges, of `gain` plus the total where the edge leads.
    void evaluate(const std::vector<int> &members, std::vector<Rational> &totals,
                  const std::function<Rational(const ChainEdge &)> &gain)
    {
        std::vector<ChainEquation<Rational>> equations;
        for (const int node : members) {
            ChainEquation<Rational> &equation = equations.emplace_back();
            for (const ChainEdge &edge : taken(node)) {
                const Rational chance = ratio(edge.weight, totalWeight(node));
                equation.constant += chance * gain(edge);
                if (components.together(node, edge.to))
                    equation.shares[components.place[size_t(edge.to)]] += chance;
                else if (edge.to >= 0)
                    equation.constant += chance * totals[size_t(edge.to)];
                m_meter.charge(wordsOf(equation.constant));
            }
        }
        std::vector<Rational> solved = solveByElimination(std::move(equations), m_meter);
        for (size_t place = 0; place < members.size(); ++place)
            totals[size_t(members[place])] = std::move(solved[place]);
    }

    bool improve(const std::vector<int> &members)
    {
        bool changed = false;
        for (const int node : members) {
            const ChainNode &here = nodes[size_t(node)];
            int &edge = chosen[size_t(node)];
            for (int other = 0; here.chooses && other < std::ssize(here.edges); ++other) {
                if (cmp(worth(here.edges[size_t(other)]), worth(here.edges[size_t(edge)])) * std::int64_t(m_aim) > 0) {
                    edge = other;
                    changed = true;
                }
            }
        }
        return changed;
    }

    int m_aim;
    WorkMeter m_meter;
    std::vector<Rational> m_means;
    std::vector<Rational> m_squares;
};

/// In floating point, counting nothing for what lies beyond the chain.
ChainStrategy estimatedStrategy(const ScriptChain &chain, PlayAim aim, const ScriptEffort &effort, const Job &job)
{
    constexpr std::int64_t rounds = 8, mostSweeps = 40;
    std::int64_t edges = 1;
    for (const ChainNode &node : chain.nodes())
        edges += std::ssize(node.edges);
    const std::int64_t sweeps = std::clamp<std::int64_t>(effort.work / (rounds * edges), 1, mostSweeps);
    Planner planner(chain);
    std::vector<double> means(chain.nodes().size());
    const auto worth = [&](const ChainEdge &edge) {
        return double(edge.win) + (edge.to < 0 ? 0 : means[size_t(edge.to)]);
    };
    const auto regret = [&](int node, const ChainEdge &edge) {
        double most = 0;
        for (const ChainEdge &other : chain.nodes()[size_t(node)].edges)
            most = std::max(most, int(aim) * (worth(other) - worth(edge)));
        return most > 1e-9 * worth(edge) ? most : 0;
    };
    for (const std::vector<int> &members : planner.components.members) {
        const bool alone =
            members.size() == 1
            && std::ranges::count(chain.nodes()[size_t(members[0])].edges, members[0], &ChainEdge::to) == 0;
        for (int sweep = 0; sweep < (alone ? 1 : rounds * sweeps); ++sweep) {
            job.throwIfCancelled();
            if (sweep % sweeps == 0 && planner.hasMenu(members))
                planner.choose(members, regret);
            for (const int node : members) {
                double mean = 0;
                for (const ChainEdge &edge : planner.taken(node))
                    mean += double(edge.weight) / double(planner.totalWeight(node)) * worth(edge);
                means[size_t(node)] = mean;
            }
        }
    }
    return {std::move(planner.chosen)};
}

} // namespace

std::optional<ChainStrategy> exactStrategy(const ScriptChain &chain, PlayAim aim, const ScriptEffort &effort,
                                           const Job &job)
{
    try {
        return chain.isComplete() ? std::optional(ExactSolver(chain, aim, {effort.arithmetic, job}).solve())
                                  : std::nullopt;
    } catch (const WorkMeter::Exhausted &) {
        return std::nullopt;
    }
}

ChainStrategy strategyFor(const ScriptChain &chain, PlayAim aim, const ScriptEffort &effort, const Job &job)
{
    std::optional<ChainStrategy> exact = exactStrategy(chain, aim, effort, job);
    if (exact)
        return std::move(*exact);
    return std::ranges::any_of(chain.nodes(), &ChainNode::chooses) ? estimatedStrategy(chain, aim, effort, job)
                                                                   : ChainStrategy();
}

ChainStrategy bestStrategy(const ScriptProgram &program, const ScriptChain &chain, const ScriptEffort &effort,
                           const Job &job)
{
    ChainStrategy best = strategyFor(chain, PlayAim::Best, effort, job);
    const bool endsInTime = refuseLongPlays(program, chain, best.edges, effort, job);
    best.exact = best.exact && endsInTime;
    return best;
}

} // namespace rw
