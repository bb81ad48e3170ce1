#include "core/analysis/spin/means.h"

namespace rw {
namespace {

BigInt cycleOf(const std::vector<ReelOdds> &odds)
{
    BigInt cycle = 1;
    for (const ReelOdds &reel : odds)
        cycle *= reel.total();
    return cycle;
}

void addWin(SpinSums &sums, int combination, Money amount, const BigInt &weight)
{
    if (amount >= overLimit)
        throwSpinTooLarge();
    sums.hits[combination] += weight;
    addProduct(sums.wins[combination], weight, amount);
}

/// Walks automata with exact weights in place of symbols. It keeps its numbers, to spare their memory being allocated.
class AutomatonWalker
{
public:
    AutomatonWalker(const std::vector<ReelOdds> &odds, SpinSums &sums)
        : m_sums(sums)
        , m_later(odds.size(), 1)
    {
        for (size_t reel = odds.size() - 1; reel > 0; --reel)
            m_later[reel - 1] = m_later[reel] * odds[reel].total();
    }

    /// Adds the wins of `copies` lines or rules that read codes with these weights from each reel.
    void walk(const Automaton &automaton, const std::vector<const CodeWeights *> &weights, int copies, Budget &budget)
    {
        clear(m_awards, automaton.awards.size());
        clear(m_states, 1);
        m_states[0] = copies;
        for (size_t reel = 0; reel < automaton.layers.size(); ++reel) {
            const Automaton::Layer &layer = automaton.layers[reel];
            clear(m_following, reel + 1 < automaton.layers.size() ? automaton.layers[reel + 1].stateCount() : 0);
            for (const CodeWeight &entry : *weights[reel]) {
                budget.spend(20 * double(layer.stateCount()));
                m_settled = entry.weight * m_later[reel];
                follow(layer, layer.indexOf(entry.code), entry.weight);
            }
            std::swap(m_states, m_following);
        }
        for (size_t award = 0; award < automaton.awards.size(); ++award) {
            if (const Award &won = automaton.awards[award]; won.amount > 0 && m_awards[award] != 0)
                addWin(m_sums, won.combination, won.amount, m_awards[award]);
        }
    }

private:
    static void clear(std::vector<BigInt> &numbers, size_t count)
    {
        std::fill_n(numbers.begin(), std::min(count, numbers.size()), 0);
        numbers.resize(std::max(count, numbers.size()));
    }

    void follow(const Automaton::Layer &layer, size_t codeIndex, const BigInt &weight)
    {
        for (size_t state = 0, count = layer.stateCount(); state < count; ++state) {
            const Automaton::Step &step = layer.step(state, codeIndex);
            if (step.next != Automaton::none)
                addProduct(m_following[step.next], m_states[state], weight);
            for (const int award : step.awards) {
                if (award != Automaton::none)
                    addProduct(m_awards[award], m_states[state], m_settled);
            }
        }
    }

    SpinSums &m_sums;
    /// By reel: the weight of all that the later reels can do.
    std::vector<BigInt> m_later;
    std::vector<BigInt> m_states;
    std::vector<BigInt> m_following;
    std::vector<BigInt> m_awards;
    BigInt m_settled;
};

/// Rows with the same odds are one, as all are on an unweighted strip, so most machines walk a single line.
void walkLines(const ReelwiseSpin &reelwise, AutomatonWalker &walker, Budget &budget)
{
    const SpinRules &spin = reelwise.spin;
    Reading reading = lineReading(spin, 0);
    std::vector<std::vector<CodeWeights>> rows(spin.reels.size());
    std::vector<std::vector<const CodeWeights *>> firstAlike(spin.reels.size());
    for (int reel = 0; reel < spin.reelCount(); ++reel) {
        for (reading.row = 0; reading.row < spin.reels[reel].rows; ++reading.row)
            rows[reel].push_back(reelwise.odds[reel].weights(reading));
        for (const CodeWeights &row : rows[reel])
            firstAlike[reel].push_back(&*std::ranges::find(rows[reel], row));
    }

    std::map<std::vector<const CodeWeights *>, int> copies;
    std::vector<const CodeWeights *> weights(spin.reels.size());
    for (const Line &line : spin.lines) {
        for (size_t reel = 0; reel < weights.size(); ++reel)
            weights[reel] = firstAlike[reel][line[reel]];
        ++copies[weights];
    }
    for (const auto &[lineWeights, count] : copies)
        walker.walk(*reelwise.lines, lineWeights, count, budget);
}

/// The weight of each count of a scatter rule's cells.
std::vector<BigInt> scatterCounts(const SpinRules &spin, const PayRule &rule, const std::vector<ReelOdds> &odds)
{
    const Reading reading = scatterReading(spin, rule);
    std::vector<BigInt> counts{1};
    for (const ReelOdds &reel : odds) {
        const CodeWeights weights = reel.weights(reading);
        std::vector<BigInt> longer(counts.size() + weights.back().code);
        for (size_t count = 0; count < counts.size(); ++count) {
            for (const CodeWeight &entry : weights)
                addProduct(longer[count + entry.code], counts[count], entry.weight);
        }
        counts = std::move(longer);
    }
    return counts;
}

void addStarts(SpinSums &sums, const PayRule &rule, const std::vector<BigInt> &counts)
{
    for (int count = 0; count < std::ssize(counts); ++count) {
        if (const Tier<std::int64_t> *start = tierFor(rule.times, count); start && counts[count] != 0)
            addProduct(sums.starts[rule.featureAt(count)], counts[count], start->value);
    }
}

void addScatter(const ReelwiseSpin &reelwise, int rule, SpinSums &sums)
{
    const std::vector<BigInt> counts = scatterCounts(reelwise.spin, reelwise.spin.rules[rule], reelwise.odds);
    addStarts(sums, reelwise.spin.rules[rule], counts);
    for (int count = 0; count < std::ssize(counts); ++count) {
        const int index = reelwise.combinations.reached(rule, count);
        if (index < 0 || counts[count] == 0)
            continue;
        const Combination &combination = reelwise.combinations[index];
        const Money amount = combination.pay ? ExactPay(*combination.pay).times(1) : 0;
        if (amount > 0 || combination.times > 0)
            addWin(sums, index, amount, counts[count]);
    }
}

} // namespace

SpinSums exactMeans(const ReelwiseSpin &reelwise, Budget &budget)
{
    SpinSums sums{cycleOf(reelwise.odds)};
    sums.hits.resize(size_t(reelwise.combinations.size()));
    sums.wins.resize(sums.hits.size());
    AutomatonWalker walker(reelwise.odds, sums);
    if (reelwise.lines)
        walkLines(reelwise, walker, budget);
    std::vector<const CodeWeights *> weights(reelwise.odds.size());
    for (const WaysAutomaton &ways : reelwise.ways) {
        std::ranges::transform(ways.weights, weights.begin(), [](const CodeWeights &reel) { return &reel; });
        walker.walk(ways.automaton, weights, 1, budget);
    }
    for (const int rule : rulesOfKind(reelwise.spin, RuleKind::Scatter)) {
        budget.job().throwIfCancelled();
        addScatter(reelwise, rule, sums);
    }
    return sums;
}

SpinSums exactStarts(const SpinRules &spin)
{
    const std::vector<ReelOdds> odds = reelOdds(spin);
    SpinSums sums{cycleOf(odds)};
    for (const PayRule &rule : spin.rules) {
        if (!rule.times.empty())
            addStarts(sums, rule, scatterCounts(spin, rule, odds));
    }
    return sums;
}

} // namespace rw
