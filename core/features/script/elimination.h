#pragma once

#include "core/base/rational.h"
#include "core/features/script/script_effort.h"

#include <map>
#include <vector>

namespace rw {

/// The work of an operation, by the size of its result.
std::int64_t wordsOf(const Rational &result);

/// One unknown is `constant` plus these shares of the unknowns.
template <typename Number>
struct ChainEquation {
    std::map<int, Number> shares;
    Number constant{};
};

/// Solves equations without negative shares, in Rational or long double. It takes out first the unknown that makes the
/// fewest new terms, so a sparse system stays sparse. Gives no values if the shares round some loop come to 1 or more,
/// which the chances of a chain that is left for certain never do.
template <typename Number>
std::vector<Number> solveByElimination(std::vector<ChainEquation<Number>> equations, WorkMeter &meter);

} // namespace rw
