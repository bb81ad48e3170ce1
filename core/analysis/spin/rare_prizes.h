#pragma once

#include "core/analysis/compiled/combinations.h"
#include "core/analysis/judges/judge.h"
#include "core/analysis/spin/aim.h"

#include <functional>

namespace rw {

/// The mean win of one play of a feature with all that follows from it, in hundredths.
using FeatureWorth = std::function<double(int feature)>;

/// What a combination pays in the first window without wild multipliers, and the worth of what it starts.
double prizeOf(const SpinRules &spin, const Combination &combination, const FeatureWorth &worthOf);

/// False if the strips plainly lack the symbols for it.
bool mayHappen(const SpinRules &spin, const Combination &combination);

/// The prizes of a spin that a fair sample meets too seldom to measure, with aims for each that could be hit.
class RarePrizes
{
public:
    struct Aimed {
        /// They get even shares of the prize's draws. The widest is last.
        std::vector<Aim> aims;
        /// -1 for the largest wins, which wilds multiply.
        int combination = -1;
    };

    /// None.
    RarePrizes() = default;
    /// Searches for about `nanos` of modelled time, the richest prize first. `judge` must itemise.
    RarePrizes(const SpinRules &spin, const Judge &judge, double nanos, Job &job);

    bool areIn(const Verdict &verdict) const
    {
        return verdict.win >= m_largeWin || std::ranges::any_of(verdict.payments, [this](const Payment &payment) {
                   return size_t(payment.combination) < m_isAimedAt.size() && m_isAimedAt[size_t(payment.combination)];
               });
    }

    const std::vector<Aimed> &aimed() const { return m_aimed; }
    /// Of Aim::boost() for all the aims.
    double boostNanos() const { return m_boostNanos; }
    double nanosSpent() const { return m_nanos; }

private:
    std::vector<Aimed> m_aimed;
    /// By combination.
    std::vector<bool> m_isAimedAt;
    Money m_largeWin = INT64_MAX;
    double m_boostNanos = 0;
    double m_nanos = 0;
};

} // namespace rw
