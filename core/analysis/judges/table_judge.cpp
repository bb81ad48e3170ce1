#include "core/analysis/compiled/scatter_sum.h"
#include "core/analysis/compiled/strand_stepper.h"
#include "core/analysis/judges/judge.h"

#include <numeric>

namespace rw {
namespace {

/// A spin part of the way across the reels, in one word. From the top: where its row starts in the next reel's table,
/// its sum of scatter codes, and its win in units. A table's entries have the same form, so a step is one addition.
using Progress = std::uint64_t;
constexpr int rowShift = 41;
constexpr int scatterShift = 28;
constexpr Progress belowRow = (Progress(1) << rowShift) - 1;
constexpr Progress mostUnits = (Progress(1) << scatterShift) - 1;

size_t scatterSumOf(Progress progress)
{
    return (progress & belowRow) >> scatterShift;
}

Money unitsOf(Progress progress)
{
    return Money(progress & mostUnits);
}

/// Only the few common rows of a table this large stay in the processor's cache.
constexpr size_t mostStepsPerReel = 4'000'000;
constexpr size_t mostScatterResults = 1 << (rowShift - scatterShift);

class TableJudge final : public Judge
{
public:
    TableJudge(const ReelwiseSpin &reelwise, Budget &budget)
        : m_columns(distinctColumns(reelwise.spin, budget))
        , m_scatters(reelwise.spin, reelwise.combinations, m_columns, mostScatterResults)
        , m_graph(strandGraph(reelwise.spin, reelwise.lines, reelwise.ways, m_columns, budget))
    {
        for (const ScatterTable::Result &result : m_scatters.results)
            m_endings.push_back({result.pay + m_graph.certain, result.starts.empty() ? 0U : 1U});
        for (const std::vector<StrandStep> &steps : m_graph.steps) {
            for (const StrandStep &step : steps)
                m_unit = m_unit != 0 && step.pay % m_unit == 0 ? m_unit : std::gcd(m_unit, step.pay);
        }
        m_unit = std::max<Money>(m_unit, 1);
        m_firstRow = m_sets.intern(m_graph.roots) * m_columns[0].size();
        while (m_tables.size() < m_columns.size() && joinStrands(m_tables.size(), budget))
            m_graph.steps[m_tables.size() - 1] = {};
    }

    void judge(std::span<const Stop> stops, Verdict &verdict) const override
    {
        std::array<std::uint32_t, limits::reels> indexes{};
        Progress progress = m_firstRow << rowShift;
        for (size_t reel = 0; reel < m_columns.size(); ++reel) {
            const size_t halfStop = m_columns[reel].columnOfStop.size() - 1;
            indexes[reel] = std::uint32_t(stops[reel].half ? halfStop : size_t(stops[reel].index));
            if (reel < m_tables.size())
                advance(reel, std::span(&indexes[reel], 1), &progress);
        }
        const Money later = judgeLaterReels(indexes.data(), 1, progress);
        verdict.reset(int(m_columns.size()));
        const size_t scatters = scatterSumOf(progress);
        verdict.win = std::min(unitsOf(progress) * m_unit + m_endings[scatters].pay + later, overLimit);
        verdict.starts = m_scatters.results[scatters].starts;
    }

    /// Goes reel by reel across all the spins, so that no look-up waits for the one before it.
    void judgeBatch(const StopBatch &batch, BatchVerdict &verdict) const override
    {
        const size_t spins = batch.spins;
        std::array<Progress, largestBatch> progress;
        std::fill_n(progress.begin(), spins, m_firstRow << rowShift);
        for (size_t reel = 0; reel < m_tables.size(); ++reel)
            advance(reel, std::span(batch.ofDial(reel), spins), progress.data());

        std::array<Money, largestBatch> later;
        const bool hasLater = m_tables.size() < m_columns.size();
        for (size_t spin = 0; hasLater && spin < spins; ++spin)
            later[spin] = judgeLaterReels(batch.ofDial(0) + spin, spins, progress[spin]);

        std::array<std::uint16_t, largestBatch> starters;
        size_t starterCount = 0;
        const Money unit = m_unit;
        const Ending *endings = m_endings.data();
#pragma GCC unroll 2
        for (size_t spin = 0; spin < spins; ++spin) {
            const Ending ending = endings[scatterSumOf(progress[spin])];
            starters[starterCount] = std::uint16_t(spin);
            starterCount += ending.starts;
            verdict.wins[spin] = std::min(unitsOf(progress[spin]) * unit + ending.pay, overLimit);
        }
        for (size_t spin = 0; hasLater && spin < spins; ++spin)
            verdict.wins[spin] = std::min(verdict.wins[spin] + later[spin], overLimit);
        verdict.starts.clear();
        for (const size_t spin : std::span(starters).first(starterCount))
            verdict.addStarts(spin, m_scatters.results[scatterSumOf(progress[spin])].starts);
    }

    std::unique_ptr<Judge> privateCopy() const override
    {
        constexpr size_t mostBytes = 8 << 20;
        return m_tableBytes + m_graph.bytes() + m_sets.bytes() <= mostBytes ? std::make_unique<TableJudge>(*this)
                                                                            : nullptr;
    }

