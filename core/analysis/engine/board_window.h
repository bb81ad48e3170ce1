#pragma once

#include "core/rules/counting.h"

#include <bit>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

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

/// Two columns, or two reels' worth of any bytes.
using ColumnPair = std::uint64_t __attribute__((vector_size(16)));
using PairBytes = std::uint8_t __attribute__((vector_size(16)));

/// A bit for each byte, all of which are 0 or 255.
inline CellBits bitsOfBytes(ColumnPair bytes)
{
#ifdef __SSE2__
    return CellBits(_mm_movemask_epi8(__m128i(bytes)));
#else
    return reelsWith(bytes[0]) | reelsWith(bytes[1]) << boardSide;
#endif
}

/// Some symbols, ready to be looked for.
class SymbolList
{
public:
    SymbolList() = default;
    SymbolList(const SymbolMask &mask, const SpinRules &spin)
    {
        for (std::uint64_t symbol = 0; symbol < spin.symbols.size(); ++symbol) {
            if (mask[symbol])
                m_symbols.push_back({ColumnPair{symbol * topRow, symbol * topRow}});
        }
    }

    bool isEmpty() const { return m_symbols.empty(); }

    CellBits in(const std::array<std::uint64_t, boardSide> &columns) const
    {
        const ColumnPair first{columns[0], columns[1]}, second{columns[2], columns[3]}, third{columns[4], columns[5]},
            fourth{columns[6], columns[7]};
        ColumnPair found[4]{};
        for (const Spread &each : m_symbols) {
            const auto symbol = PairBytes(each.bytes);
            found[0] |= ColumnPair(PairBytes(first) == symbol);
            found[1] |= ColumnPair(PairBytes(second) == symbol);
            found[2] |= ColumnPair(PairBytes(third) == symbol);
            found[3] |= ColumnPair(PairBytes(fourth) == symbol);
        }
        return bitsOfBytes(found[0]) | bitsOfBytes(found[1]) << 16 | bitsOfBytes(found[2]) << 32
               | bitsOfBytes(found[3]) << 48;
    }

private:
    struct Spread {
        ColumnPair bytes;
    };
    std::vector<Spread> m_symbols;
};

/// A cell's number is that of its bit.
struct BoardWindow {
    /// By reel: a byte for each row, and `emptyCell` where there is no cell.
    std::array<std::uint64_t, boardSide> columns;
    /// The cells that the reels show.
    CellBits shown;

    SymbolIndex at(int cell) const { return SymbolIndex(columns[size_t(cell >> 3)] >> 8 * (cell & 7)); }
    CellBits cellsOf(const SymbolList &symbols) const { return symbols.isEmpty() ? 0 : symbols.in(columns); }

    /// Columns are read in pairs, and a processor stalls on reading two that it has just written one by one.
    void setPair(size_t first, ColumnPair pair) { std::memcpy(&columns[first], &pair, sizeof pair); }

    void put(int cell, SymbolIndex symbol)
    {
        fillPair(size_t(cell >> 4) * 2,
                 PairBytes{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15} == std::uint8_t(cell & 15), symbol);
    }

    void fill(CellBits cells, SymbolIndex symbol)
    {
        const ColumnPair rowBits{0x8040201008040201, 0x8040201008040201};
        for (size_t reel = 0; reel < boardSide; reel += 2, cells >>= 2 * boardSide) {
            const ColumnPair rows{rowsOn(cells, 0) * topRow, rowsOn(cells, 1) * topRow};
            fillPair(reel, PairBytes(rows & rowBits) == PairBytes(rowBits), symbol);
        }
    }

private:
    void fillPair(size_t first, auto chosen, SymbolIndex symbol)
    {
        const ColumnPair pair{columns[first], columns[first + 1]}, spread{symbol * topRow, symbol * topRow};
        setPair(first, pair ^ ((pair ^ spread) & ColumnPair(chosen)));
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
        , m_symbols(SymbolList(rules.symbols, spin))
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
