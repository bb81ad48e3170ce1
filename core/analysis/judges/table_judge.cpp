#include "core/analysis/compiled/scatter_table.h"
#include "core/analysis/compiled/strand_stepper.h"
#include "core/analysis/judges/judge.h"

namespace rw {
namespace {

/// A table for one reel takes 16 bytes a step. Its few common rows stay in the processor's cache.
constexpr size_t mostStepsPerReel = 2'500'000;

class TableJudge final : public Judge
{
public:
    TableJudge(const ReelwiseSpin &reelwise, Budget &budget)
    {
        const std::vector<ReelColumns> columns = distinctColumns(reelwise.spin, budget);
        m_scatters = scatterTable(reelwise.spin, reelwise.combinations, columns, budget);
        m_graph = strandGraph(reelwise, columns, budget);
        for (size_t reel = 0; reel < columns.size(); ++reel) {
            const ScatterTable::Layer &scatters = m_scatters.layers[reel];
            Reel &own =
                m_reels.emplace_back(Reel{{}, columns[reel].size(), nullptr, scatters.kinds, scatters.next.data()});
            for (const std::uint32_t column : columns[reel].columnOfStop)
                own.landings.push_back({column, scatters.kindOfColumn[column]});
        }
        m_firstSet = m_sets.intern(m_graph.roots);
        while (m_joined < m_reels.size() && joinStrands(m_reels[m_joined].columns, budget))
            ++m_joined;
        for (size_t reel = 0; reel < m_reels.size(); ++reel)
            m_reels[reel].steps = m_graph.steps[reel].data();
    }

    void judge(std::span<const Stop> stops, Verdict &verdict) const override { judgeEach<1>(stops.data(), &verdict); }

    void judgeBatch(std::span<const Stop> stops, Batch &verdicts) const override
    {
        judgeEach<batchSize>(stops.data(), verdicts.data());
    }

    double nanosPerWindow() const override
    {
        const double strandsPerSet = double(m_sets.words().size()) / m_sets.size();
        return 4 * double(m_reels.size()) + 2 * strandsPerSet * double(m_reels.size() - m_joined);
    }

private:
    struct Landing {
        std::uint32_t column = 0;
        std::uint32_t scatterKind = 0;
    };

    /// One reel's part of each table.
    struct Reel {
        /// By stop, with the half stop last.
        std::vector<Landing> landings;
        size_t columns = 0;
        const StrandStep *steps = nullptr;
        size_t scatterKinds = 0;
        const ScatterState *nextScatters = nullptr;

        Landing landingOf(Stop stop) const { return stop.half ? landings.back() : landings[size_t(stop.index)]; }
        ScatterState scattersAfter(ScatterState state, Landing landing) const
        {
            return nextScatters[state * scatterKinds + landing.scatterKind];
        }
        /// Gives what the step pays.
        Money advance(Strand &strand, Landing landing) const
        {
            const StrandStep &step = steps[strand * columns + landing.column];
            strand = step.next;
            return step.pay;
        }
    };

    /// Replaces the next reel's steps of single strands by steps of whole sets, unless those are too many.
    bool joinStrands(size_t columns, Budget &budget)
    {
        StrandStepper stepper(m_graph.steps[m_joined], columns);
        const double nanos = m_sets.size() * stepper.nanosFor(m_sets.words().size() / m_sets.size() + 1);
        if (m_sets.size() * columns > mostStepsPerReel || m_sets.words().size() * columns > 8 * mostStepsPerReel
            || m_graph.bytes() > budget.bytes() / 2 || !budget.allows(nanos))
            return false;
        budget.spend(nanos);
        std::vector<StrandStep> steps;
        steps.reserve(m_sets.size() * columns);
        StrandSets following;
        for (std::uint32_t set = 0; set < m_sets.size(); ++set) {
            budget.job().throwIfCancelled();
            const std::vector<StrandStep> &row = stepper.step(m_sets[set], following);
            steps.insert(steps.end(), row.begin(), row.end());
        }
        m_graph.steps[m_joined] = std::move(steps);
        m_sets = std::move(following);
        return true;
    }

    /// Goes reel by reel across all the spins, so that no look-up waits for the one before it.
    template <size_t Spins>
    void judgeEach(const Stop *stops, Verdict *verdicts) const
    {
        struct Partial {
            Money win;
            Strand set;
            ScatterState scatters;
        };
        std::array<Partial, Spins> partials;
        partials.fill({m_graph.certain, m_firstSet, 0});
        const size_t reels = m_reels.size();
        for (size_t reel = 0; reel < m_joined; ++reel) {
            const Reel &own = m_reels[reel];
            const Stop *stop = stops + reel;
            for (size_t spin = 0; spin < Spins; ++spin) {
                const Landing landing = own.landingOf(stop[spin * reels]);
                partials[spin].scatters = own.scattersAfter(partials[spin].scatters, landing);
                partials[spin].win += own.advance(partials[spin].set, landing);
            }
        }
        for (size_t spin = 0; m_joined < reels && spin < Spins; ++spin)
            partials[spin].win += judgeLaterReels(stops + spin * reels, partials[spin].set, partials[spin].scatters);

        for (size_t spin = 0; spin < Spins; ++spin) {
            const ScatterTable::Result &result = m_scatters.results[partials[spin].scatters];
            verdicts[spin].reset(int(reels));
            verdicts[spin].win = std::min(partials[spin].win + result.pay, overLimit);
            if (!result.starts.empty())
                verdicts[spin].starts = result.starts;
        }
    }

    Money judgeLaterReels(const Stop *stops, Strand set, ScatterState &scatters) const
    {
        std::array<Landing, limits::reels> landings;
        for (size_t reel = m_joined; reel < m_reels.size(); ++reel) {
            landings[reel] = m_reels[reel].landingOf(stops[reel]);
            scatters = m_reels[reel].scattersAfter(scatters, landings[reel]);
        }
        Money win = 0;
        for (Strand strand : m_sets[set]) {
            // The first two steps are taken blind, which is cheaper than a branch that cannot be predicted.
            for (size_t reel = m_joined; reel < m_reels.size() && (reel < m_joined + 2 || strand != 0); ++reel)
                win += m_reels[reel].advance(strand, landings[reel]);
        }
        return std::min(win, overLimit);
    }

    ScatterTable m_scatters;
    /// On the first `m_joined` reels its steps are by set of strands, so that each is a single look-up.
    StrandGraph m_graph;
    size_t m_joined = 0;
    Strand m_firstSet = 0;
    /// The sets that can be alive after those reels.
    StrandSets m_sets;
    std::vector<Reel> m_reels;
};

} // namespace

std::unique_ptr<Judge> makeTableJudge(const SpinRules &spin, Budget &budget)
{
    if (spin.independentCells)
        throw OutOfReach();
    return std::make_unique<TableJudge>(ReelwiseSpin(spin, budget), budget);
}

} // namespace rw
