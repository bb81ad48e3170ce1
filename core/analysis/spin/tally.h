#pragma once

#include "core/analysis/judges/judge.h"
#include "core/analysis/spin/spin_figures.h"

#include <unordered_map>

namespace rw {

/// The sums of some wins' weights times the win to the powers 0, 1 and 2.
using WinMoments = std::array<BigInt, 3>;

/// Adds up verdicts with whole weights, so that the order in which they come changes nothing.
/// `Weight` is Wide if all the weights together fit 64 bits, and otherwise BigInt.
template <typename Weight>
class Tally
{
public:
    /// A worker hands its tally over once it holds this much, so that memory does not grow with the threads.
    static constexpr size_t workerBytes = 4 << 20;
    /// For each distinct win, with its copy in the figures.
    static constexpr size_t bytesPerWin = 112;

    explicit Tally(int combinations)
        : m_hits(size_t(combinations))
        , m_wins(size_t(combinations))
    {
    }

    /// Throws Error for a win over the limit.
    void add(const Verdict &verdict, const Weight &weight)
    {
        addSpin(verdict.starts, verdict.win, weight);
        for (const Payment &payment : verdict.payments)
            addPayment(payment.combination, payment.amount, weight);
    }

    /// These two take a verdict apart: one of its payments, and the whole.
    void addPayment(int combination, Money amount, const Weight &weight)
    {
        m_hits[size_t(combination)] += weight;
        addProduct(m_wins[size_t(combination)], weight, amount);
    }
    void addSpin(const Starts &starts, Money win, const Weight &weight)
    {
        if (win > largestSpinWin)
            throwSpinTooLarge();
        if (win == 0 && starts.empty())
            m_losing += weight;
        else
            addOutcome(m_outcomes[starts], win, weight);
    }

    /// Leaves `other` empty.
    void take(Tally &other)
    {
        for (size_t combination = 0; combination < m_hits.size(); ++combination) {
            m_hits[combination] += other.m_hits[combination];
            m_wins[combination] += other.m_wins[combination];
        }
        m_losing += other.m_losing;
        for (const auto &[starts, wins] : other.m_outcomes) {
            for (const auto &[win, weight] : wins)
                addOutcome(m_outcomes[starts], win, weight);
        }
        other = Tally(int(m_hits.size()));
    }

    void addScaled(const Tally<Wide> &other, const Weight &scale)
    {
        for (size_t combination = 0; combination < m_hits.size(); ++combination) {
            m_hits[combination] += scale * toBig(other.m_hits[combination]);
            m_wins[combination] += scale * toBig(other.m_wins[combination]);
        }
        m_losing += scale * toBig(other.m_losing);
        for (const auto &[starts, wins] : other.m_outcomes) {
            Wins &own = m_outcomes[starts];
            for (const auto &[win, weight] : wins)
                addOutcome(own, win, scale * toBig(weight));
        }
    }

    const Weight &hits(int combination) const { return m_hits[size_t(combination)]; }
    const Weight &wins(int combination) const { return m_wins[size_t(combination)]; }

    Weight total() const
    {
        Weight sum = m_losing;
        for (const auto &[starts, wins] : m_outcomes) {
            for (const auto &[win, weight] : wins)
                sum += weight;
        }
        return sum;
    }

    std::map<Starts, WinMoments> moments() const
    {
        std::map<Starts, WinMoments> result{{Starts(), {toBig(m_losing)}}};
        for (const auto &[starts, wins] : m_outcomes) {
            WinMoments &sums = result[starts];
            for (const auto &[win, weight] : wins) {
                BigInt term = toBig(weight);
                for (BigInt &sum : sums) {
                    sum += term;
                    term *= win;
                }
            }
        }
        return result;
    }

    size_t entries() const { return m_entries; }
    size_t bytes() const { return m_entries * bytesPerWin + m_outcomes.size() * 256; }

    /// `total` is the sum of all the weights.
    SpinFigures figures(const BigInt &total) const
    {
        SpinFigures result{.sums = {total}};
        for (size_t combination = 0; combination < m_hits.size(); ++combination) {
            result.sums.hits.push_back(toBig(m_hits[combination]));
            result.sums.wins.push_back(toBig(m_wins[combination]));
        }
        if (m_losing != 0)
            result.outcomes[{}].push_back({0, toDouble(toBig(m_losing), total)});
        for (const auto &[starts, wins] : m_outcomes) {
            std::vector<WinChance> &chances = result.outcomes[starts];
            Weight together = 0;
            for (const auto &[win, weight] : wins) {
                chances.push_back({win, toDouble(toBig(weight), total)});
                together += weight;
            }
            std::ranges::sort(chances, {}, &WinChance::win);
            for (const Start &start : starts)
                addProduct(result.sums.starts[start.feature], toBig(together), start.times);
        }
        return result;
    }

private:
    template <typename>
    friend class Tally;
    using Wins = std::unordered_map<Money, Weight>;

    void addOutcome(Wins &wins, Money win, const Weight &weight)
    {
        const auto [entry, isNew] = wins.try_emplace(win);
        entry->second += weight;
        m_entries += isNew ? 1 : 0;
    }

    std::vector<Weight> m_hits;
    std::vector<Weight> m_wins;
    Weight m_losing = 0;
    std::map<Starts, Wins> m_outcomes;
    size_t m_entries = 0;
};

} // namespace rw
