#pragma once

#include "core/interchange/tables/table_reading.h"

namespace rw {

/// Blank, or a dash, "n/a" or the like.
bool saysNothing(const SheetCell &cell);
/// Whether it is a number in any of the usual spellings.
bool isNumeric(const SheetCell &cell);
/// "3", "-1" or "3.0": whole whatever the decimal mark is.
std::optional<int> plainWhole(const SheetCell &cell);
/// Its value, near enough to compare it with others; nothing if it is no number.
std::optional<double> roughValue(const SheetCell &cell);
/// Throws TableError if it is a date or a failed formula.
void requireUsable(const SheetCell &cell);

/// Reads amounts with the decimal mark that the table as a whole shows.
class CellNumbers
{
public:
    CellNumbers(TableContext &context, const std::vector<CellRow> &rows);

    /// From 0 to the format's limit. Throws TableError.
    Decimal amount(const SheetCell &cell) const;
    std::int64_t whole(const SheetCell &cell) const;

private:
    QChar decimalMarkOf(const SheetCell &cell, const QString &digits) const;

    TableContext &m_context;
    /// Null where no cell shows it.
    QChar m_mark;
    /// Whether some number has no mark, so that the table is not printed to three places throughout.
    bool m_hasPlainNumber = false;
};

} // namespace rw
