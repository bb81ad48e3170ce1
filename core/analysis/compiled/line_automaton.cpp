#include "core/analysis/compiled/automaton.h"
#include "core/analysis/work/interner.h"

#include <span>

namespace rw {
namespace {

/// A pattern as one side reads it.
struct SidedPattern {
    const PayRule *rule = nullptr;
    int combination = 0;
    ReelMask reels = 0;
    bool fromRight = false;
};

/// A pattern that still fits the line. A state is a list of these, in the order of the patterns.
struct Candidate {
    std::uint32_t pattern = 0;
    bool natural = false;
    Factor tally = 1;
};

class LineCompiler
{
public:
    LineCompiler(const SpinRules &spin, const Combinations &combinations)
        : m_spin(spin)
        , m_pays(combinations.pays(1))
        , m_wilds(spin)
        , m_countsAll(spin.matching.countWilds == CountWilds::All && !m_wilds.isNeutral())
    {
        for (int side = 0; side < (spin.matching.bothWays ? 2 : 1); ++side) {
            for (const LinePattern &pattern : spin.patterns) {
                m_patterns.push_back({&spin.rules[pattern.rule], combinations.firstOf(pattern.rule) + pattern.tier,
                                      side == 1 ? mirrored(pattern.used, spin.reelCount()) : pattern.used, side == 1});
            }
        }
    }

    Automaton compile(Budget &budget)
    {
        Interner<std::uint64_t> states;
        for (std::uint32_t pattern = 0; pattern < m_patterns.size(); ++pattern)
            appendWords({pattern, !m_spin.matching.needsNatural, m_wilds.start()});
        states.intern(m_words);

        for (m_reel = 0; m_reel < m_spin.reelCount(); ++m_reel) {
            Automaton::Layer &layer = m_automaton.layers.emplace_back(Automaton::Layer{codesOfReel()});
            layer.steps.reserve(std::min<size_t>(states.size() * layer.codes.size(), 4096));
            Interner<std::uint64_t> following;
            for (std::uint32_t state = 0; state < states.size(); ++state) {
                for (const Code code : layer.codes) {
                    budget.spend(30 + 5 * double(states[state].size()));
                    layer.steps.push_back(step(states[state], SymbolIndex(code - 1), following));
                }
                budget.expect(5 * double(following.words().size() * layer.codes.size()));
                budget.hold(states.bytes() + 2 * (following.bytes() + m_automaton.bytes()));
            }
            states = std::move(following);
        }
        return std::move(m_automaton);
    }

private:
    std::vector<Code> codesOfReel() const
    {
        SymbolMask present;
        for (const SymbolIndex symbol : m_spin.reels[m_reel].symbols)
            present.set(symbol);
        if (!m_spin.parts.modifiers.empty() || m_spin.parts.sticky)
            present.set();
        std::vector<Code> codes(m_spin.halfStop != 0 ? 1 : 0, 0);
        for (size_t symbol = 0; symbol < m_spin.symbols.size(); ++symbol) {
            if (present[symbol])
                codes.push_back(symbol + 1);
        }
        return codes;
    }

    Automaton::Step step(std::span<const std::uint64_t> state, SymbolIndex symbol, Interner<std::uint64_t> &following)
    {
        for (std::vector<Candidate> &side : m_sides)
            side.clear();
        for (size_t at = 0; at < state.size(); at += 2) {
            Candidate candidate{std::uint32_t(state[at] >> 1), (state[at] & 1) != 0, state[at + 1]};
            if (survives(candidate, symbol))
                m_sides[m_patterns[candidate.pattern].fromRight ? 1 : 0].push_back(candidate);
        }

        // The right side waits for the left, because a left win on every reel cancels it.
        Automaton::Step result;
        m_words.clear();
        for (size_t side = 0; side < m_sides.size(); ++side) {
            std::vector<Candidate> &candidates = m_sides[side];
            if (candidates.empty())
                continue;
            const bool settled = dropBeaten(candidates);
            if (!settled || !m_words.empty()) {
                for (const Candidate &candidate : candidates)
                    appendWords(candidate);
                continue;
            }
            result.awards[side] = awardOf(candidates[0]);
            if (m_patterns[candidates[0].pattern].reels + 1 == 1 << m_spin.reelCount())
                break;
        }
        if (!m_words.empty())
            result.next = int(following.intern(m_words));
        return result;
    }

