#pragma once

#include "core/analysis/job.h"
#include "core/base/rational.h"

#include <map>
#include <vector>

namespace rw {

/// Counts exact arithmetic by the size of its results.
class ArithmeticMeter
{
public:
    struct Exhausted {
    };

    ArithmeticMeter(std::int64_t words, const Job &job)
        : m_left(words)
        , m_job(job)
    {
    }

    /// Throws Exhausted or Cancelled.
    void charge(const Rational &result);

private:
    std::int64_t m_left;
    const Job &m_job;
};

/// One unknown is `constant` plus these shares of the unknowns.
struct ChainEquation {
    std::map<int, Rational> shares;
    Rational constant;
};

/// Solves the equations of a chain that is left for certain. It takes out first the unknown that makes the fewest new
/// terms, so a sparse system stays sparse.
std::vector<Rational> solveByElimination(std::vector<ChainEquation> equations, ArithmeticMeter &meter);

} // namespace rw
