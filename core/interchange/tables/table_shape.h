// The rule that every reader follows: a row or column whose shape differs from its neighbours' is not taken as data
// unless the user says so. It is passed over where it calls itself a total, or stands apart and cannot well be data,
// and asked about otherwise.
#pragma once

#include "core/interchange/tables/table_block.h"

namespace rw {

enum class RowFit {
    Fits,
    /// It has no values.
    Empty,
    /// It may well be data, even after a blank row, unless it is part of a summary.
    Doubtful,
    /// It could be data that is written another way, if it stands among the data.
    Differs,
    /// Neither its place nor its values are those of data.
    Foreign
};

/// What a reader expects of the rows.
struct RowShape {
    std::optional<size_t> label;
    /// The columns that a row of totals would add up.
    ColumnList sums;
    /// `isApart` if a blank row comes between it and the data.
    std::function<RowFit(const CellRow &row, bool isApart)> fit;
};

/// Leaves only the rows of data in the block. Throws TableError.
void keepDataRows(TableBlock &block, const RowShape &shape, TableContext &context, const SymbolNames &names);
/// The shape of rows that give numbers for a symbol. Pays have their columns in the order of their counts.
RowShape numberRows(const TableBlock &block, size_t label, const ColumnList &values, const TableContext &context,
                    const SymbolNames &names);

/// The columns of data: those whose headings say so or, where there are none, the `others`. Throws TableError.
ColumnList dataColumns(const TableBlock &block, ColumnList headed, const ColumnList &others,
                       const std::function<bool(size_t)> &differs, TableContext &context);
/// Tells the columns that a reader did not need from those that it did not understand.
void passOverUnreadColumns(const TableBlock &block, TableContext &context);

/// Whether the row is the headings of a table, wherever it stands.
bool startsTable(const CellRow &row);
/// The sheet's numbers of the blank rows right before this row of the block.
std::vector<int> gapsBefore(const TableBlock &block, size_t row, const TableContext &context);

/// Those of a list such as "7,9:11,F".
std::vector<CellRange> rangesIn(const QString &list);
/// Whether one of the ranges holds the whole of that row or column.
bool covers(const std::vector<CellRange> &ranges, const CellRow &cells);
/// To skip, and to keep, the sheet's rows of those numbers, or its columns.
Remedies skipOrKeep(const std::vector<int> &numbers, bool areColumns, const TableContext &context);
Remedies skipOrKeep(const TableBlock &block, const ColumnList &columns, const TableContext &context);

} // namespace rw
