#pragma once

#include "core/interchange/tables/headings.h"
#include "core/interchange/tables/symbol_names.h"

#include <functional>

namespace rw {

/// Indexes into a block's rows.
using ColumnList = std::vector<size_t>;

/// The table within a sheet, as a rectangle without blank rows or columns. Its cells keep their places in the sheet.
struct TableBlock {
    /// Never empty.
    std::vector<CellRow> rows;
    /// One for each column, once takeHeadings() has taken them out of the rows.
    std::vector<ColumnHeading> headings;
    bool hasHeadings = false;
    /// Whether its rows are the sheet's columns.
    bool isTurned = false;

    size_t width() const { return rows[0].size(); }
    CellRow column(size_t index) const;
    ColumnList columnsOf(ColumnHeading::Kind kind) const;
    /// Whether most of what the column has are numbers.
    bool holdsNumbers(size_t index) const;
    bool isBlank(size_t index) const;
    /// The sheet's number for the cell's row of the block, and for its column.
    int rowOf(const SheetCell &cell) const { return isTurned ? cell.column : cell.row; }
    int columnOf(size_t index) const { return isTurned ? rows[0][index].row : rows[0][index].column; }
    /// A row of blanks, for a row of the sheet that the block does not have.
    CellRow blankRow(int number) const;
    void dropBlankColumns();
    void transpose();
};

CellRow cellsOf(const CellRow &row, const ColumnList &columns);
size_t filledCount(const CellRow &cells);
/// A blank cell if there is none.
SheetCell firstFilled(const CellRow &cells);
bool readsAsProse(const SheetCell &cell);
/// Whether the cells that are not blank count up from 0 or 1.
bool countsUp(const CellRow &cells);
/// Whether one of the first rows, or with `down` the first columns, does.
bool hasReelHeadings(const TableBlock &block, bool down);
/// Whether it says "Reel", without a number.
bool isBareReel(const SheetCell &cell);
/// Transposes the block if the user says that it is in rows or, failing that, if `guess` does.
void orient(TableBlock &block, TableContext &context, const std::function<bool()> &guess);

// table_finder.cpp

/// The one table of the wanted kind, without the titles above it and the remarks below. Throws TableError.
TableBlock findTable(TableContext &context, const SymbolNames &names);
/// Throws the TableError that offers the tables on either side of `cell`, which starts over what `earlier` began.
[[noreturn]] void refuseSecondTable(const SheetCell &earlier, const SheetCell &cell, const std::string &reason,
                                    const TableContext &context);

// heading_rows.cpp

/// Moves the headings, if there are any, from `rows` to `headings`. Throws TableError.
void takeHeadings(TableBlock &block, TableContext &context, const SymbolNames &names);
/// Whether the cells include such as "Reel 1" and "Reel 2".
bool namesReels(const CellRow &cells);

// table_columns.cpp

/// Whether the first column only numbers the rows. Throws TableError if that cannot be told.
bool startsWithIndex(const TableBlock &block, TableContext &context);
/// Puts the rows in the order of that column's numbers, and warns of gaps. Throws TableError if one repeats.
void followIndex(TableBlock &block, size_t column, TableContext &context);
/// The order of the reels whose columns these are, by the numbers in their headings. Throws TableError.
ColumnList inReelOrder(const std::vector<ColumnHeading> &headings, ColumnList columns, const TableContext &context);
/// The column of a pay or count table that names the symbols, of which there may be one for codes and one for names.
size_t symbolColumn(const TableBlock &block, TableContext &context, const SymbolNames &names);
/// Whether each row names its reel in a column called "Reel".
bool listsReelByReel(const TableBlock &block);
/// The rows of such a table, for each reel in order.
std::vector<TableBlock> splitByReel(const TableBlock &block, TableContext &context);

} // namespace rw