    bool survives(Candidate &candidate, SymbolIndex symbol) const
    {
        const SidedPattern &pattern = m_patterns[candidate.pattern];
        bool counted = m_countsAll && symbol != emptyCell && m_spin.symbols[symbol].wild;
        if ((pattern.reels >> m_reel & 1) != 0) {
            const Match &match = pattern.rule->matchAt(pattern.fromRight ? m_spin.reelCount() - 1 - m_reel : m_reel);
            if (match.natural[symbol])
                candidate.natural = true;
            else if (match.helping[symbol])
                counted = true;
            else
                return false;
        }
        if (counted)
            candidate.tally = m_wilds.add(candidate.tally, m_spin.symbols[symbol].multiplier);
        return candidate.natural || !isComplete(candidate);
    }

    bool isComplete(const Candidate &candidate) const { return m_patterns[candidate.pattern].reels >> m_reel <= 1; }

    /// Keeps only the best of the complete candidates. True if that one is left alone, with its win final.
    bool dropBeaten(std::vector<Candidate> &candidates) const
    {
        const bool talliesFinal = !m_countsAll || m_reel + 1 == m_spin.reelCount();
        // A later wild counts for all alike and keeps their order, unless it can make them tie at 0.
        if (!talliesFinal && m_wilds.hasZero())
            return false;
        const Candidate *best = nullptr;
        for (const Candidate &candidate : candidates) {
            if (isComplete(candidate) && (!best || displaces(candidate, *best)))
                best = &candidate;
        }
        if (!best)
            return false;
        const std::uint32_t kept = best->pattern;
        std::erase_if(candidates, [&](const Candidate &other) { return other.pattern != kept && isComplete(other); });
        return talliesFinal && candidates.size() == 1;
    }

    bool displaces(const Candidate &later, const Candidate &earlier) const
    {
        if (m_spin.matching.choose == Choose::Last)
            return true;
        const ExactPay &laterPay = m_pays[m_patterns[later.pattern].combination];
        const ExactPay &earlierPay = m_pays[m_patterns[earlier.pattern].combination];
        if (m_spin.matching.choose == Choose::BestPay) {
            if (const std::strong_ordering order = ExactPay::compare(laterPay, 1, earlierPay, 1); order != 0)
                return order > 0;
        }
        return ExactPay::compare(laterPay, WildCombiner::value(later.tally), earlierPay,
                                 WildCombiner::value(earlier.tally))
               >= 0;
    }

    int awardOf(const Candidate &winner)
    {
        const Factor factor = WildCombiner::value(winner.tally);
        const std::uint32_t award = m_awardIds.intern(std::array<std::uint64_t, 2>{winner.pattern, factor});
        if (award == m_automaton.awards.size()) {
            const SidedPattern &pattern = m_patterns[winner.pattern];
            m_automaton.awards.push_back(
                {pattern.combination, factor, m_pays[pattern.combination].times(factor), pattern.reels});
        }
        return int(award);
    }

    void appendWords(const Candidate &candidate)
    {
        m_words.push_back(std::uint64_t(candidate.pattern) << 1 | (candidate.natural ? 1 : 0));
        m_words.push_back(candidate.tally);
    }

    const SpinRules &m_spin;
    std::vector<ExactPay> m_pays;
    WildCombiner m_wilds;
    bool m_countsAll;
    std::vector<SidedPattern> m_patterns;
    int m_reel = 0;
    std::array<std::vector<Candidate>, 2> m_sides;
    std::vector<std::uint64_t> m_words;
    Interner<std::uint64_t> m_awardIds;
    Automaton m_automaton;
};

} // namespace

Automaton lineAutomaton(const SpinRules &spin, const Combinations &combinations, Budget &budget)
{
    budget.spend(40 * double(spin.patterns.size()));
    budget.hold(160 * spin.patterns.size());
    return LineCompiler(spin, combinations).compile(budget);
}

} // namespace rw
