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

} // namespace rw
