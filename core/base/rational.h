#pragma once

#include "core/base/decimal.h"
#include "core/base/money.h"

#include <gmpxx.h>

namespace rw {

using BigInt = mpz_class;
using Rational = mpq_class;

Rational toRational(const Decimal &decimal);
/// `numerator` / `denominator` in lowest terms.
Rational ratio(const BigInt &numerator, const BigInt &denominator);
/// Always with a denominator: "2/1".
std::string fractionText(const Rational &value);
/// An exact win in hundredths, rounded half up. Throws Error above the largest spin.
Money roundedWin(const Rational &hundredths);

/// A product of decimals as people read it, such as "2.5", to at most nine places.
std::string factorText(const Rational &value);

} // namespace rw
