#pragma once

#include "core/interchange/tables/worksheet.h"

#include <QStringList>

namespace rw {

/// Separated text. A null `separator` and an empty `encoding` are worked out. Throws TableError.
Worksheet readCsv(std::string_view bytes, QChar separator = {}, const QString &encoding = {});

/// Comma-separated UTF-8, with a byte-order mark where a spreadsheet needs one.
std::string csvText(const QList<QStringList> &rows);

} // namespace rw
