#include "core/analysis/compiled/columns.h"

#include "core/analysis/compiled/automaton.h"
#include "core/analysis/work/interner.h"

#include <utility>

namespace rw {
namespace {

/// More columns than this on one reel put any reel-by-reel method out of reach.
constexpr size_t mostColumns = 1 << 20;

using StandIns = std::array<SymbolIndex, 256>;

/// For each symbol, the first one that ways and scatter rules treat alike.
StandIns standIns(const SpinRules &spin)
{
    StandIns result;
    result.fill(emptyCell);
    Interner<std::int64_t> behaviours;
    std::vector<SymbolIndex> first;
    for (size_t symbol = 0; symbol < spin.symbols.size(); ++symbol) {
        const SymbolRules &own = spin.symbols[symbol];
        std::vector<std::int64_t> behaviour{own.wild, own.expands ? std::int64_t(symbol) : -1, own.multiplier};
        for (const PayRule &rule : spin.rules) {
            if (rule.kind == RuleKind::Ways || rule.kind == RuleKind::Scatter)
                behaviour.push_back(rule.matches[0].natural[symbol] ? 2 : int(rule.matches[0].helping[symbol]));
        }
        const std::uint32_t id = behaviours.intern(behaviour);
        if (id == first.size())
            first.push_back(SymbolIndex(symbol));
        result[symbol] = first[id];
    }
    return result;
}

class ColumnCollector
{
public:
    ColumnCollector(const SpinRules &spin, int reel, const StandIns &offLines)
        : m_spin(spin)
        , m_reel(spin.reels[reel])
        , m_offLines(offLines)
        , m_keepsOrder(hasExpandingWilds(spin))
    {
        for (const Line &line : spin.lines)
            m_onLine[line[reel]] = hasLineWins(spin);
    }

    ReelColumns collect(Budget &budget)
    {
        ReelColumns result{m_reel.rows};
        if (m_spin.independentCells)
            addCells(budget);
        else
            result.columnOfStop = addStops();
        for (std::uint32_t id = 0; id < m_columns.size(); ++id)
            std::ranges::copy(m_columns[id], result.landed.emplace_back().begin());
        result.expanded = result.landed;
        for (Column &column : result.expanded)
            expandWilds(m_spin, column, m_reel.rows);
        result.chances = std::move(m_chances);
        return result;
    }

private:
    std::vector<std::uint32_t> addStops()
    {
        const double whole = toDouble(1 - m_spin.halfStop) / double(m_reel.totalWeight);
        std::vector<std::uint32_t> columnOfStop(m_reel.symbols.size() + 1);
        for (int stop = 0; stop < m_reel.length(); ++stop) {
            if (m_reel.weights[stop] > 0)
                columnOfStop[stop] = add(landedColumn(m_reel, stop), m_reel.rows, whole * double(m_reel.weights[stop]));
        }
        if (m_spin.halfStop != 0) {
            Column empty;
            empty.fill(emptyCell);
            columnOfStop.back() = add(empty, m_reel.rows, toDouble(m_spin.halfStop));
        }
        return columnOfStop;
    }

    void addCells(Budget &budget)
    {
        const std::array<std::uint64_t, 256> weights = symbolWeights(m_reel);
        add({}, 0, 1);
        for (int row = 0; row < m_reel.rows; ++row) {
            const Interner<SymbolIndex> above = std::exchange(m_columns, {});
            const std::vector<double> chances = std::exchange(m_chances, {});
            for (std::uint32_t id = 0; id < above.size(); ++id) {
                budget.spend(80 * double(m_spin.symbols.size()));
                Column column{};
                std::ranges::copy(above[id], column.begin());
                for (size_t symbol = 0; symbol < m_spin.symbols.size(); ++symbol) {
                    column[row] = SymbolIndex(symbol);
                    if (weights[symbol] > 0)
                        add(column, row + 1, chances[id] * double(weights[symbol]) / double(m_reel.totalWeight));
                }
                budget.hold(m_spin.reels.size() * 2 * m_columns.bytes());
                if (m_columns.size() > mostColumns)
                    throw OutOfReach();
            }
        }
    }

    /// Cells that no line crosses are only counted, so they are simplified and sorted.
    std::uint32_t add(Column column, int rows, double chance)
    {
        for (int row = 0; row < rows; ++row) {
            if (m_onLine[row])
                continue;
            column[row] = m_offLines[column[row]];
            for (int earlier = 0; earlier < row && !m_keepsOrder; ++earlier) {
                if (!m_onLine[earlier] && column[earlier] > column[row])
                    std::swap(column[earlier], column[row]);
            }
        }
        const std::uint32_t id = m_columns.intern(std::span(column).first(size_t(rows)));
        m_chances.resize(m_columns.size());
        m_chances[id] += chance;
        return id;
    }

    const SpinRules &m_spin;
    const ReelRules &m_reel;
    const StandIns &m_offLines;
    bool m_keepsOrder;
    std::array<bool, limits::rows> m_onLine{};
    Interner<SymbolIndex> m_columns;
    std::vector<double> m_chances;
};

} // namespace

std::vector<ReelColumns> distinctColumns(const SpinRules &spin, Budget &budget)
{
    const StandIns offLines = standIns(spin);
    std::vector<ReelColumns> reels;
    for (int reel = 0; reel < spin.reelCount(); ++reel)
        reels.push_back(ColumnCollector(spin, reel, offLines).collect(budget));
    return reels;
}

} // namespace rw
