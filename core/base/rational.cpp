#include "core/base/rational.h"

namespace rw {

Rational toRational(const Decimal &decimal)
{
    std::string digits = decimal.text();
    BigInt denominator = 1;
    if (const size_t point = digits.find('.'); point != std::string::npos) {
        digits.erase(point, 1);
        mpz_ui_pow_ui(denominator.get_mpz_t(), 10, digits.size() - point);
    }
    return ratio(BigInt(digits, 10), denominator);
}

Rational ratio(const BigInt &numerator, const BigInt &denominator)
{
    Rational result(numerator, denominator);
    result.canonicalize();
    return result;
}

std::string fractionText(const Rational &value)
{
    return value.get_num().get_str() + '/' + value.get_den().get_str();
}

Money roundedWin(const Rational &hundredths)
{
    const BigInt rounded = (2 * hundredths.get_num() + hundredths.get_den()) / (2 * hundredths.get_den());
    if (rounded > largestSpinWin)
        throwSpinTooLarge();
    return rounded.get_si();
}

} // namespace rw
