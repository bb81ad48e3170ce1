#include "qml/art/words.h"

#include <QLocale>

namespace rw {

QString moneyText(Money amount)
{
    const QLocale locale;
    const QString whole = locale.toString(qlonglong(amount / oneCredit));
    return amount % oneCredit == 0
               ? whole
               : whole + locale.decimalPoint() + QString::number(oneCredit + amount % oneCredit).mid(1);
}

QString exactMoneyText(const Rational &hundredths)
{
    return hundredths > largestSpinWin ? "> " + moneyText(largestSpinWin) : moneyText(roundedWin(hundredths));
}

QString signedMoneyText(Money amount)
{
    return (amount > 0 ? "+" : amount < 0 ? "−" : "") + moneyText(std::abs(amount));
}

QString multiplierText(const Rational &multiplier)
{
    return "×" + QLocale().toString(multiplier.get_d(), 'g', 10);
}

} // namespace rw
