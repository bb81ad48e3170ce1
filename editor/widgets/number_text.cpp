#include "editor/widgets/number_text.h"

#include "core/base/text.h"
#include "core/machine/limits.h"
#include "qml/art/words.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace rw {

std::optional<Decimal> typedDecimal(const QString &text)
{
    // Where a thousand is shown as "1.000", it must not be read as one.
    static const QRegularExpression thousands(R"(^[1-9]\d{0,2}(\.\d{3})+(,\d*)?$)");
    QString digits = text.trimmed();
    if (QLocale().groupSeparator() == "." && thousands.match(digits).hasMatch())
        digits.remove('.');
    const std::optional<Decimal> number = Decimal::parse(digits.replace(QLocale().decimalPoint(), ".").toStdString());
    return number && *number >= 0 && *number <= limits::number ? number : std::nullopt;
}

std::optional<std::int64_t> typedWhole(const QString &text)
{
    const std::optional<Decimal> number = typedDecimal(text);
    return number ? number->toWhole() : std::nullopt;
}

std::optional<std::vector<Decimal>> typedDecimals(const QString &text)
{
    const QRegularExpression separators(QLocale().decimalPoint() == "," ? R"([\s;]+|,(?!\d))" : R"([\s;,]+)");
    std::vector<Decimal> numbers;
    for (const QString &piece : text.split(separators, Qt::SkipEmptyParts)) {
        const std::optional<Decimal> number = typedDecimal(piece);
        if (!number)
            return std::nullopt;
        numbers.push_back(*number);
    }
    return numbers;
}

std::optional<std::vector<std::int64_t>> typedWholes(const QString &text)
{
    const std::optional<std::vector<Decimal>> decimals = typedDecimals(QString(text).replace(',', ' '));
    if (!decimals || !std::ranges::all_of(*decimals, &Decimal::isWhole))
        return std::nullopt;
    std::vector<std::int64_t> numbers;
    for (const Decimal &number : *decimals)
        numbers.push_back(*number.toWhole());
    return numbers;
}

QString decimalText(const Decimal &number)
{
    return qs(number.text()).replace('.', QLocale().decimalPoint());
}

QString decimalsText(const std::vector<Decimal> &numbers)
{
    QStringList pieces;
    for (const Decimal &number : numbers)
        pieces << decimalText(number);
    return pieces.join(QLocale().decimalPoint() == "," ? "; " : ", ");
}

QString wholesText(const std::vector<std::int64_t> &numbers)
{
    return decimalsText({numbers.begin(), numbers.end()});
}

QString percentText(double share, int decimals)
{
    // What rounds to nothing has no sign.
    const double percent = std::abs(share * 100) < 0.5 * std::pow(10, -decimals) ? 0 : share * 100;
    return qs(tr("%1%").arg(QLocale().toString(percent, 'f', decimals).toStdString()));
}

QString oddsText(double chance)
{
    if (chance <= 0)
        return qs(tr("never"));
    return qs(tr("1 in %1").arg(QLocale()
                                    .toString(1 / chance, 1 / chance < 1e12 ? 'f' : 'g',
                                              1 / chance < 100    ? 1
                                              : 1 / chance < 1e12 ? 0
                                                                  : 3)
                                    .toStdString()));
}

} // namespace rw
