#include "core/analysis/work/numbers.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace rw {

BigInt toBig(Wide value)
{
    BigInt big = std::uint64_t(value >> 64);
    big <<= 64;
    big += std::uint64_t(value);
    return big;
}

double toDouble(const BigInt &numerator, const BigInt &denominator)
{
    if (numerator == 0)
        return 0;
    const auto bits = [](const BigInt &value) { return long(mpz_sizeinbase(value.get_mpz_t(), 2)); };
    if (std::max(bits(numerator), bits(denominator)) <= std::numeric_limits<double>::digits)
        return numerator.get_d() / denominator.get_d();

    // A quotient of 62 or 63 bits, whose last bit records a remainder, rounds as the whole one would.
    const long shift = 62 - bits(numerator) + bits(denominator);
    const BigInt dividend = numerator << mp_bitcnt_t(std::max(shift, 0L));
    const BigInt divisor = denominator << mp_bitcnt_t(std::max(-shift, 0L));
    BigInt quotient;
    BigInt remainder;
    mpz_tdiv_qr(quotient.get_mpz_t(), remainder.get_mpz_t(), dividend.get_mpz_t(), divisor.get_mpz_t());
    const double value = std::ldexp(double(quotient.get_ui() | (remainder != 0 ? 1 : 0)), int(-shift));
    return std::clamp(value, std::numeric_limits<double>::min(), std::numeric_limits<double>::max());
}

double toDouble(const Rational &value)
{
    return toDouble(value.get_num(), value.get_den());
}

} // namespace rw
