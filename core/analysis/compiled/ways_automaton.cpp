#include "core/analysis/compiled/automaton.h"
#include "core/analysis/compiled/ways_counter.h"
#include "core/analysis/work/interner.h"

namespace rw {
namespace {

/// From the left, a state is the combination reached + 1, its factor, and the running counts.
/// From the right, it is the number of runs that reach this reel, and the running counts of each: one run starts for
/// each key, and the longest that reaches the last reel pays.
class WaysCompiler
{
public:
    WaysCompiler(const SpinRules &spin, const Combinations &combinations, const WaysCounter &counter, int rule)
        : m_reels(spin.reelCount())
        , m_combinations(combinations)
        , m_counter(counter)
        , m_rule(rule)
    {
    }

    Automaton compile(const std::vector<CodeWeights> &weights, bool fromRight, Budget &budget)
    {
        m_words.assign(fromRight ? 1 : 2 + m_counter.width(), 0);
        if (!fromRight)
            m_counter.start(&m_words[2]);
        Interner<Factor> states;
        states.intern(m_words);

        for (int reel = 0; reel < m_reels; ++reel) {
            Automaton::Layer &layer = m_automaton.layers.emplace_back();
            layer.codes.reserve(weights[reel].size());
            for (const CodeWeight &entry : weights[reel])
                layer.codes.push_back(entry.code);
            layer.steps.reserve(std::min<size_t>(states.size() * layer.codes.size(), 4096));
            Interner<Factor> following;
            for (std::uint32_t state = 0; state < states.size(); ++state) {
                budget.spend(double(layer.codes.size() * (60 + 5 * states[state].size())));
                for (const Code code : layer.codes) {
                    m_words.assign(states[state].begin(), states[state].end());
                    Automaton::Step &step = layer.steps.emplace_back();
                    if (fromRight ? stepFromRight(reel, code, step) : stepFromLeft(reel, code, step))
                        step.next = int(following.intern(m_words));
                }
                budget.expect(70 * double(following.size() * layer.codes.size()));
                budget.hold(states.bytes() + 2 * (following.bytes() + m_automaton.bytes()));
            }
            states = std::move(following);
        }
        return std::move(m_automaton);
    }

private:
    /// Each of these changes `m_words` to the next state, and says whether there is one.
    bool stepFromLeft(int reel, Code code, Automaton::Step &step)
    {
        if (code != 0) {
            m_counter.extend(&m_words[2], code);
            if (const int combination = withKey(reel + 1); combination >= 0) {
                m_words[0] = Factor(combination) + 1;
                m_words[1] = m_counter.total(&m_words[2]);
            }
            if (reel + 1 < m_combinations[m_combinations.firstOf(m_rule + 1) - 1].count && reel + 1 < m_reels)
                return true;
        }
        step.awards[0] = awardOf(int(m_words[0]) - 1, m_words[1]);
        return false;
    }

    bool stepFromRight(int reel, Code code, Automaton::Step &step)
    {
        const size_t width = m_counter.width();
        if (code == 0) {
            m_words.assign(1, 0);
        } else if (withKey(m_reels - reel) >= 0) {
            ++m_words[0];
            m_words.resize(m_words.size() + width);
            m_counter.start(m_words.data() + m_words.size() - width);
        }
        for (size_t run = 0; run < m_words[0]; ++run)
            m_counter.extend(m_words.data() + 1 + run * width, code);
        if (reel + 1 < m_reels)
            return true;
        if (m_words[0] > 0) {
            const int longest = m_combinations.firstOf(m_rule) + int(m_words[0]) - 1;
            if (m_combinations[longest].count < m_reels)
                step.awards[1] = awardOf(longest, m_counter.total(m_words.data() + 1));
        }
        return false;
    }

    int withKey(int count) const
    {
        const int combination = m_combinations.reached(m_rule, count);
        return combination >= 0 && m_combinations[combination].count == count ? combination : -1;
    }

    int awardOf(int combination, Factor factor)
    {
        if (combination < 0 || factor == 0)
            return Automaton::none;
        const std::uint32_t award = m_awardIds.intern(std::array{Factor(combination), factor});
        if (award == m_automaton.awards.size())
            m_automaton.awards.push_back(
                {combination, factor, ExactPay(*m_combinations[combination].pay).times(factor)});
        return int(award);
    }

    int m_reels;
    const Combinations &m_combinations;
    const WaysCounter &m_counter;
    int m_rule;
    std::vector<Factor> m_words;
    Interner<Factor> m_awardIds;
    Automaton m_automaton;
};

} // namespace

Automaton waysAutomaton(const SpinRules &spin, const Combinations &combinations, int rule,
                        const std::vector<CodeWeights> &weights, bool fromRight, Budget &budget)
{
    const WaysCounter counter(spin, spin.rules[rule]);
    return WaysCompiler(spin, combinations, counter, rule).compile(weights, fromRight, budget);
}

std::vector<WaysAutomaton> waysAutomata(const SpinRules &spin, const Combinations &combinations,
                                        const std::vector<ReelOdds> &odds, Budget &budget)
{
    const std::vector<int> rules = rulesOfKind(spin, RuleKind::Ways);
    const size_t sides = spin.matching.bothWays ? 2 : 1;
    std::vector<WaysAutomaton> automata;
    automata.reserve(rules.size() * sides);
    size_t bytes = 0;
    for (const int rule : rules) {
        const WaysCounter counter(spin, spin.rules[rule]);
        for (size_t side = 0; side < sides; ++side) {
            WaysAutomaton &ways = automata.emplace_back(WaysAutomaton{.reading = counter.reading()});
            for (int reel = 0; reel < spin.reelCount(); ++reel) {
                budget.spend(spin.reels[reel].length() * (2.0 + spin.reels[reel].rows));
                ways.weights.push_back(odds[reel].weights(ways.reading));
            }
            ways.automaton = WaysCompiler(spin, combinations, counter, rule).compile(ways.weights, side == 1, budget);
            budget.hold(bytes += ways.automaton.bytes());
        }
    }
    return automata;
}

} // namespace rw
