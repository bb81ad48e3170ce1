#include "core/analysis/spin/sweep.h"

#include "core/analysis/compiled/strand_stepper.h"
#include "core/analysis/spin/chance_table.h"

#include <bit>
#include <deque>
#include <functional>
#include <limits>

namespace rw {
namespace {

constexpr double nanosPerMove = 60;
constexpr double nanosPerWin = 6;
constexpr size_t fewMoves = 1 << 20;

/// All that can be true between two reels. State 0 is the one with no strands.
struct Frontier {
    StrandSets states;
    /// State s has the wins from `firstWin[s]` up to `firstWin[s + 1]`.
    std::vector<size_t> firstWin{0};
    std::vector<PartialWin> wins;

    std::span<const PartialWin> winsOf(size_t state) const
    {
        return {wins.data() + firstWin[state], firstWin[state + 1] - firstWin[state]};
    }
    size_t bytes() const
    {
        return states.bytes() + firstWin.size() * sizeof(size_t) + wins.size() * sizeof(PartialWin);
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
        , m_stepper(steps, columns.size())
        , m_scatters(scatters)
        , m_budget(budget)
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
            if (m_moves.size() > std::max(fewMoves, m_after.wins.size()))
                followMoves();
            if (state % 64 == 0) {
                foresee(double(state + 1) / count, nextColumns);
                report(double(state) / count);
            }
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
        m_budget.hold(m_heldBytes + m_after.bytes() + m_after.states.bytes() / 2 + 2 * m_table.bytes()
                      + m_moves.size() * sizeof(Move) + more);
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
        const double states = m_after.states.size();
        const double nextReel =
            double(nextColumns) * (states * nanosPerMove / 3 + double(m_after.states.words().size()));
        m_budget.expect(m_spent * (growth - 1) + nextReel * growth);
        m_budget.hold(m_heldBytes + size_t(double(m_after.bytes()) * growth));
    }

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
