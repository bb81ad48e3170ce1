#include "core/base/money.h"

#include "core/base/text.h"

namespace rw {

void throwSpinTooLarge()
{
    throw Error(tr("a spin pays more than the limit of %1 credits (10^13); lower the pays, the multipliers or the bet")
                    .arg(grouped(largestSpinWin / oneCredit)));
}

Money addSpinWins(Money a, Money b)
{
    if (a + b > largestSpinWin)
        throwSpinTooLarge();
    return a + b;
}

Money addMoney(Money a, Money b)
{
    Money sum = 0;
    if (__builtin_add_overflow(a, b, &sum))
        throw Error(tr("the total is too large to hold; lower the pays, the multipliers or the bet"));
    return sum;
}

} // namespace rw
