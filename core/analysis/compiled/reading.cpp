#include "core/analysis/compiled/reading.h"

#include "core/analysis/work/budget.h"
#include "core/analysis/work/numbers.h"

#include <algorithm>

namespace rw {
namespace {

/// Only many kinds of wild on tall reels of independent cells give more.
constexpr size_t mostCodes = 4096;

template <typename Entry>
Entry &entryFor(std::vector<Entry> &entries, Code code)
{
    const auto at = std::ranges::lower_bound(entries, code, {}, &Entry::code);
    return at != entries.end() && at->code == code ? *at : *entries.insert(at, Entry{code});
}

} // namespace

Column landedColumn(const ReelRules &reel, int stop)
{
    Column column{};
    int position = reel.topOf(stop);
    while (position < 0)
        position += reel.length();
    for (int row = 0; row < reel.rows; ++row) {
        column[row] = reel.symbols[position];
        position = position + 1 < reel.length() ? position + 1 : 0;
    }
    return column;
}

void expandWilds(const SpinRules &spin, Column &column, int rows)
{
    for (int row = 0; row < rows; ++row) {
        if (const SymbolIndex symbol = column[row]; symbol != emptyCell && spin.symbols[symbol].expands) {
            std::replace_if(
                column.begin(), column.begin() + rows, [](SymbolIndex cell) { return cell != emptyCell; }, symbol);
            return;
        }
    }
}

bool hasExpandingWilds(const SpinRules &spin)
{
    return std::ranges::any_of(spin.symbols, &SymbolRules::expands);
}

Reading lineReading(const SpinRules &spin, int row)
{
    Reading reading{.row = row};
    for (size_t symbol = 0; symbol < spin.symbols.size(); ++symbol)
        reading.codes[symbol] = symbol + 1;
    return reading;
}

Reading scatterReading(const SpinRules &spin, const PayRule &rule)
{
    Reading reading{.seesExpansion = false};
    for (size_t symbol = 0; symbol < spin.symbols.size(); ++symbol)
        reading.codes[symbol] = rule.matches[0].natural[symbol] ? 1 : 0;
    return reading;
}

ReelOdds::ReelOdds(const SpinRules &spin, int reel)
    : m_spin(spin)
    , m_reel(spin.reels[reel])
{
    if (spin.independentCells) {
        mpz_ui_pow_ui(m_total.get_mpz_t(), m_reel.totalWeight, unsigned(m_reel.rows));
        return;
    }
    m_total = spin.halfStop.get_den() * m_reel.totalWeight;
    m_landed.reserve(m_reel.symbols.size());
    for (int stop = 0; stop < m_reel.length(); ++stop)
        m_landed.push_back(landedColumn(m_reel, stop));
    if (hasExpandingWilds(spin)) {
        m_expanded = m_landed;
        for (Column &column : m_expanded)
            expandWilds(spin, column, m_reel.rows);
    }
}

CodeWeights ReelOdds::weights(const Reading &reading) const
{
    return m_spin.independentCells ? cellWeights(reading) : stripWeights(reading);
}

CodeWeights ReelOdds::stripWeights(const Reading &reading) const
{
    struct Sum {
        Code code = 0;
        std::uint64_t weight = 0;
    };
    // Nearly all codes are small, and need no search.
    std::array<std::uint64_t, 32> small{};
    std::vector<Sum> large;
    const std::vector<Column> &columns = reading.seesExpansion && !m_expanded.empty() ? m_expanded : m_landed;
    for (size_t stop = 0; stop < columns.size(); ++stop) {
        if (const Code code = reading.of(columns[stop], m_reel.rows); code < small.size())
            small[code] += m_reel.weights[stop];
        else if (m_reel.weights[stop] > 0)
            entryFor(large, code).weight += m_reel.weights[stop];
    }

    CodeWeights weights;
    weights.reserve(small.size() / 2);
    for (Code code = 0; code < small.size(); ++code) {
        if (small[code] > 0)
            weights.push_back({code, small[code]});
    }
    for (const Sum &sum : large)
        weights.push_back({sum.code, sum.weight});
    if (const Rational &half = m_spin.halfStop; half != 0) {
        for (CodeWeight &entry : weights)
            entry.weight *= half.get_den() - half.get_num();
        entryFor(weights, 0).weight += half.get_num() * m_reel.totalWeight;
    }
    return weights;
}

CodeWeights ReelOdds::cellWeights(const Reading &reading) const
{
    const std::array<std::uint64_t, 256> bySymbol = symbolWeights(m_reel);
    CodeWeights plainCell;
    CodeWeights expandingCell;
    BigInt plainTotal = 0;
    for (size_t symbol = 0; symbol < m_spin.symbols.size(); ++symbol) {
        if (bySymbol[symbol] == 0)
            continue;
        const bool expands = reading.seesExpansion && m_spin.symbols[symbol].expands;
        entryFor(expands ? expandingCell : plainCell, reading.codes[symbol]).weight += bySymbol[symbol];
        plainTotal += expands ? 0 : bySymbol[symbol];
    }

    const CodeWeights unreadCell = plainTotal > 0 ? CodeWeights{{0, plainTotal}} : CodeWeights();
    CodeWeights weights{{0, 1}};
    BigInt allPlain = 1;
    // The weight of the other cells, summed over the rows on which the topmost expanding wild may lie.
    BigInt aroundTopmost = 0;
    for (int row = 0; row < m_reel.rows; ++row) {
        CodeWeights longer;
        for (const CodeWeight &above : weights) {
            for (const CodeWeight &cell : reading.row < 0 || reading.row == row ? plainCell : unreadCell)
                addProduct(entryFor(longer, above.code + cell.code).weight, above.weight, cell.weight);
            if (longer.size() > mostCodes)
                throw OutOfReach();
        }
        weights = std::move(longer);
        aroundTopmost = aroundTopmost * m_reel.totalWeight + allPlain;
        allPlain *= plainTotal;
    }
    const Code cellsRead = reading.row < 0 ? Code(m_reel.rows) : 1;
    for (const CodeWeight &wild : expandingCell)
        addProduct(entryFor(weights, wild.code * cellsRead).weight, wild.weight, aroundTopmost);
    return weights;
}

std::vector<ReelOdds> reelOdds(const SpinRules &spin)
{
    std::vector<ReelOdds> odds;
    odds.reserve(spin.reels.size());
    for (int reel = 0; reel < spin.reelCount(); ++reel)
        odds.emplace_back(spin, reel);
    return odds;
}

std::array<std::uint64_t, 256> symbolWeights(const ReelRules &reel)
{
    std::array<std::uint64_t, 256> weights{};
    for (int stop = 0; stop < reel.length(); ++stop)
        weights[reel.symbols[stop]] += reel.weights[stop];
    return weights;
}

} // namespace rw
