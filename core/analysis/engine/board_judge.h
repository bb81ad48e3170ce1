#pragma once

#include "core/analysis/compiled/ways_counter.h"
#include "core/analysis/engine/board_lines.h"
#include "core/analysis/engine/spin_engine.h"

namespace rw {

/// Finds the wins of one window on bit boards, and what its boosts multiply by. Throws RatioTooLarge.
class BoardJudge
{
public:
    using Wins = std::vector<std::pair<int, SmallRatio>>;

    /// Throws OutOfReach too.
    BoardJudge(const SpinRules &spin, Budget &budget);

    const Combinations &combinations() const { return m_combinations; }
    double nanosPerWindow() const;

    /// Adds those of the rules that are judged on every window, each times `multiplier`, and gives the cells that go.
    CellBits addCascading(const BoardWindow &window, CellBits stuck, SmallRatio multiplier, Wins &wins) const;
    /// Adds those of the other rules.
    void addLast(const BoardWindow &window, CellBits stuck, SymbolIndex special, Wins &wins) const;
    SmallRatio boosts(BoostOn on, const BoardWindow &window, CellBits stuck) const;

private:
    struct Rule {
        const PayRule *rule = nullptr;
        SymbolList natural;
        SymbolList helping;
        BoardCount count;
        /// By count: the combination that it reaches, or -1.
        std::vector<int> reached;
        /// Of a ways rule whose wilds multiply.
        std::optional<WaysCounter> ways;
    };

    struct Boost {
        const BoostRules *rules = nullptr;
        BoardCount count;
        /// By count.
        std::vector<SmallRatio> factors;
    };

    struct Special {
        SymbolList symbol;
        /// By the number of reels that show the symbol. The combination is -1 where it pays nothing.
        std::array<std::pair<int, SmallRatio>, boardSide + 1> wins;
    };

    void addRule(int position);
    void addSpecials(int position);
    void add(int combination, Factor factor, SmallRatio multiplier, Wins &wins) const;
    CellBits addWindowWins(const BoardWindow &window, SmallRatio multiplier, Wins &wins) const;
    /// Gives the number of reels that paid, or 0.
    int addWays(const Rule &rule, const BoardWindow &window, bool fromRight, SmallRatio multiplier, Wins &wins,
                CellBits &cells) const;
    CellBits addClusters(const Rule &rule, const BoardWindow &window, SmallRatio multiplier, Wins &wins) const;
    SmallRatio sumOfValues(const BoardWindow &window, CellBits cells) const;

    const SpinRules &m_spin;
    Combinations m_combinations;
    WildCombiner m_wilds;
    /// Nothing multiplies a line's win, so it can be rounded beforehand.
    bool m_isUnmultiplied;
    std::vector<SmallRatio> m_pays;
    std::optional<BoardLines> m_lines;
    std::vector<Rule> m_ways;
    /// Under `both_ways` it passes them all.
    BoardSieve m_waysSieve;
    std::vector<Rule> m_clusters;
    std::vector<Rule> m_tumbling;
    std::vector<Rule> m_scatters;
    std::vector<Rule> m_collecting;
    std::vector<Boost> m_boosts;
    SymbolList m_expanding;
    /// These three are by symbol. The last are numerators over `m_valueScale`.
    std::vector<Special> m_specials;
    std::vector<SmallRatio> m_values;
    std::vector<std::uint64_t> m_scaledValues;
    std::uint64_t m_valueScale = 1;
};

} // namespace rw
