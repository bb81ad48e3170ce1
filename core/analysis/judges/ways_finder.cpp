#include "core/analysis/compiled/ways_counter.h"
#include "core/analysis/judges/finder.h"

#include <bit>

namespace rw {
namespace {

class WaysFinder final : public Finder
{
public:
    WaysFinder(const SpinRules &spin, const Combinations &combinations, const std::vector<int> &rules)
        : m_spin(spin)
        , m_combinations(combinations)
        , m_shortestKey(spin.reelCount())
    {
        for (const int rule : rules) {
            for (size_t symbol = 0; symbol < spin.symbols.size(); ++symbol) {
                if (spin.rules[rule].matches[0].fits(SymbolIndex(symbol)))
                    m_sieve[symbol] |= std::uint64_t(1) << m_rules.size() % 64;
            }
            m_rules.push_back({rule, WaysCounter(spin, spin.rules[rule])});
            m_shortestKey = std::min(m_shortestKey, int(spin.rules[rule].pays[0].count));
        }
    }

    void find(const Grid &grid, WindowFindings &findings) const override
    {
        findings.read(m_spin.matching.bothWays ? m_spin.reelCount() : m_shortestKey);
        for (int side = 0; side < (m_spin.matching.bothWays ? 2 : 1); ++side) {
            std::uint64_t possible = ~std::uint64_t(0);
            for (int position = 0; position < m_shortestKey; ++position) {
                const int reel = reelAt(position, side == 1);
                std::uint64_t shown = 0;
                for (int row = 0; row < m_spin.reels[reel].rows; ++row)
                    shown |= m_sieve[grid[reel][row]];
                possible &= shown;
            }
            for (; possible != 0; possible &= possible - 1) {
                for (auto rule = size_t(std::countr_zero(possible)); rule < m_rules.size(); rule += 64)
                    judgeRule(m_rules[rule], side == 1, grid, findings);
            }
        }
    }

    double nanosPerWindow() const override
    {
        return (m_spin.matching.bothWays ? 2 : 1) * (3.0 * cellCount(m_spin) + 2 * double(m_rules.size()));
    }

private:
    struct WaysRule {
        int rule = 0;
        WaysCounter counter;
    };

    int reelAt(int position, bool fromRight) const { return fromRight ? m_spin.reelCount() - 1 - position : position; }

    void judgeRule(const WaysRule &ways, bool fromRight, const Grid &grid, WindowFindings &findings) const
    {
        std::array<Code, limits::reels> codes;
        int run = 0;
        for (; run < m_spin.reelCount(); ++run) {
            const int reel = reelAt(run, fromRight);
            codes[run] = ways.counter.reading().of(grid[reel], m_spin.reels[reel].rows);
            if (codes[run] == 0)
                break;
        }
        findings.read(std::min(run + 1, m_spin.reelCount()));
        findings.charge(15 + (run + 1) * (10 + 3 * m_spin.reels[0].rows));
        const int combination = m_combinations.reached(ways.rule, run);
        const int key = combination < 0 ? 0 : int(m_combinations[combination].count);
        const auto naturalReels = std::count_if(codes.begin(), codes.begin() + key, WaysCounter::hasNatural);
        if (naturalReels == 0 || (fromRight && key == m_spin.reelCount()))
            return;

        const Match &match = m_spin.rules[ways.rule].matches[0];
        const SymbolMask fitting = match.natural | match.helping;
        std::array<Factor, WaysCounter::largestWidth> counts;
        ways.counter.start(counts.data());
        for (int position = 0; position < key; ++position) {
            ways.counter.extend(counts.data(), codes[position]);
            // A helping wild is on a way only if another reel can supply the natural cell.
            const bool naturalElsewhere = naturalReels > (WaysCounter::hasNatural(codes[position]) ? 1 : 0);
            const int reel = reelAt(position, fromRight);
            findings.mark(reel,
                          rowsShowing(grid[reel], m_spin.reels[reel].rows, naturalElsewhere ? fitting : match.natural));
        }
        findings.win(combination, ways.counter.total(counts.data()));
    }

    const SpinRules &m_spin;
    const Combinations &m_combinations;
    std::vector<WaysRule> m_rules;
    /// By symbol: bit n is set if it fits rule n, n + 64 and so on.
    std::array<std::uint64_t, 256> m_sieve{};
    int m_shortestKey;
};

} // namespace

std::unique_ptr<Finder> waysFinder(const SpinRules &spin, const Combinations &combinations)
{
    const std::vector<int> rules = rulesOfKind(spin, RuleKind::Ways);
    return rules.empty() ? nullptr : std::make_unique<WaysFinder>(spin, combinations, rules);
}

} // namespace rw
