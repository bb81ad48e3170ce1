// Bounds the chance that a play takes more than L actions. For any rate r, that chance is at most the mean of e^(r T)
// over e^(r L), where T is the length of a play; and that mean solves the chain's own equations.

#include "core/features/script/chain_length.h"

#include "core/features/script/elimination.h"

#include <algorithm>
#include <cmath>

namespace rw {
namespace {

class LengthBound
{
public:
    LengthBound(const ScriptChain &chain, const std::vector<int> &chosen)
        : m_nodes(chain.nodes())
        , m_chosen(chosen)
        , m_components(m_nodes)
        , m_means(m_nodes.size())
    {
    }

    bool everyPathIsShort() const
    {
        std::vector<int> longest(m_nodes.size());
        for (const std::vector<int> &members : m_components.members) {
            int &own = longest[size_t(members[0])];
            for (const ChainEdge &edge : m_nodes[size_t(members[0])].edges) {
                own = std::max(own, edge.steps + (edge.to < 0 ? 0 : longest[size_t(edge.to)]));
                if (own > Scripted::stepLimit || m_components.together(members[0], edge.to))
                    return false;
            }
        }
        return true;
    }

    /// The logarithm of the bound; infinite where the mean is.
    long double at(long double rate, WorkMeter &meter)
    {
        for (const std::vector<int> &members : m_components.members) {
            std::vector<ChainEquation<long double>> equations;
            for (const int node : members)
                equations.push_back(equationOf(node, rate));
            const std::vector<long double> means = members.size() == 1 && equations[0].shares.empty()
                                                       ? std::vector{equations[0].constant}
                                                       : solveByElimination(std::move(equations), meter);
            if (means.empty()) {
                slowLoop = m_nodes[size_t(members.back())].slot;
                return INFINITY;
            }
            for (size_t place = 0; place < members.size(); ++place)
                m_means[size_t(members[place])] = means[place];
        }
        return std::log(m_means[0]) - rate * Scripted::stepLimit;
    }

    /// A slot in the loop that last made the mean infinite.
    std::optional<int> slowLoop;

private:
    ChainEquation<long double> equationOf(int node, long double rate) const
    {
        const ChainNode &here = m_nodes[size_t(node)];
        ChainEquation<long double> equation{.constant = here.edges.empty() ? 1.0L : 0.0L};
        for (int index = 0; index < std::ssize(here.edges); ++index) {
            const ChainEdge &edge = here.edges[size_t(index)];
            long double chance = static_cast<long double>(edge.weight) / here.totalWeight;
            if (here.chooses)
                chance = m_chosen.empty() ? chance * playersPatience : index == m_chosen[size_t(node)];
            if (chance == 0)
                continue;
            const long double share = chance * std::exp(rate * edge.steps);
            if (m_components.together(node, edge.to))
                equation.shares[m_components.place[size_t(edge.to)]] += share;
            else
                equation.constant += share * (edge.to < 0 ? 1 : m_means[size_t(edge.to)]);
        }
        return equation;
    }

    const std::vector<ChainNode> &m_nodes;
    const std::vector<int> &m_chosen;
    ChainComponents m_components;
    std::vector<long double> m_means;
};

} // namespace

bool refuseLongPlays(const ScriptProgram &program, const ScriptChain &chain, const std::vector<int> &chosen,
                     const ScriptEffort &effort, const Job &job)
{
    // Rates times the limit: from the least that can prove enough, to the most that a long double can bear.
    constexpr long double leastExponent = 30, mostExponent = 10'000, stride = 1.25;
    LengthBound bound(chain, chosen);
    if (bound.everyPathIsShort())
        return true;
    try {
        // The bound is convex in the rate, so once it rises it is past its best.
        long double best = INFINITY;
        for (long double exponent = leastExponent; exponent < mostExponent; exponent *= stride) {
            job.throwIfCancelled();
            WorkMeter meter(effort.arithmetic, job);
            const long double found = bound.at(exponent / Scripted::stepLimit, meter);
            if (found <= std::log(negligibleChance))
                return true;
            if (!(found < best))
                break;
            best = found;
        }
    } catch (const WorkMeter::Exhausted &) {
        return false;
    }
    throw ScriptError(
        {bound.slowLoop ? program.design.listPath(program.path, program.places[size_t(*bound.slowLoop)].state)
                        : program.path,
         0,
         tr("a play can pass the limit of %1 actions; make its loop end sooner, or count its turns and stop it")
             .arg(grouped(Scripted::stepLimit))});
}

} // namespace rw
