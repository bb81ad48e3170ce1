#pragma once

#include "core/base/money.h"

#include <QLocale>

namespace rw {

/// "one thousand two hundred five and 40/100", for any amount from 0. English for a language without words here.
QString amountInWords(Money amount, QLocale::Language language = QLocale::English);

} // namespace rw
