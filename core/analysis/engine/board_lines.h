#pragma once

#include "core/analysis/compiled/automaton.h"
#include "core/analysis/engine/board_window.h"

namespace rw {

/// The line rules of a spin on bit boards. A sieve finds the lines that may win, and only those go through the
/// automaton.
class BoardLines
{
public:
    /// Throws OutOfReach.
    BoardLines(const SpinRules &spin, const Combinations &combinations, Budget &budget);

    size_t sieves() const { return m_sieves.size(); }

    /// Calls `take(award, cells)` for each win.
    template <typename Take>
    void find(const BoardWindow &window, Take take) const
    {
        LineBits lines = m_unsifted;
        for (const Sieve &sieve : m_sieves) {
            const CellBits fitting = window.cellsOf(sieve.symbols);
            if ((sieve.reels & ~reelsWith(fitting)) == 0)
                addLines(sieve.reels, fitting, lines);
        }
        for (size_t word = 0; word < m_words; ++word) {
            for (std::uint64_t left = lines[word]; left != 0; left &= left - 1)
                follow(m_cellsOfLine[64 * word + size_t(std::countr_zero(left))], window, take);
        }
    }

private:
    using LineBits = std::array<std::uint64_t, (limits::lines + 63) / 64>;

    /// A line passes if each of these reels shows one of these symbols on it.
    struct Sieve {
        unsigned reels = 0;
        SymbolList symbols;
        auto operator<=>(const Sieve &) const = default;
    };

    void addSieves(const SpinRules &spin, bool fromRight);

    void addLines(unsigned reels, CellBits fitting, LineBits &lines) const
    {
        for (size_t word = 0; word < m_words; ++word) {
            std::uint64_t passing = ~std::uint64_t(0);
            for (unsigned left = reels; left != 0; left &= left - 1) {
                const int reel = std::countr_zero(left);
                passing &= m_linesByRows[word * boardSide + size_t(reel)][rowsOn(fitting, reel)];
            }
            lines[word] |= passing;
        }
    }

    template <typename Take>
    void follow(CellBits line, const BoardWindow &window, Take &take) const
    {
        size_t reel = 0;
        CellBits left = line;
        for (int state = 0; state != Automaton::none; ++reel, left &= left - 1) {
            const SymbolIndex symbol = window.at(std::countr_zero(left));
            const Automaton::Step &step = m_automaton.layers[reel].step(size_t(state), m_codeIndexes[reel][symbol]);
            for (const int index : step.awards) {
                if (index != Automaton::none)
                    take(m_automaton.awards[size_t(index)],
                         line & cellsOfReels(m_automaton.awards[size_t(index)].reels));
            }
            state = step.next;
        }
    }

    Automaton m_automaton;
    /// By reel and symbol.
    std::array<std::array<std::uint8_t, 256>, boardSide> m_codeIndexes{};
    std::vector<CellBits> m_cellsOfLine;
    size_t m_words;
    /// By word of lines and reel, then by a set of rows: the lines that cross one of them.
    std::vector<std::array<std::uint64_t, 256>> m_linesByRows;
    std::vector<Sieve> m_sieves;
    /// All the lines where sieves would cost more than they save, and otherwise none.
    LineBits m_unsifted{};
};

} // namespace rw
