#include "core/analysis/spin/run_sum.h"

#include "core/analysis/compiled/amounts.h"

#include <bit>

namespace rw {
namespace {

/// Follows a line from the left. While several runs are alive it tries each symbol; that is soon over, since most
/// symbols fit one rule. A run that is left alone needs only its counts.
class RunWalk
{
public:
    RunWalk(const SpinRules &spin, const StripCounts &counts)
        : m_spin(spin)
        , m_counts(counts)
        , m_wilds(spin)
        , m_reels(spin.reels.size())
        , m_patternAt(spin.rules.size() * m_reels, -1)
    {
    }

    std::optional<Wide> sum()
    {
        if (m_spin.matching.countWilds == CountWilds::All && !m_wilds.isNeutral())
            return std::nullopt;
        std::uint64_t rules = 0;
        m_pays.reserve(m_spin.patterns.size());
        for (const LinePattern &pattern : m_spin.patterns) {
            if (pattern.used == 0 || !std::has_single_bit(pattern.used + 1U))
                return std::nullopt;
            rules |= std::uint64_t(1) << pattern.rule;
            m_patternAt[pattern.rule * m_reels + size_t(std::bit_width(pattern.used)) - 1] = int(m_pays.size());
            m_pays.emplace_back(m_spin.payOf(pattern));
        }
        Tallies tallies;
        tallies.fill(m_wilds.start());
        followMany(0, rules, m_spin.matching.needsNatural ? 0 : rules, tallies, {}, 1);
        return m_stepsLeft > 0 ? std::optional(m_sum) : std::nullopt;
    }

private:
    /// By rule: the tally of its helping wilds.
    using Tallies = std::array<Factor, StripCounts::mostRules>;

    /// The pattern that takes the line so far.
    struct Best {
        int pattern = -1;
        Factor factor = 1;
    };

    /// The pattern of `rule` that ends on `reel` takes the line, if there is one and it beats `best`.
    void offer(size_t rule, size_t reel, Factor tally, Best &best)
    {
        const Best own{m_patternAt[rule * m_reels + reel], WildCombiner::value(tally)};
        if (own.pattern < 0)
            return;
        if (own.factor >= hugeFactor)
            m_stepsLeft = 0;
        std::strong_ordering order = best.pattern < 0 ? std::strong_ordering::greater : std::strong_ordering::equal;
        if (order == 0 && m_spin.matching.choose == Choose::BestPay)
            order = ExactPay::compare(m_pays[own.pattern], 1, m_pays[best.pattern], 1);
        if (order == 0 && m_spin.matching.choose != Choose::Last)
            order = ExactPay::compare(m_pays[own.pattern], own.factor, m_pays[best.pattern], best.factor);
        if (order > 0 || (order == 0 && own.pattern > best.pattern))
            best = own;
    }

    /// `stops` counts the ways in which the reels before `reel` come to this end.
    void settle(size_t reel, Best best, std::uint64_t stops)
    {
        if (best.pattern < 0 || stops == 0)
            return;
        const Money amount = m_pays[best.pattern].times(best.factor);
        if (amount >= overLimit)
            m_stepsLeft = 0;
        m_sum += Wide(stops * m_counts.stopsFrom[reel]) * std::uint64_t(amount);
    }

