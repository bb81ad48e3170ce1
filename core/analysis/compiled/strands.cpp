#include "core/analysis/compiled/strands.h"

#include "core/analysis/work/interner.h"

#include <map>

namespace rw {
namespace {

/// For each state of an automaton on one reel: its strand, and the least that it will win.
using Futures = std::vector<StrandStep>;

/// Works from the last reel to the first, so that a strand is known by its steps alone.
class StrandBuilder
{
public:
    StrandBuilder(const std::vector<ReelColumns> &columns, Budget &budget)
        : m_columns(columns)
        , m_budget(budget)
        , m_strands(columns.size())
    {
        for (size_t reel = 0; reel < columns.size(); ++reel)
            m_strands[reel].intern(std::vector<Money>(2 * columns[reel].size()));
    }

    void addLines(const SpinRules &spin, const Automaton &automaton)
    {
        // Lines that end on the same rows share that part of the work.
        std::map<Line, Futures> byEnding{{Line(), Futures()}};
        for (const Line &line : spin.lines) {
            for (int reel = spin.reelCount() - 1; reel >= 0; --reel) {
                const Line ending(line.begin() + reel, line.end());
                if (byEnding.contains(ending))
                    continue;
                const Futures &later = byEnding.at(Line(ending.begin() + 1, ending.end()));
                byEnding[ending] = futures(automaton, lineReading(spin, line[reel]), size_t(reel), later);
                m_heldBytes += byEnding[ending].size() * sizeof(StrandStep);
            }
            addRoot(byEnding.at(line)[0]);
        }
    }

    void addWays(const WaysAutomaton &ways)
    {
        Futures later;
        for (size_t reel = m_columns.size(); reel-- > 0;)
            later = futures(ways.automaton, ways.reading, reel, later);
        addRoot(later[0]);
    }

    StrandGraph finish()
    {
        std::ranges::sort(m_graph.roots);
        for (Interner<Money> &strands : m_strands) {
            const std::vector<Money> &words = strands.words();
            std::vector<StrandStep> &steps = m_graph.steps.emplace_back(words.size() / 2);
            for (size_t step = 0; step < steps.size(); ++step)
                steps[step] = {words[2 * step], Strand(words[2 * step + 1])};
            strands = {};
        }
        return std::move(m_graph);
    }

private:
    Futures futures(const Automaton &automaton, const Reading &reading, size_t reel, const Futures &later)
    {
        const Automaton::Layer &layer = automaton.layers[reel];
        const size_t columns = m_columns[reel].size();
        m_budget.spend(double(columns) * (20 + 8 * double(layer.stateCount())));
        std::vector<size_t> codeIndexes(columns);
        for (size_t column = 0; column < columns; ++column)
            codeIndexes[column] = layer.indexOf(m_columns[reel].read(reading, column));

        Futures result;
        std::vector<Money> words(2 * columns);
        for (size_t state = 0; state < layer.stateCount(); ++state) {
            Money least = overLimit;
            for (size_t column = 0; column < columns; ++column) {
                const Automaton::Step &step = layer.step(state, codeIndexes[column]);
                StrandStep future = step.next == Automaton::none ? StrandStep() : later[step.next];
                for (const int award : step.awards)
                    future.pay += award == Automaton::none ? 0 : automaton.awards[award].amount;
                words[2 * column] = std::min(future.pay, overLimit);
                words[2 * column + 1] = future.next;
                least = std::min(least, future.pay);
            }
            for (size_t column = 0; column < columns; ++column)
                words[2 * column] -= least;
            const size_t before = m_strands[reel].bytes();
            result.push_back({least, m_strands[reel].intern(words)});
            m_heldBytes += m_strands[reel].bytes() - before;
            m_budget.hold(2 * m_heldBytes);
            m_budget.job().throwIfCancelled();
        }
        return result;
    }

    void addRoot(StrandStep root)
    {
        m_graph.certain = std::min(m_graph.certain + root.pay, overLimit);
        if (root.next != 0)
            m_graph.roots.push_back(root.next);
    }

    const std::vector<ReelColumns> &m_columns;
    Budget &m_budget;
    /// By reel. A strand's words are the pay and the next strand for each column.
    std::vector<Interner<Money>> m_strands;
    size_t m_heldBytes = 0;
    StrandGraph m_graph;
};

} // namespace

size_t StrandGraph::bytes() const
{
    size_t total = 0;
    for (const std::vector<StrandStep> &reel : steps)
        total += reel.size() * sizeof(StrandStep);
    return total;
}

StrandGraph strandGraph(const SpinRules &spin, const std::optional<Automaton> &lines,
                        const std::vector<WaysAutomaton> &ways, const std::vector<ReelColumns> &columns, Budget &budget)
{
    StrandBuilder builder(columns, budget);
    if (lines)
        builder.addLines(spin, *lines);
    for (const WaysAutomaton &each : ways)
        builder.addWays(each);
    return builder.finish();
}

} // namespace rw
