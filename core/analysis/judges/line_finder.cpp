#include "core/analysis/compiled/automaton.h"
#include "core/analysis/judges/finder.h"

#include <bit>

namespace rw {
namespace {

/// A line can win only if one of the shortest patterns fits it. Each of those has a bit in a sieve, which rules out
/// most lines with a few ANDs; the automaton judges the rest.
class LineFinder final : public Finder
{
public:
    LineFinder(const SpinRules &spin, const Combinations &combinations, Budget &budget)
        : m_spin(spin)
        , m_automaton(lineAutomaton(spin, combinations, budget))
        , m_sieve(spin.reels.size())
        , m_codeIndexes(spin.reels.size())
        , m_linesOnRow((spin.lines.size() + 63) / 64)
    {
        unsigned bit = 0;
        for (const LinePattern &pattern : spin.patterns) {
            for (int side = 0; pattern.tier == 0 && side < (spin.matching.bothWays ? 2 : 1); ++side) {
                budget.spend(256.0 * spin.reelCount());
                addToSieve(pattern, side == 1, std::uint64_t(1) << bit++ % 64);
            }
        }
        for (int reel = 0; reel < spin.reelCount(); ++reel) {
            for (size_t symbol = 0; symbol < spin.symbols.size(); ++symbol)
                m_codeIndexes[reel][symbol] = std::uint8_t(m_automaton.layers[reel].indexOf(symbol + 1));
            for (size_t line = 0; line < spin.lines.size(); ++line)
                m_linesOnRow[line / 64][reel][spin.lines[line][reel]] |= std::uint64_t(1) << line % 64;
        }
    }

    void find(const Grid &grid, WindowFindings &findings) const override
    {
        findings.read(m_sievedReels);
        std::uint64_t possible = ~std::uint64_t(0);
        for (int reel = 0; reel < m_sievedReels; ++reel) {
            std::uint64_t onAnyRow = 0;
            for (int row = 0; row < m_spin.reels[reel].rows; ++row)
                onAnyRow |= m_sieve[reel][grid[reel][row]];
            possible &= onAnyRow;
        }
        for (size_t group = 0; possible != 0 && group < m_linesOnRow.size(); ++group) {
            std::uint64_t lines = 0;
            for (std::uint64_t bits = possible; bits != 0; bits &= bits - 1) {
                lines |= linesFitting(grid, std::countr_zero(bits), m_linesOnRow[group]);
                findings.charge(2 * m_sievedReels * m_spin.reels[0].rows);
            }
            for (; lines != 0; lines &= lines - 1)
                judgeLine(grid, m_spin.lines[group * 64 + size_t(std::countr_zero(lines))], findings);
        }
    }

    double nanosPerWindow() const override { return 10.0 * m_sievedReels + 1.5 * double(m_spin.lines.size()); }

private:
    /// By reel and row: a bit for each of up to 64 lines that passes there.
    using LinesOnRow = std::array<std::array<std::uint64_t, limits::rows>, limits::reels>;

    void addToSieve(const LinePattern &pattern, bool fromRight, std::uint64_t bit)
    {
        for (int position = 0; position < m_spin.reelCount(); ++position) {
            const int reel = fromRight ? m_spin.reelCount() - 1 - position : position;
            const bool used = (pattern.used >> position & 1) != 0;
            m_sievedReels = std::max(m_sievedReels, used ? reel + 1 : 0);
            for (size_t symbol = 0; symbol <= emptyCell; ++symbol) {
                if (!used || m_spin.rules[pattern.rule].matchAt(position).fits(SymbolIndex(symbol)))
                    m_sieve[reel][symbol] |= bit;
            }
        }
    }

    std::uint64_t linesFitting(const Grid &grid, int bit, const LinesOnRow &linesOnRow) const
    {
        std::uint64_t lines = ~std::uint64_t(0);
        for (int reel = 0; reel < m_sievedReels; ++reel) {
            std::uint64_t fitting = 0;
            for (int row = 0; row < m_spin.reels[reel].rows; ++row)
                fitting |= linesOnRow[reel][row] & -(m_sieve[reel][grid[reel][row]] >> bit & 1);
            lines &= fitting;
        }
        return lines;
    }

    void judgeLine(const Grid &grid, const Line &line, WindowFindings &findings) const
    {
        int reel = 0;
        for (int state = 0; state != Automaton::none; ++reel) {
            const Automaton::Step &step =
                m_automaton.layers[reel].step(size_t(state), m_codeIndexes[reel][grid[reel][line[reel]]]);
            state = step.next;
            for (const int index : step.awards) {
                if (index == Automaton::none)
                    continue;
                const Award &award = m_automaton.awards[index];
                findings.win(award.combination, award.factor);
                for (int used = 0; used < m_spin.reelCount(); ++used)
                    findings.mark(used, (award.reels >> used & 1U) << line[used]);
            }
        }
        findings.read(reel);
        findings.charge(15 + 8 * reel);
    }

    const SpinRules &m_spin;
    Automaton m_automaton;
    /// By reel and symbol.
    std::vector<std::array<std::uint64_t, 256>> m_sieve;
    std::vector<std::array<std::uint8_t, 256>> m_codeIndexes;
    int m_sievedReels = 0;
    std::vector<LinesOnRow> m_linesOnRow;
};

} // namespace

std::unique_ptr<Finder> lineFinder(const SpinRules &spin, const Combinations &combinations, Budget &budget)
{
    return hasLineWins(spin) ? std::make_unique<LineFinder>(spin, combinations, budget) : nullptr;
}

} // namespace rw
