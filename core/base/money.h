#pragma once

#include "core/base/decimal.h"

namespace rw {

/// A whole number of hundredths of a credit.
using Money = std::int64_t;

constexpr Money oneCredit = 100;
constexpr Money largestSpinWin = 10'000'000'000'000 * oneCredit;

struct WinChance {
    Money win = 0;
    double probability = 0;
};

inline Decimal toCredits(Money amount)
{
    return Decimal::scaled(amount, 2);
}

/// Nothing unless `credits` is a whole number of hundredths.
inline std::optional<Money> toMoney(const Decimal &credits)
{
    return credits.toWhole(2);
}

[[noreturn]] void throwSpinTooLarge();
/// The sum of two wins of one spin. Throws Error above the largest spin.
Money addSpinWins(Money a, Money b);
/// Throws Error where the sum would overflow.
Money addMoney(Money a, Money b);

} // namespace rw
