#pragma once

#include "core/base/money.h"
#include "core/base/rational.h"

#include <QString>

namespace rw {

inline QString qs(const std::string &text)
{
    return QString::fromStdString(text);
}

/// In the user's locale, with decimals only where there are any: "1,250" and "0.40".
QString moneyText(Money amount);
/// Rounded as a win is, or "> …" above the most that a spin may pay.
QString exactMoneyText(const Rational &hundredths);
/// "+15", "−0.40" and "0".
QString signedMoneyText(Money amount);
/// "×2" or "×1.5".
QString multiplierText(const Rational &multiplier);

} // namespace rw
