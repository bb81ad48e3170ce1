#include "core/analysis/judges/finder.h"

namespace rw {
namespace {

// A board has a bit for each cell, reel by reel, with a spare bit after each reel so that no shift joins two.
using SmallBoard = std::uint64_t;

/// The operators of a whole number, on three words.
class LargeBoard
{
public:
    LargeBoard() = default;
    explicit LargeBoard(std::uint64_t low, std::uint64_t middle = 0, std::uint64_t high = 0)
        : words{low, middle, high}
    {
    }

    LargeBoard operator&(const LargeBoard &other) const
    {
        return LargeBoard(words[0] & other.words[0], words[1] & other.words[1], words[2] & other.words[2]);
    }
    LargeBoard operator|(const LargeBoard &other) const
    {
        return LargeBoard(words[0] | other.words[0], words[1] | other.words[1], words[2] | other.words[2]);
    }
    LargeBoard operator~() const { return LargeBoard(~words[0], ~words[1], ~words[2]); }
    /// By 1 to 63 bits.
    LargeBoard operator<<(size_t bits) const
    {
        return LargeBoard(words[0] << bits, words[1] << bits | words[0] >> (64 - bits),
                          words[2] << bits | words[1] >> (64 - bits));
    }
    LargeBoard operator>>(size_t bits) const
    {
        return LargeBoard(words[0] >> bits | words[1] << (64 - bits), words[1] >> bits | words[2] << (64 - bits),
                          words[2] >> bits);
    }
    LargeBoard &operator&=(const LargeBoard &other) { return *this = *this & other; }
    LargeBoard &operator|=(const LargeBoard &other) { return *this = *this | other; }
    bool operator==(const LargeBoard &other) const
    {
        return ((words[0] ^ other.words[0]) | (words[1] ^ other.words[1]) | (words[2] ^ other.words[2])) == 0;
    }

    std::array<std::uint64_t, 3> words;
    static_assert(limits::reels * (limits::rows + 1) <= 3 * 64);
};

int countOf(SmallBoard board)
{
    // Written out because, without a processor flag, std::popcount is a call.
    board -= board >> 1 & 0x5555555555555555;
    board = (board & 0x3333333333333333) + (board >> 2 & 0x3333333333333333);
    return int(((board + (board >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

int countOf(const LargeBoard &board)
{
    return countOf(board.words[0]) + countOf(board.words[1]) + countOf(board.words[2]);
}

SmallBoard firstOf(SmallBoard board)
{
    return board & -board;
}

LargeBoard firstOf(const LargeBoard &board)
{
    const auto &[low, middle, high] = board.words;
    return LargeBoard(firstOf(low), low != 0 ? 0 : firstOf(middle), (low | middle) != 0 ? 0 : firstOf(high));
}

unsigned lowBits(SmallBoard board, unsigned mask)
{
    return unsigned(board) & mask;
}

unsigned lowBits(const LargeBoard &board, unsigned mask)
{
    return lowBits(board.words[0], mask);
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
        Board top(1);
        for (int reel = 0; reel < m_spin.reelCount(); ++reel, top = top << m_stride) {
            Board cell = top;
            for (int row = 0, rows = m_spin.reels[reel].rows; row < rows; ++row, cell = cell << 1)
                boards[grid[reel][row]] |= cell;
        }

        Board winning{};
        for (const ClusterRule &rule : m_rules)
            winning |= judgeRule(rule, boards, findings);
        for (int reel = 0; winning != Board(); ++reel, winning = winning >> m_stride)
            findings.mark(reel, lowBits(winning, (1U << m_stride) - 1));
    }

    double nanosPerWindow() const override
    {
        return (std::is_same_v<Board, SmallBoard> ? 1 : 8) * (2.0 * cellCount(m_spin) + 8 * double(m_rules.size()));
    }

private:
    static constexpr int groupNanos = 25;
    static constexpr int stepNanos = std::is_same_v<Board, SmallBoard> ? 8 : 25;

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
            findings.charge(groupNanos + (m_wilds.isNeutral() ? 0 : stepNanos * int(rule.helpers.size())));
            for (Board before{}; before != group;) {
                before = group;
                findings.charge(stepNanos);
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
