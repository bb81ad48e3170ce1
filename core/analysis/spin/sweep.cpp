#include "core/analysis/spin/sweep.h"

#include "core/analysis/compiled/strands.h"
#include "core/analysis/spin/chance_table.h"
#include "core/analysis/work/interner.h"

#include <limits>
#include <numeric>

namespace rw {
namespace {

constexpr double nanosPerColumn = 8;
constexpr double nanosPerStrandStep = 1.5;
constexpr double nanosPerMove = 60;
constexpr double nanosPerWin = 6;

/// All that can be true between two reels. State 0 is the one with no strands.
struct Frontier {
    Interner<Strand> states;
    /// State s has the wins from `firstWin[s]` up to `firstWin[s + 1]`.
    std::vector<size_t> firstWin{0};
    std::vector<PartialWin> wins;

    Frontier() { states.intern({}); }
    std::span<const PartialWin> winsOf(size_t state) const
    {
        return {wins.data() + firstWin[state], firstWin[state + 1] - firstWin[state]};
    }
    size_t bytes() const
    {
        return states.bytes() + firstWin.capacity() * sizeof(size_t) + wins.capacity() * sizeof(PartialWin);
    }
};

/// All the columns that do the same to one state.
struct Move {
    Money pay = 0;
    double chance = 0;
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    std::uint32_t scatterKind = 0;
    /// The previous move into the same state, + 1.
    std::uint32_t sibling = 0;
};

/// Takes a frontier across one reel. Moves are gathered first and then followed one target at a time, which keeps the
/// table of chances small enough for the processor's cache.
class ReelCrossing
{
public:
    ReelCrossing(const Frontier &before, const ReelColumns &columns, const std::vector<StrandStep> &steps,
                 const ScatterTable::Layer &scatters, Budget &budget)
        : m_before(before)
        , m_columns(columns)
        , m_steps(steps)
        , m_scatters(scatters)
        , m_budget(budget)
        , m_pays(columns.size())
        , m_survivorCounts(columns.size())
        , m_recentMoves(std::bit_ceil(4 * columns.size()))
    {
    }

    /// `nextColumns` is how many the next reel has; `heldBytes` is what the caller holds.
    Frontier cross(size_t nextColumns, size_t heldBytes, const std::function<void(double)> &report)
    {
        m_heldBytes = heldBytes + m_before.bytes();
        const std::uint32_t count = m_before.states.size();
        for (std::uint32_t state = 0; state < count; ++state) {
            addMovesOf(state);
            if (state % 64 == 0) {
                foresee(double(state + 1) / count, nextColumns);
                report(0.5 * state / count);
            }
        }

        // Moves into state 0 were followed at once: on the last reel that is all of them.
        m_lastMoveInto.resize(m_after.states.size());
        for (std::uint32_t state = 0; state < m_after.states.size(); ++state) {
            for (std::uint32_t move = m_lastMoveInto[state]; move != 0; move = m_moves[move - 1].sibling)
                follow(m_moves[move - 1]);
            m_table.moveTo(m_after.wins);
            m_after.firstWin.push_back(m_after.wins.size());
            if (state % 64 == 0)
                report(0.5 + 0.5 * state / m_after.states.size());
        }
        return std::move(m_after);
    }

private:
    void addMovesOf(std::uint32_t state)
    {
        const std::span<const Strand> strands = m_before.states[state];
        const size_t columns = m_columns.size();
        const size_t stride = strands.size();
        spend(double(columns) * (nanosPerColumn + nanosPerStrandStep * double(stride)));
        m_survivors.resize(columns * stride);
        std::ranges::fill(m_pays, 0);
        std::ranges::fill(m_survivorCounts, 0);
        for (const Strand strand : strands) {
            const StrandStep *steps = &m_steps[strand * columns];
            for (size_t column = 0; column < columns; ++column) {
                m_pays[column] += steps[column].pay;
                m_survivors[column * stride + m_survivorCounts[column]] = steps[column].next;
                m_survivorCounts[column] += steps[column].next != 0 ? 1 : 0;
            }
        }

        m_ownMoves.clear();
        for (size_t column = 0; column < columns; ++column) {
            const std::span survivors(m_survivors.data() + column * stride, m_survivorCounts[column]);
            if (survivors.size() > 1)
                std::ranges::sort(survivors);
            merge({m_pays[column], m_columns.chances[column], state,
                   survivors.empty() ? 0 : m_after.states.intern(survivors), m_scatters.kindOfColumn[column]});
        }

        spend(double(m_ownMoves.size()) * (nanosPerMove + nanosPerWin * double(m_before.winsOf(state).size())));
        m_lastMoveInto.resize(m_after.states.size());
        for (Move &move : m_ownMoves) {
            if (move.to == 0) {
                follow(move);
            } else {
                move.sibling = m_lastMoveInto[move.to];
                m_moves.push_back(move);
                m_lastMoveInto[move.to] = std::uint32_t(m_moves.size());
            }
        }
        m_budget.hold(m_heldBytes + growingBytes());
    }

