#pragma once

#include "core/base/job.h"
#include "core/interchange/tables/table_file.h"
#include "core/theme/package.h"

namespace rw {

/// Reads the table with no machine in mind. Throws Cancelled, or a TableError whose remedies were tried, leaving what
/// was understood in `reading`.
void readTable(const TableFile &file, const TableOptions &options, TableReading &reading, const Job &job);

/// `package` with the table in it, and with no error that it did not have before. Throws as readTable() does.
Package withTable(const Package &package, const TableFile &file, const TableOptions &options, TableReading &reading,
                  const Job &job);

/// What was read as rows of text for people, with headings first.
QList<QStringList> readingRows(const TableReading &reading, TableKind kind);

} // namespace rw
