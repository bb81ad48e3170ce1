#include "core/analysis/judges/finder.h"

namespace rw {
namespace {

class ScatterFinder final : public Finder
{
public:
    ScatterFinder(const SpinRules &spin, const Combinations &combinations, const std::vector<int> &rules)
        : m_spin(spin)
        , m_combinations(combinations)
        , m_counters((rules.size() + rulesPerWord - 1) / rulesPerWord)
    {
        for (const int rule : rules) {
            const Reading reading = scatterReading(spin, spin.rules[rule]);
            for (size_t symbol = 0; symbol < spin.symbols.size(); ++symbol)
                m_counters[m_rules.size() / rulesPerWord][symbol] |= reading.codes[symbol] << shiftOf(m_rules.size());
            ScatterRule &compiled =
                m_rules.emplace_back(ScatterRule{rule, combinations[combinations.firstOf(rule)].count});
            for (int reel = spin.reelCount() - 1; reel >= 0; --reel)
                compiled.mostFrom[reel] = compiled.mostFrom[reel + 1] + mostShown(spin.reels[reel], reading);
        }
    }

    void find(const Grid &grid, WindowFindings &findings) const override
    {
        for (size_t word = 0; word < m_counters.size(); ++word) {
            // By reel: the counts on the reels before it.
            std::array<std::uint64_t, limits::reels + 1> before;
            std::uint64_t counts = before[0] = 0;
            for (int reel = 0; reel < m_spin.reelCount(); ++reel) {
                for (int row = 0, rows = m_spin.reels[reel].rows; row < rows; ++row)
                    counts += m_counters[word][grid[reel][row]];
                before[reel + 1] = counts;
            }
            for (size_t at = word * rulesPerWord; at < std::min(m_rules.size(), (word + 1) * rulesPerWord); ++at) {
                const ScatterRule &rule = m_rules[at];
                const auto countBefore = [&](int reel) { return int(before[reel] >> shiftOf(at) & 255); };
                // Reels not yet read have lost no cells, so they show no more than they can land with.
                int &read = findings.verdict.reelsRead;
                while (rule.mostFrom[read] > 0 && countBefore(read) + rule.mostFrom[read] >= rule.smallest)
                    ++read;
                if (const int count = countBefore(m_spin.reelCount()); count >= rule.smallest)
                    award(m_combinations.reached(rule.rule, count), grid, findings);
            }
        }
    }

    double nanosPerWindow() const override
    {
        return double(m_counters.size()) * cellCount(m_spin) + 4 * double(m_rules.size());
    }

private:
    /// A count takes one byte, so one addition per cell serves eight rules.
    static constexpr size_t rulesPerWord = 8;
    static size_t shiftOf(size_t rule) { return rule % rulesPerWord * 8; }

    struct ScatterRule {
        int rule = 0;
        std::int64_t smallest = 1;
        /// By reel: the most cells that it and the later reels can land with.
        std::array<int, limits::reels + 1> mostFrom{};
    };

    int mostShown(const ReelRules &reel, const Reading &reading) const
    {
        Code most = 0;
        for (int stop = 0; stop < reel.length(); ++stop)
            most = std::max(most, reading.of(landedColumn(reel, stop), reel.rows));
        return m_spin.independentCells && most > 0 ? reel.rows : int(most);
    }

    void award(int index, const Grid &grid, WindowFindings &findings) const
    {
        const Combination &combination = m_combinations[index];
        const Money amount = findings.pays[size_t(index)].times(1);
        if (amount == 0 && combination.times == 0)
            return;
        findings.anyWin = true;
        findings.charge(30 + 2 * cellCount(m_spin));
        findings.verdict.pay(index, amount);
        if (combination.times > 0)
            addStart(findings.verdict.starts, combination.rule->featureAt(combination.count), combination.times);
        for (int reel = 0; reel < m_spin.reelCount(); ++reel)
            findings.mark(reel, rowsShowing(grid[reel], m_spin.reels[reel].rows, combination.rule->matches[0].natural));
    }

    const SpinRules &m_spin;
    const Combinations &m_combinations;
    std::vector<ScatterRule> m_rules;
    /// By word and symbol.
    std::vector<std::array<std::uint64_t, 256>> m_counters;
};

} // namespace

std::unique_ptr<Finder> scatterFinder(const SpinRules &spin, const Combinations &combinations, bool tumbling)
{
    std::vector<int> rules = rulesOfKind(spin, RuleKind::Scatter);
    std::erase_if(rules, [&](int rule) {
        return spin.rules[rule].tumbles != tumbling || combinations.firstOf(rule) == combinations.firstOf(rule + 1);
    });
    return rules.empty() ? nullptr : std::make_unique<ScatterFinder>(spin, combinations, rules);
}

} // namespace rw
