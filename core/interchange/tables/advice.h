#pragma once

#include "core/interchange/tables/table_reading.h"

#include <functional>

namespace rw {

/// `options` as a user who takes the advice gives them.
TableOptions following(TableOptions options, const Remedy &remedy);

/// Calls `read`. If that throws a TableError, each of its remedies is tried, and it is thrown on with those alone that
/// lead to a reading, at once or by way of further advice.
void withTriedAdvice(const TableOptions &options, TableReading &reading,
                     const std::function<void(const TableOptions &, TableReading &)> &read);

} // namespace rw
