#pragma once

#include "core/base/job.h"

#include <cstdint>

namespace rw {

/// How far the study of a script may go. It counts work and not time, so that every computer gives the same figures.
struct ScriptEffort {
    int situations = 0;
    /// For exploring, and as much again for each sample. One number or operator of an expression is 1, or about 10 ns.
    std::int64_t work = 0;
    /// Of exact arithmetic, in machine words.
    std::int64_t arithmetic = 0;

    ScriptEffort sharedAmong(std::int64_t shares) const { return {situations, work / shares, arithmetic / shares}; }
    bool operator==(const ScriptEffort &) const = default;
};

/// Within a keystroke, for the review of a machine, and for its analysis.
constexpr ScriptEffort quickEffort{4'000, 1'000'000, 60'000};
constexpr ScriptEffort reviewEffort{100'000, 24'000'000, 2'000'000};
constexpr ScriptEffort fullEffort{100'000, 200'000'000, 20'000'000};

/// Counts work against an allowance, and is where that work is cancelled.
class WorkMeter
{
public:
    struct Exhausted {
    };

    WorkMeter(std::int64_t allowance, const Job &job)
        : m_allowance(allowance)
        , m_job(job)
    {
    }

    /// Throws Exhausted or Cancelled.
    void charge(std::int64_t work)
    {
        m_job.throwIfCancelled();
        if ((m_spent += work) > m_allowance)
            throw Exhausted();
    }
    std::int64_t spent() const { return m_spent; }

private:
    std::int64_t m_allowance;
    std::int64_t m_spent = 0;
    const Job &m_job;
};

} // namespace rw
