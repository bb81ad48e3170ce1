#include "core/analysis/spin/sweep.h"

#include "core/analysis/spin/frontier.h"

#include <bit>
#include <deque>
#include <limits>
#include <utility>

namespace rw {
namespace {

constexpr size_t fewMoves = 1 << 20;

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
    ReelCrossing(const SweepTables &tables, size_t reel, const Frontier &before, Budget &budget)
        : m_tables(tables)
        , m_reel(reel)
        , m_before(before)
        , m_columns(tables.columns[reel])
        , m_stepper(tables.graph.steps[reel], m_columns.size())
        , m_scatters(tables.scatters.layers[reel])
        , m_budget(budget)
        , m_heldBytes(tables.graph.bytes() + tables.scatters.bytes() + before.bytes())
        , m_recentMoves(std::bit_ceil(4 * m_columns.size()))
    {
    }

    Frontier cross()
    {
        const std::uint32_t count = m_before.states.size();
        for (std::uint32_t state = 0; state < count; ++state) {
            addMovesOf(state);
            if (m_moves.size() > std::max(fewMoves, m_after.wins.size()))
                followMoves();
            if (state % 64 == 0)
                m_budget.report((double(m_reel) + double(state) / count) / double(m_tables.columns.size()));
        }
        followMoves();
        return std::move(m_after);
    }

private:
    void addMovesOf(std::uint32_t state)
    {
        const std::span<const Strand> strands = m_before.states[state];
        spend(m_stepper.nanosFor(strands.size()));
        m_ownMoves.clear();
        for (size_t column = 0; const StrandStep &step : m_stepper.step(strands, m_after.states)) {
            merge({step.pay, m_columns.chances[column], state, step.next, m_scatters.kindOfColumn[column]});
            ++column;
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
        holdMemory();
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

    /// Adds the gathered moves to the wins of their targets. Those into state 0 are in the table already.
    void followMoves()
    {
        std::vector<PartialWin> wins;
        wins.reserve(m_after.wins.size() + m_moves.size());
        std::vector<size_t> firstWin{0};
        for (std::uint32_t state = 0; state < m_after.states.size(); ++state) {
            if (state + 1 < m_after.firstWin.size()) {
                for (const PartialWin &earlier : m_after.winsOf(state))
                    m_table.add(earlier.win, earlier.scatters, earlier.chance);
            }
            for (std::uint32_t move = m_lastMoveInto[state]; move != 0; move = m_moves[move - 1].sibling)
                follow(m_moves[move - 1]);
            m_table.moveTo(wins);
            firstWin.push_back(wins.size());
            m_budget.job().throwIfCancelled();
            holdMemory(wins.size() * sizeof(PartialWin) * (2 * wins.size() > wins.capacity() ? 2 : 1));
        }
        m_after.wins = std::move(wins);
        m_after.firstWin = std::move(firstWin);
        m_moves.clear();
        std::ranges::fill(m_lastMoveInto, 0);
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
            holdMemory();
        }
    }

    /// With room for the copy that a growing table makes of itself.
    void holdMemory(size_t more = 0) const
    {
        m_budget.hold(m_heldBytes + 3 * m_stepper.bytes() / 2 + m_after.bytes() + m_after.states.bytes() / 2
                      + 2 * m_table.bytes() + m_moves.size() * sizeof(Move) + more);
    }

    /// Once a reel has taken a while, a forecast of the rest is worth its cost.
    void spend(double nanos)
    {
        constexpr double aWhile = 1.5e8;
        m_budget.spend(nanos);
        const double earlier = std::exchange(m_spent, m_spent + nanos);
        if (earlier < aWhile && m_spent >= aWhile && !m_budget.isPatient()) {
            const Forecast forecast = forecastSweep(m_tables, m_before, m_reel, m_budget.job());
            m_budget.expect(forecast.nanos - m_spent);
            m_budget.hold(size_t(std::min(forecast.bytes, 1e18)));
        }
    }

    const SweepTables &m_tables;
    size_t m_reel;
    const Frontier &m_before;
    const ReelColumns &m_columns;
    StrandStepper m_stepper;
    const ScatterTable::Layer &m_scatters;
    Budget &m_budget;
    size_t m_heldBytes = 0;
    size_t m_winsSinceCheck = 0;
    double m_spent = 0;

    // For the state in hand.
    std::vector<Move> m_ownMoves;
    std::vector<std::uint32_t> m_recentMoves;

    std::deque<Move> m_moves;
    /// By state, + 1.
    std::vector<std::uint32_t> m_lastMoveInto;
    ChanceTable m_table;
    Frontier m_after;
};

Outcomes outcomesOf(const std::vector<PartialWin> &wins, const ScatterTable &scatters, Job &job)
{
    Outcomes outcomes;
    for (const PartialWin &partial : wins) {
        job.throwIfCancelled();
        const ScatterTable::Result &result = scatters.results[partial.scatters];
        outcomes[result.starts].push_back({addSpinWins(partial.win, result.pay), partial.chance});
    }
    for (auto &[starts, list] : outcomes) {
        std::ranges::stable_sort(list, {}, &WinChance::win);
        size_t last = 0;
        for (size_t next = 1; next < list.size(); ++next) {
            if (list[next].win == list[last].win)
                list[last].probability += list[next].probability;
            else
                list[++last] = list[next];
        }
        list.resize(last + 1);
        for (WinChance &win : list)
            win.probability = std::max(win.probability, std::numeric_limits<double>::min());
    }
    return outcomes;
}

} // namespace

std::vector<PartialWin> sweepTables(const SweepTables &tables, Budget &budget)
{
    Frontier frontier;
    frontier.firstWin.resize(frontier.states.intern(tables.graph.roots) + 1);
    frontier.firstWin.push_back(1);
    frontier.wins.push_back({tables.graph.certain, 1, 0});
    for (size_t reel = 0; reel < tables.columns.size(); ++reel)
        frontier = ReelCrossing(tables, reel, frontier, budget).cross();
    constexpr size_t bytesPerOutcome = 96;
    budget.hold(frontier.bytes() + frontier.wins.size() * bytesPerOutcome);
    return std::move(frontier.wins);
}

Outcomes sweepReels(const ReelwiseSpin &reelwise, Budget &budget)
{
    SweepTables tables{distinctColumns(reelwise.spin, budget)};
    tables.scatters = scatterTable(reelwise.spin, reelwise.combinations, tables.columns, budget);
    tables.graph = strandGraph(reelwise.spin, reelwise.lines, reelwise.ways, tables.columns, budget);
    return outcomesOf(sweepTables(tables, budget), tables.scatters, budget.job());
}

} // namespace rw