    /// Joins a move to an equal one of the same state. Missing one now and then costs only time.
    void merge(const Move &move)
    {
        const std::uint64_t mixed = std::uint64_t(move.pay) + move.to * 0xD1B54A32D192ED03 + move.scatterKind;
        std::uint32_t &recent = m_recentMoves[(mixed * 0x9E3779B97F4A7C15 >> 32) & (m_recentMoves.size() - 1)];
        if (recent < m_ownMoves.size()) {
            Move &other = m_ownMoves[recent];
            if (other.pay == move.pay && other.to == move.to && other.scatterKind == move.scatterKind) {
                other.chance += move.chance;
                return;
            }
        }
        recent = std::uint32_t(m_ownMoves.size());
        m_ownMoves.push_back(move);
    }

    void follow(const Move &move)
    {
        const std::span<const PartialWin> wins = m_before.winsOf(move.from);
        for (const PartialWin &partial : wins) {
            m_table.add(partial.win + move.pay, m_scatters.after(partial.scatters, move.scatterKind),
                        partial.chance * move.chance);
        }
        if ((m_winsSinceCheck += wins.size()) > 4096) {
            m_winsSinceCheck = 0;
            m_budget.job().throwIfCancelled();
            m_budget.hold(m_heldBytes + growingBytes());
        }
    }

    /// With room for the copy that a growing list makes of itself.
    size_t growingBytes() const
    {
        return (m_after.bytes() + m_moves.capacity() * sizeof(Move) + m_table.bytes()) * 3 / 2;
    }

    void spend(double nanos)
    {
        m_budget.spend(nanos);
        m_spent += nanos;
    }

    /// Gives up early if the share done so far shows that this reel or the next will pass the budget.
    void foresee(double done, size_t nextColumns) const
    {
        constexpr double fairTrial = 1e8;
        if (m_budget.isPatient() || m_spent < fairTrial)
            return;
        // The first states are the commonest, with the most wins, and new states come ever more slowly.
        const double growth = std::pow(done, -0.75);
        const double nextReel = double(nextColumns)
                                * ((nanosPerColumn + nanosPerMove / 4) * m_after.states.size()
                                   + nanosPerStrandStep * double(m_after.states.words().size()));
        if (!m_budget.allows(m_spent * (growth - 1) + nextReel * growth))
            throw OutOfReach();
        m_budget.hold(m_heldBytes + size_t(double(m_moves.size() * sizeof(Move) + m_after.bytes()) * growth));
    }

    const Frontier &m_before;
    const ReelColumns &m_columns;
    const std::vector<StrandStep> &m_steps;
    const ScatterTable::Layer &m_scatters;
    Budget &m_budget;
    size_t m_heldBytes = 0;
    size_t m_winsSinceCheck = 0;
    double m_spent = 0;

    // For the state in hand, by column.
    std::vector<Money> m_pays;
    std::vector<Strand> m_survivors;
    std::vector<size_t> m_survivorCounts;
    std::vector<Move> m_ownMoves;
    std::vector<std::uint32_t> m_recentMoves;

    std::vector<Move> m_moves;
    /// By state, + 1.
    std::vector<std::uint32_t> m_lastMoveInto;
    ChanceTable m_table;
    Frontier m_after;
};

Outcomes outcomesOf(const std::vector<PartialWin> &wins, const ScatterTable &scatters, Job &job)
{
    std::map<Starts, std::map<Money, double>> merged;
    for (const PartialWin &partial : wins) {
        job.throwIfCancelled();
        const ScatterTable::Result &result = scatters.results[partial.scatters];
        merged[result.starts][addSpinWins(partial.win, result.pay)] += partial.chance;
    }
    Outcomes outcomes;
    for (const auto &[starts, chances] : merged) {
        std::vector<WinChance> &list = outcomes[starts];
        for (const auto &[win, chance] : chances)
            list.push_back({win, std::max(chance, std::numeric_limits<double>::min())});
    }
    return outcomes;
}

} // namespace

Outcomes sweepReels(const ReelwiseSpin &reelwise, Budget &budget)
{
    const std::vector<ReelColumns> columns = distinctColumns(reelwise.spin, budget);
    const ScatterTable scatters = scatterTable(reelwise.spin, reelwise.combinations, columns, budget);
    const StrandGraph graph = strandGraph(reelwise, columns, budget);

    Frontier frontier;
    frontier.firstWin.resize(frontier.states.intern(graph.roots) + 1);
    frontier.firstWin.push_back(1);
    frontier.wins.push_back({graph.certain, 1, 0});
    for (size_t reel = 0; reel < columns.size(); ++reel) {
        ReelCrossing crossing(frontier, columns[reel], graph.steps[reel], scatters.layers[reel], budget);
        frontier =
            crossing.cross(reel + 1 < columns.size() ? columns[reel + 1].size() : 0, graph.bytes() + scatters.bytes(),
                           [&](double share) { budget.report((double(reel) + share) / double(columns.size())); });
    }
    constexpr size_t bytesPerOutcome = 96;
    budget.hold(frontier.bytes() + frontier.wins.size() * bytesPerOutcome);
    return outcomesOf(frontier.wins, scatters, budget.job());
}

} // namespace rw
