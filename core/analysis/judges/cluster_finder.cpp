#include "core/analysis/judges/finder.h"

#include <bit>

namespace rw {
namespace {

// A board has a bit for each cell, reel by reel, with a spare bit after each reel so that no shift joins two.
using SmallBoard = std::uint64_t;
using LargeBoard = std::bitset<size_t(limits::reels) * (limits::rows + 1)>;

int countOf(SmallBoard board)
{
    // Written out because, without a processor flag, std::popcount is a call.
    board -= board >> 1 & 0x5555555555555555;
    board = (board & 0x3333333333333333) + (board >> 2 & 0x3333333333333333);
    return int(((board + (board >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

int countOf(const LargeBoard &board)
{
    return int(board.count());
}

SmallBoard firstOf(SmallBoard board)
{
    return board & -board;
}

LargeBoard firstOf(const LargeBoard &board)
{
    size_t cell = 0;
    while (!board[cell])
        ++cell;
    return LargeBoard().set(cell);
}

unsigned lowBits(SmallBoard board, unsigned mask)
{
    return unsigned(board) & mask;
}

unsigned lowBits(const LargeBoard &board, unsigned mask)
{
    return unsigned((board & LargeBoard(mask)).to_ulong());
}

template <typename Board>
class ClusterFinder final : public Finder
{
public:
    ClusterFinder(const SpinRules &spin, const Combinations &combinations, const std::vector<int> &rules, int stride)
        : m_spin(spin)
        , m_wilds(spin)
        , m_stride(size_t(stride))
    {
        for (const int rule : rules) {
            ClusterRule &compiled = m_rules.emplace_back();
            compiled.smallest = spin.rules[rule].pays[0].count;
            for (size_t symbol = 0; symbol < spin.symbols.size(); ++symbol) {
                if (const Match &match = spin.rules[rule].matches[0]; match.fits(SymbolIndex(symbol)))
                    (match.natural[symbol] ? compiled.naturals : compiled.helpers).push_back(SymbolIndex(symbol));
            }
            for (int size = 0; size <= cellCount(spin); ++size)
                compiled.combinationOfSize.push_back(combinations.reached(rule, size));
        }
    }

    void find(const Grid &grid, WindowFindings &findings) const override
    {
        findings.read(m_spin.reelCount());
        Boards boards;
        std::fill_n(boards.begin(), m_spin.symbols.size(), Board());
        boards[emptyCell] = Board();
        for (int reel = 0; reel < m_spin.reelCount(); ++reel) {
            Board cell = Board(1) << size_t(reel) * m_stride;
            for (int row = 0, rows = m_spin.reels[reel].rows; row < rows; ++row, cell <<= 1)
                boards[grid[reel][row]] |= cell;
        }

        Board winning{};
        for (const ClusterRule &rule : m_rules)
            winning |= judgeRule(rule, boards, findings);
        for (int reel = 0; winning != Board(); ++reel, winning >>= m_stride)
            findings.mark(reel, lowBits(winning, (1U << m_stride) - 1));
    }

    double nanosPerWindow() const override
    {
        return (std::is_same_v<Board, SmallBoard> ? 1 : 8) * (2.0 * cellCount(m_spin) + 8 * double(m_rules.size()));
    }

private:
    /// By symbol.
    using Boards = std::array<Board, 256>;

    struct ClusterRule {
        std::int64_t smallest = 1;
        std::vector<SymbolIndex> naturals;
        std::vector<SymbolIndex> helpers;
        std::vector<int> combinationOfSize;
    };

    Board around(const Board &cells) const { return cells << 1 | cells >> 1 | cells << m_stride | cells >> m_stride; }

    /// A group of three or more has a cell with two neighbours, and few other cells do.
    Board withTwoNeighbours(const Board &cells) const
    {
        const Board above = cells << 1;
        const Board below = cells >> 1;
        const Board left = cells << m_stride;
        const Board right = cells >> m_stride;
        return cells & ((above & below) | (left & right) | ((above | below) & (left | right)));
    }

    /// Gives the cells that won.
    Board judgeRule(const ClusterRule &rule, const Boards &boards, WindowFindings &findings) const
    {
        Board natural{};
        for (const SymbolIndex symbol : rule.naturals)
            natural |= boards[symbol];
        Board fitting = natural;
        for (const SymbolIndex symbol : rule.helpers)
            fitting |= boards[symbol];

        Board seeds = rule.smallest >= 3 ? withTwoNeighbours(fitting) : natural;
        // Every cell of such a group is a seed or next to one.
        if (rule.smallest >= 3 && countOf((seeds | around(seeds)) & fitting) < rule.smallest)
            return {};
        Board winning{};
        while (seeds != Board()) {
            Board group = firstOf(seeds);
            for (Board before{}; before != group;) {
                before = group;
                group |= around(group) & fitting;
                group |= around(group) & fitting;
            }
            seeds &= ~group;
            const int combination = rule.combinationOfSize[size_t(countOf(group))];
            if (combination >= 0 && (group & natural) != Board()) {
                findings.win(combination, wildFactor(rule, boards, group));
                winning |= group;
            }
        }
        return winning;
    }

    Factor wildFactor(const ClusterRule &rule, const Boards &boards, const Board &group) const
    {
        if (m_wilds.isNeutral())
            return 1;
        Factor tally = m_wilds.start();
        for (const SymbolIndex wild : rule.helpers) {
            for (int count = countOf(boards[wild] & group); count > 0; --count)
                tally = m_wilds.add(tally, m_spin.symbols[wild].multiplier);
        }
        return WildCombiner::value(tally);
    }

    const SpinRules &m_spin;
    WildCombiner m_wilds;
    size_t m_stride;
    std::vector<ClusterRule> m_rules;
};

} // namespace

std::unique_ptr<Finder> clusterFinder(const SpinRules &spin, const Combinations &combinations)
{
    const std::vector<int> rules = rulesOfKind(spin, RuleKind::Cluster);
    if (rules.empty())
        return nullptr;
    const int stride = std::ranges::max_element(spin.reels, {}, &ReelRules::rows)->rows + 1;
    if (stride * spin.reelCount() <= 64)
        return std::make_unique<ClusterFinder<SmallBoard>>(spin, combinations, rules, stride);
    return std::make_unique<ClusterFinder<LargeBoard>>(spin, combinations, rules, stride);
}

} // namespace rw
