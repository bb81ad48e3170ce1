#pragma once

#include "core/base/rational.h"

namespace rw {

using Wide = __uint128_t;

BigInt toBig(Wide value);
inline const BigInt &toBig(const BigInt &value)
{
    return value;
}

/// The nearest double to a quotient that is not negative. One too small for a double stays above 0.
double toDouble(const BigInt &numerator, const BigInt &denominator);
double toDouble(const Rational &value);

/// `sum` += `a` * `b`, without a temporary.
inline void addProduct(BigInt &sum, const BigInt &a, const BigInt &b)
{
    mpz_addmul(sum.get_mpz_t(), a.get_mpz_t(), b.get_mpz_t());
}

inline void addProduct(BigInt &sum, const BigInt &a, std::int64_t b)
{
    mpz_addmul_ui(sum.get_mpz_t(), a.get_mpz_t(), std::uint64_t(b));
}

inline void addProduct(Wide &sum, Wide a, std::int64_t b)
{
    sum += a * std::uint64_t(b);
}

} // namespace rw
