#pragma once

#include "core/analysis/work/budget.h"

namespace rw {

/// A finite Budget that adds what was spent of it to `nanos`, however the work ends.
class CountedBudget : public Budget
{
public:
    CountedBudget(Job &job, double seconds, size_t bytes, double &nanos)
        : Budget(job, seconds, bytes)
        , m_allowed(nanosLeft())
        , m_nanos(nanos)
    {
    }
    CountedBudget(const CountedBudget &) = delete;
    CountedBudget &operator=(const CountedBudget &) = delete;
    ~CountedBudget() { m_nanos += m_allowed - nanosLeft(); }

private:
    double m_allowed;
    double &m_nanos;
};

} // namespace rw
