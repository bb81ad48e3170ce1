#pragma once

#include "core/analysis/compiled/line_lanes.h"
#include "core/analysis/engine/board_sieve.h"

namespace rw {

/// The line rules of a spin on bit boards. A sieve finds the lines that may win, and only those go through the
/// automaton.
class BoardLines
{
public:
    /// Throws OutOfReach.
    BoardLines(const SpinRules &spin, const Combinations &combinations, Budget &budget);

    double nanosPerWindow() const
    {
        return 12 + 0.5 * double(m_needs.size() * m_words) + (m_needs.empty() ? 8.0 * double(m_paths.size()) : 0);
    }

    /// Calls `take(award, cells)` for each win.
    template <typename Take>
    void find(const BoardWindow &window, Take take) const
    {
        LineBits lines = m_unsifted;
        m_sieve.forEachPassing(window, [&](size_t index) { addLines(m_needs[index], window, lines); });
        for (size_t word = 0; word < m_words; ++word) {
            for (std::uint64_t left = lines[word]; left != 0; left &= left - 1)
                follow(m_paths[64 * word + size_t(std::countr_zero(left))], window, take);
        }
    }

private:
    using LineBits = std::array<std::uint64_t, (limits::lines + 63) / 64>;

    /// A line may win if each of these reels shows one of these symbols on it.
    struct Need {
        unsigned reels = 0;
        SymbolList symbols;
    };

    struct Path {
        CellBits cells = 0;
        /// By reel: how far its cell lies up its column, in bits.
        std::array<std::uint8_t, boardSide> shifts{};
    };

    void addNeeds(const SpinRules &spin, bool fromRight);

    void addLines(const Need &need, const BoardWindow &window, LineBits &lines) const
    {
        const CellBits fitting = window.cellsOf(need.symbols);
        for (size_t word = 0; word < m_words; ++word) {
            std::uint64_t passing = ~std::uint64_t(0);
            for (unsigned left = need.reels; left != 0; left &= left - 1) {
                const int reel = std::countr_zero(left);
                passing &= m_linesByRows[word * boardSide + size_t(reel)][rowsOn(fitting, reel)];
            }
            lines[word] |= passing;
        }
    }

    template <typename Take>
    void follow(const Path &path, const BoardWindow &window, Take &take) const
    {
        std::uint32_t state = m_flat.start, awards = 0;
        for (size_t reel = 0; reel < m_reels; ++reel) {
            const auto symbol = std::uint32_t(window.columns[reel] >> path.shifts[reel] & 255);
            const FlatAutomaton::Step &step = m_flat.steps[state + std::min(symbol, m_flat.empty)];
            state = step.next;
            awards |= step.awards;
        }
        for (; awards != 0; awards >>= 16) {
            if (const std::uint32_t number = awards & UINT16_MAX; number > 0)
                take(m_automaton.awards[number - 1], path.cells & cellsOfReels(m_automaton.awards[number - 1].reels));
        }
    }

    Automaton m_automaton;
    FlatAutomaton m_flat;
    size_t m_reels;
    std::vector<Path> m_paths;
    size_t m_words;
    /// By word of lines and reel, then by a set of rows: the lines that cross one of them.
    std::vector<std::array<std::uint64_t, 256>> m_linesByRows;
    std::vector<Need> m_needs;
    BoardSieve m_sieve;
    /// All the lines where a sieve would cost more than it saves, and otherwise none.
    LineBits m_unsifted{};
};

} // namespace rw
