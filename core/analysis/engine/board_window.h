#pragma once

#include "core/rules/counting.h"

#include <bit>

namespace rw {

/// Some cells of a window, with a byte for each reel and a bit for each row.
using CellBits = std::uint64_t;
constexpr int boardSide = 8;
constexpr CellBits topRow = 0x0101010101010101;

constexpr unsigned rowsOn(CellBits cells, int reel)
{
    return unsigned(cells >> boardSide * reel & 0xFF);
}

/// How many there are on each reel, a byte each.
constexpr std::uint64_t countsByReel(CellBits cells)
{
    cells -= cells >> 1 & 0x55 * topRow;
    cells = (cells & 0x33 * topRow) + (cells >> 2 & 0x33 * topRow);
    return (cells + (cells >> 4)) & 0x0F * topRow;
}

constexpr int countOf(CellBits cells)
{
    return int(countsByReel(cells) * topRow >> 56);
}

/// A bit for each reel that has any.
constexpr unsigned reelsWith(CellBits cells)
{
    const std::uint64_t marks = (((cells & 0x7F * topRow) + 0x7F * topRow) | cells) >> 7 & topRow;
    return unsigned(marks * 0x0102040810204080 >> 56);
}

constexpr CellBits cellsOfReels(unsigned reels)
{
    const std::uint64_t ownBits = (reels & 0xFF) * topRow & 0x8040201008040201;
    return ((ownBits + 0x7F * topRow) >> 7 & topRow) * 0xFF;
}

using SymbolList = std::vector<SymbolIndex>;

inline SymbolList listOf(const SymbolMask &mask, const SpinRules &spin)
{
    SymbolList list;
    for (size_t symbol = 0; symbol < spin.symbols.size(); ++symbol) {
        if (mask[symbol])
            list.push_back(SymbolIndex(symbol));
    }
    return list;
}

/// A window both by cell and by symbol. A cell's number is that of its bit.
struct BoardWindow {
    /// By reel: a byte for each row, and `emptyCell` below the last.
    std::array<std::uint64_t, boardSide> columns;
    std::array<CellBits, 256> bySymbol;
    /// The cells that the reels show.
    CellBits shown;

    SymbolIndex at(int cell) const { return SymbolIndex(columns[size_t(cell >> 3)] >> 8 * (cell & 7)); }

    CellBits cellsOf(const SymbolList &symbols) const
    {
        CellBits cells = 0;
        for (const SymbolIndex symbol : symbols)
            cells |= bySymbol[symbol];
        return cells;
    }

    void fill(CellBits cells, SymbolIndex symbol)
    {
        for (CellBits left = cells; left != 0; left &= left - 1) {
            const int cell = std::countr_zero(left);
            const SymbolIndex old = at(cell);
            bySymbol[old] &= ~(CellBits(1) << cell);
            columns[size_t(cell >> 3)] ^= std::uint64_t(old ^ symbol) << 8 * (cell & 7);
        }
        bySymbol[symbol] |= cells;
    }

    /// Makes `bySymbol` anew from the top rows of `columns`.
    void sort(size_t symbols, int reels, int rows)
    {
        std::fill_n(bySymbol.begin(), symbols, 0);
        bySymbol[emptyCell] = 0;
        for (int reel = 0; reel < reels; ++reel) {
            std::uint64_t column = columns[size_t(reel)];
            CellBits cell = CellBits(1) << boardSide * reel;
            for (int row = 0; row < rows; ++row, column >>= 8, cell <<= 1)
                bySymbol[column & 0xFF] |= cell;
        }
    }
};

/// CountRules for such a window.
class BoardCount
{
public:
    struct Counted {
        int count = 0;
        CellBits cells = 0;
    };

    BoardCount(const CountRules &rules, const SpinRules &spin)
        : m_rules(rules)
        , m_symbols(listOf(rules.symbols, spin))
        , m_considered(cellsOfReels(rules.reels))
        , m_reels(spin.reelCount())
    {
    }

    Counted in(const BoardWindow &window, CellBits stuck) const
    {
        const CellBits cells = window.cellsOf(m_symbols) & m_considered & ~(m_rules.onlyNew ? stuck : 0);
        if (m_rules.by == CountBy::Cells)
            return {countOf(cells), cells};
        const unsigned broken = m_rules.by == CountBy::FullReels ? reelsWith(window.shown & ~cells) : 0;
        const unsigned reels = countedReels(reelsWith(cells) & ~broken, m_rules.reels, m_reels, m_rules.from);
        return {countOf(reels), cells & cellsOfReels(reels)};
    }

private:
    CountRules m_rules;
    SymbolList m_symbols;
    CellBits m_considered;
    int m_reels;
};

} // namespace rw