    void followMany(size_t reel, std::uint64_t alive, std::uint64_t natural, const Tallies &tallies, Best best,
                    std::uint64_t stops)
    {
        if (reel == m_reels || (m_stepsLeft -= std::ssize(m_spin.symbols)) <= 0)
            return settle(reel, best, stops);
        std::uint64_t ending = 0;
        Tallies after;
        for (size_t symbol = 0; symbol < m_spin.symbols.size(); ++symbol) {
            const std::uint64_t count = m_counts.ofSymbol[reel][symbol];
            const std::uint64_t stillAlive = alive & m_counts.fitsIn(symbol);
            if (count == 0 || stillAlive == 0) {
                ending += count;
                continue;
            }
            const std::uint64_t nowNatural = natural | m_counts.naturalIn[symbol];
            Best nowBest = best;
            size_t rule = 0;
            for (std::uint64_t rules = stillAlive; rules != 0; rules &= rules - 1) {
                rule = size_t(std::countr_zero(rules));
                const bool helps = (m_counts.naturalIn[symbol] >> rule & 1) == 0;
                after[rule] = helps ? m_wilds.add(tallies[rule], m_spin.symbols[symbol].multiplier) : tallies[rule];
                if ((nowNatural >> rule & 1) != 0)
                    offer(rule, reel, after[rule], nowBest);
            }
            if ((stillAlive & (stillAlive - 1)) == 0)
                followOne(reel + 1, rule, (nowNatural >> rule & 1) != 0, after[rule], nowBest, stops * count);
            else
                followMany(reel + 1, stillAlive, nowNatural, after, nowBest, stops * count);
        }
        settle(reel + 1, best, stops * ending);
    }

    void followOne(size_t reel, size_t rule, bool natural, Factor tally, Best best, std::uint64_t stops)
    {
        for (; reel < m_reels && stops != 0 && --m_stepsLeft > 0; ++reel, natural = true) {
            std::uint64_t unchanged = m_counts.ofRule[reel][rule];
            std::uint64_t ending = m_spin.reels[reel].symbols.size() - unchanged;
            for (const size_t wild : m_counts.wilds) {
                const std::uint64_t count = m_counts.ofSymbol[reel][wild];
                if (count == 0 || (m_counts.helpingIn[wild] >> rule & 1) == 0)
                    continue;
                ending -= count;
                const Factor after = m_wilds.add(tally, m_spin.symbols[wild].multiplier);
                if (natural && after == tally) {
                    unchanged += count;
                    continue;
                }
                Best nowBest = best;
                if (natural)
                    offer(rule, reel, after, nowBest);
                followOne(reel + 1, rule, natural, after, nowBest, stops * count);
            }
            settle(reel + 1, best, stops * ending);
            offer(rule, reel, tally, best);
            stops *= unchanged;
        }
        settle(reel, best, stops);
    }

    const SpinRules &m_spin;
    const StripCounts &m_counts;
    WildCombiner m_wilds;
    size_t m_reels;
    /// By rule and the reel on which it ends: a pattern, or -1.
    std::vector<int> m_patternAt;
    /// By pattern.
    std::vector<ExactPay> m_pays;
    Wide m_sum = 0;
    /// The walk gives up when these run out: past that, the automaton is quicker.
    std::int64_t m_stepsLeft = 20'000;
};

} // namespace

StripCounts::StripCounts(const SpinRules &spin)
    : ofSymbol(spin.reels.size())
    , ofRule(spin.reels.size())
{
    stopsFrom[spin.reels.size()] = 1;
    for (size_t reel = spin.reels.size(); reel-- > 0;) {
        stopsFrom[reel] = stopsFrom[reel + 1] * spin.reels[reel].symbols.size();
        for (const SymbolIndex symbol : spin.reels[reel].symbols)
            ++ofSymbol[reel][symbol];
    }
    for (size_t symbol = 0; symbol < spin.symbols.size(); ++symbol) {
        for (size_t rule = 0; rule < spin.rules.size(); ++rule) {
            const Match &match = spin.rules[rule].matches[0];
            if (match.natural[symbol]) {
                naturalIn[symbol] |= std::uint64_t(1) << rule;
                for (size_t reel = 0; reel < spin.reels.size(); ++reel)
                    ofRule[reel][rule] += ofSymbol[reel][symbol];
            } else if (match.helping[symbol]) {
                helpingIn[symbol] |= std::uint64_t(1) << rule;
            }
        }
        if (helpingIn[symbol] != 0)
            wilds.push_back(symbol);
    }
}

std::optional<Wide> sumOfRuns(const SpinRules &spin, const StripCounts &counts)
{
    return RunWalk(spin, counts).sum();
}

} // namespace rw
