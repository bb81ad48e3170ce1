#include "core/analysis/engine/board_lines.h"

namespace rw {

BoardLines::BoardLines(const SpinRules &spin, const Combinations &combinations, Budget &budget)
    : m_automaton(lineAutomaton(spin, combinations, budget))
    , m_flat(spin, m_automaton)
    , m_reels(spin.reels.size())
    , m_words((spin.lines.size() + 63) / 64)
    , m_linesByRows(m_words * boardSide)
{
    for (size_t index = 0; index < spin.lines.size(); ++index) {
        Path &path = m_paths.emplace_back();
        for (size_t reel = 0; reel < spin.reels.size(); ++reel) {
            const int row = spin.lines[index][reel];
            path.shifts[reel] = std::uint8_t(8 * row);
            path.cells |= CellBits(1) << (int(reel) * boardSide + row);
            for (std::uint64_t rows = 0; rows < 256; ++rows)
                m_linesByRows[index / 64 * boardSide + reel][rows] |= (rows >> row & 1) << index % 64;
        }
    }

    addNeeds(spin, false);
    if (spin.matching.bothWays)
        addNeeds(spin, true);
    if (m_needs.size() > 64 + 4 * spin.lines.size() || std::ranges::count(m_needs, 0U, &Need::reels) > 0) {
        m_needs.clear();
        m_sieve = {};
        for (size_t index = 0; index < spin.lines.size(); ++index)
            m_unsifted[index / 64] |= std::uint64_t(1) << index % 64;
    }
}

void BoardLines::addNeeds(const SpinRules &spin, bool fromRight)
{
    // A rule's patterns come together, the shortest first, and a line that fits a longer one often fits one of those.
    std::vector<unsigned> shortest;
    for (int rule = -1; const LinePattern &pattern : spin.patterns) {
        if (std::exchange(rule, pattern.rule) != pattern.rule)
            shortest.clear();
        if (std::ranges::any_of(shortest, [&](unsigned used) { return (used & ~unsigned(pattern.used)) == 0; }))
            continue;
        shortest.push_back(pattern.used);
        SymbolMask fitting;
        for (const Match &match : spin.rules[pattern.rule].matches)
            fitting |= match.natural | match.helping;
        m_needs.push_back({fromRight ? mirrored(pattern.used, spin.reelCount()) : pattern.used, {fitting, spin}});
        m_sieve.add(m_needs.back().reels, fitting, spin);
    }
}

} // namespace rw
