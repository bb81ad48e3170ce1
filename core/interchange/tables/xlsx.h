#pragma once

#include "core/interchange/tables/worksheet.h"

#include <functional>

namespace rw {

/// The worksheets of an xlsx file, in the order of their tabs. Throws TableError.
std::vector<Worksheet> readXlsx(std::string_view bytes);

/// The same from its unpacked parts. `part` gives nothing for a path that the file lacks.
std::vector<Worksheet> readWorkbook(const std::function<std::optional<QByteArray>(const QString &path)> &part);

} // namespace rw