    double nanosPerWindow() const override
    {
        const double strandsPerSet = double(m_sets.words().size()) / m_sets.size();
        return 4 * double(m_columns.size()) + 2 * strandsPerSet * double(m_columns.size() - m_tables.size());
    }

private:
    /// What a sum of scatter codes adds to the win, with what every spin wins.
    struct Ending {
        Money pay = 0;
        /// 1 if it starts any feature.
        size_t starts = 0;
    };

    void advance(size_t reel, std::span<const std::uint32_t> stops, Progress *progress) const
    {
        const Progress *table = m_tables[reel].data();
        const std::uint32_t *columnOf = m_columns[reel].columnOfStop.data();
#pragma GCC unroll 4
        for (size_t spin = 0; spin < stops.size(); ++spin)
            progress[spin] = (progress[spin] & belowRow) + table[(progress[spin] >> rowShift) + columnOf[stops[spin]]];
    }

    /// Tabulates the next reel by whole sets of strands, unless those are too many or pay too much for a word.
    bool joinStrands(size_t reel, Budget &budget)
    {
        const size_t columns = m_columns[reel].size();
        if (2 * m_graph.bytes() + m_tableBytes > budget.bytes() / 2)
            return false;
        StrandStepper stepper(m_graph.steps[reel], columns);
        const double nanos = m_sets.size() * stepper.nanosFor(m_sets.words().size() / m_sets.size() + 1);
        if (m_sets.size() * columns > mostStepsPerReel || m_sets.words().size() * columns > 8 * mostStepsPerReel
            || !budget.allows(nanos))
            return false;
        budget.spend(nanos);
        std::vector<Progress> table;
        table.reserve(m_sets.size() * columns);
        const size_t nextColumns = reel + 1 < m_columns.size() ? m_columns[reel + 1].size() : 0;
        StrandSets following;
        Progress largest = 0;
        for (std::uint32_t set = 0; set < m_sets.size(); ++set) {
            budget.job().throwIfCancelled();
            for (size_t column = 0; const StrandStep &step : stepper.step(m_sets[set], following)) {
                const Progress units = step.pay == 0 ? 0 : Progress(step.pay / m_unit);
                if (step.pay >= overLimit)
                    return false;
                largest = std::max(largest, units);
                table.push_back(Progress(step.next * nextColumns) << rowShift
                                | Progress(m_scatters.codes[reel][column++]) << scatterShift | units);
            }
        }
        if (largest > m_unitsLeft || (following.size() * nextColumns) >> (64 - rowShift) != 0)
            return false;
        m_unitsLeft -= largest;
        m_tableBytes += table.size() * sizeof(Progress);
        m_tables.push_back(std::move(table));
        m_sets = std::move(following);
        return true;
    }

    /// Follows the strands one by one across the reels that have no table. It adds their scatters to `progress`, and
    /// gives what they pay. A spin's stops lie `stride` apart.
    Money judgeLaterReels(const std::uint32_t *stops, size_t stride, Progress &progress) const
    {
        const size_t first = m_tables.size(), reels = m_columns.size();
        if (first == reels)
            return 0;
        std::array<std::uint32_t, limits::reels> columns;
        for (size_t reel = first; reel < reels; ++reel) {
            columns[reel] = m_columns[reel].columnOfStop[stops[reel * stride]];
            progress += Progress(m_scatters.codes[reel][columns[reel]]) << scatterShift;
        }
        Money win = 0;
        for (Strand strand : m_sets[std::uint32_t(progress >> rowShift) / std::uint32_t(m_columns[first].size())]) {
            // The first two steps are taken blind, which is cheaper than a branch that cannot be predicted.
            for (size_t reel = first; reel < reels && (reel < first + 2 || strand != 0); ++reel) {
                const StrandStep &step = m_graph.steps[reel][strand * m_columns[reel].size() + columns[reel]];
                win = std::min(win + step.pay, overLimit);
                strand = step.next;
            }
        }
        return win;
    }

    std::vector<ReelColumns> m_columns;
    ScatterSum m_scatters;
    /// Its steps are kept for the reels that have no table.
    StrandGraph m_graph;
    /// How many more units a Progress can hold.
    Progress m_unitsLeft = mostUnits;
    /// What every pay of the graph is a multiple of.
    Money m_unit = 0;
    Progress m_firstRow = 0;
    /// For the first reels: by set of strands, then by column.
    std::vector<std::vector<Progress>> m_tables;
    size_t m_tableBytes = 0;
    /// The sets that can be alive after those reels.
    StrandSets m_sets;
    std::vector<Ending> m_endings;
};

} // namespace

std::unique_ptr<Judge> makeTableJudge(const SpinRules &spin, Budget &budget)
{
    using enum Mechanic;
    constexpr Mechanics supported{Patterns, Runs, Ways, Scatters, ExpandingWilds, BothWays, HalfStops};
    if (!spin.mechanics().areWithin(supported))
        throw OutOfReach();
    return std::make_unique<TableJudge>(ReelwiseSpin(spin, budget), budget);
}

} // namespace rw
