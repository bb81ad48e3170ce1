#include "core/base/rational.h"

#include "core/base/text.h"

namespace rw {

Rational toRational(const Decimal &decimal)
{
    if (const std::optional<std::int64_t> whole = decimal.toWhole())
        return *whole;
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
    if (hundredths.get_den() == 1 && hundredths.get_num() <= largestSpinWin)
        return hundredths.get_num().get_si();
    const BigInt rounded = (2 * hundredths.get_num() + hundredths.get_den()) / (2 * hundredths.get_den());
    if (rounded > largestSpinWin)
        throwSpinTooLarge();
    return rounded.get_si();
}

std::string factorText(const Rational &value)
{
    const BigInt billionths(value * 1'000'000'000 + Rational(1, 2));
    return localDecimal(Decimal::parse(billionths.get_str() + "e-9").value_or(0).text());
}

} // namespace rw
