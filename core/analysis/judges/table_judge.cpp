#include "core/analysis/compiled/scatter_table.h"
#include "core/analysis/compiled/strands.h"
#include "core/analysis/judges/judge.h"

namespace rw {
namespace {

/// Beyond these the table would fall out of the processor's cache.
constexpr size_t mostOpenings = 400'000;
constexpr size_t mostStrandSteps = 16'000'000;

/// What is settled, and what is still alive, once the first few reels have stopped.
struct Opening {
    Money pay = 0;
    /// Its strands run from here to the next opening's first.
    std::uint32_t firstStrand = 0;
    ScatterState scatters = 0;
};

class TableJudge final : public Judge
{
public:
    TableJudge(const ReelwiseSpin &reelwise, Budget &budget)
        : m_columns(distinctColumns(reelwise.spin, budget))
        , m_scatters(scatterTable(reelwise.spin, reelwise.combinations, m_columns, budget))
        , m_graph(strandGraph(reelwise, m_columns, budget))
        , m_openings{{m_graph.certain}, {0, std::uint32_t(m_graph.roots.size())}}
        , m_strands(m_graph.roots)
    {
        for (size_t reel = 0; reel < m_columns.size(); ++reel) {
            const ScatterTable::Layer &scatters = m_scatters.layers[reel];
            m_reels.push_back({m_columns[reel].columnOfStop.data(), int(m_columns[reel].columnOfStop.size()) - 1,
                               m_columns[reel].size(), m_graph.steps[reel].data(), &scatters});
        }
        while (m_opened < m_reels.size() && m_openings.size() * m_reels[m_opened].columns <= mostOpenings
               && m_strands.size() * m_reels[m_opened].columns <= mostStrandSteps)
            open(m_reels[m_opened++], budget.job());
    }

    void judge(const Stops &stops, Verdict &verdict) const override
    {
        const size_t reels = m_reels.size();
        size_t index = 0;
        for (size_t reel = 0; reel < m_opened; ++reel)
            index = index * m_reels[reel].columns + m_reels[reel].columnOf(stops[reel]);
        const Opening &opening = m_openings[index];

        std::array<std::uint32_t, limits::reels> columns;
        ScatterState scatters = opening.scatters;
        for (size_t reel = m_opened; reel < reels; ++reel) {
            columns[reel] = m_reels[reel].columnOf(stops[reel]);
            scatters = m_reels[reel].scattersAfter(scatters, columns[reel]);
        }
        const ScatterTable::Result &result = m_scatters.results[scatters];

        Money win = opening.pay + result.pay;
        for (std::uint32_t at = opening.firstStrand; at < m_openings[index + 1].firstStrand; ++at) {
            Strand strand = m_strands[at];
            for (size_t reel = m_opened; reel < reels && (reel < m_opened + 2 || strand != 0); ++reel) {
                const StrandStep &step = m_reels[reel].step(strand, columns[reel]);
                win += step.pay;
                strand = step.next;
            }
        }
        verdict.reset(int(reels));
        verdict.win = std::min(win, overLimit);
        if (!result.starts.empty())
            verdict.starts = result.starts;
    }

    double nanosPerWindow() const override
    {
        return 10 + 2 * double(m_reels.size()) + 10 * double(m_strands.size()) / double(m_openings.size());
    }

private:
    /// One reel's part of each table.
    struct Reel {
        const std::uint32_t *columnOfStop;
        int halfStop;
        size_t columns;
        const StrandStep *steps;
        const ScatterTable::Layer *scatters;

        std::uint32_t columnOf(Stop stop) const { return columnOfStop[stop.half ? halfStop : stop.index]; }
        const StrandStep &step(Strand strand, size_t column) const { return steps[strand * columns + column]; }
        ScatterState scattersAfter(ScatterState state, size_t column) const
        {
            return scatters->after(state, scatters->kindOfColumn[column]);
        }
    };

    /// Takes one more reel into the table.
    void open(const Reel &reel, Job &job)
    {
        std::vector<Opening> openings;
        std::vector<Strand> strands;
        for (size_t index = 0; index + 1 < m_openings.size(); ++index) {
            job.throwIfCancelled();
            const Opening &before = m_openings[index];
            for (size_t column = 0; column < reel.columns; ++column) {
                Opening after{before.pay, std::uint32_t(strands.size()), reel.scattersAfter(before.scatters, column)};
                for (std::uint32_t at = before.firstStrand; at < m_openings[index + 1].firstStrand; ++at) {
                    const StrandStep &step = reel.step(m_strands[at], column);
                    after.pay = std::min(after.pay + step.pay, overLimit);
                    if (step.next != 0)
                        strands.push_back(step.next);
                }
                openings.push_back(after);
            }
        }
        openings.push_back({0, std::uint32_t(strands.size())});
        m_openings = std::move(openings);
        m_strands = std::move(strands);
    }

    std::vector<ReelColumns> m_columns;
    ScatterTable m_scatters;
    StrandGraph m_graph;
    std::vector<Reel> m_reels;
    /// How many reels the openings cover.
    size_t m_opened = 0;
    /// By the columns of those reels, with one more to mark the end.
    std::vector<Opening> m_openings;
    std::vector<Strand> m_strands;
};

} // namespace

std::unique_ptr<Judge> makeTableJudge(const SpinRules &spin, Budget &budget)
{
    if (spin.independentCells)
        throw OutOfReach();
    return std::make_unique<TableJudge>(ReelwiseSpin(spin, budget), budget);
}

} // namespace rw
