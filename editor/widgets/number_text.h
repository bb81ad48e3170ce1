#pragma once

#include "core/base/decimal.h"

#include <QString>

#include <vector>

namespace rw {

/// A number from 0 to 10^9 as a person types it, with a point or the locale's decimal mark.
std::optional<Decimal> typedDecimal(const QString &text);
std::optional<std::int64_t> typedWhole(const QString &text);
/// Numbers set apart by spaces, semicolons, or commas that are not decimal marks.
std::optional<std::vector<Decimal>> typedDecimals(const QString &text);
std::optional<std::vector<std::int64_t>> typedWholes(const QString &text);

QString decimalText(const Decimal &number);
QString decimalsText(const std::vector<Decimal> &numbers);
QString wholesText(const std::vector<std::int64_t> &numbers);

/// 0.9512 gives "95.12%".
QString percentText(double share, int decimals = 2);
/// 0.004 gives "1 in 250".
QString oddsText(double chance);

} // namespace rw
