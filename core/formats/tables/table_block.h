#pragma once

#include "core/formats/tables/headings.h"
#include "core/formats/tables/symbol_names.h"

#include <functional>

namespace rw {

using CellRow = std::vector<SheetCell>;

/// The table within a sheet, as a rectangle without blank rows or columns. Its cells keep their places in the sheet.
struct TableBlock {
    /// Never empty.
    std::vector<CellRow> rows;
    /// One for each column, once takeHeadings() has taken them out of the rows.
    std::vector<ColumnHeading> headings;
    bool hasHeadings = false;
    /// What stood above it.
    CellRow titles;

    size_t width() const { return rows[0].size(); }
    CellRow column(size_t index) const;
    std::vector<size_t> columnsOf(ColumnHeading::Kind kind) const;
    /// Whether the column has numbers, and no other text.
    bool holdsNumbers(size_t index) const;
    bool isBlank(size_t index) const;
    void dropBlankColumns();
    void transpose();
};

/// The cells in the chosen range, without the titles above them and the remarks below. Throws TableError.
TableBlock blockOf(TableContext &context);
/// Moves the headings, if there are any, from `rows` to `headings`, and drops totals. Throws TableError.
void takeHeadings(TableBlock &block, TableContext &context, const SymbolNames &names);

size_t filledCount(const CellRow &cells);
/// Whether the cells include such as "Reel 1" and "Reel 2".
bool namesReels(const CellRow &cells);
/// Whether one of the first rows, or with `down` the first columns, does.
bool hasReelHeadings(const TableBlock &block, bool down);
/// Whether the cells that are not blank count up from 0 or 1.
bool countsUp(const CellRow &cells);

/// Transposes the block if the user says that it is in rows or, failing that, if `guess` does.
void orient(TableBlock &block, TableContext &context, const std::function<bool()> &guess);
/// Whether it says "Reel", without a number.
bool isBareReel(const SheetCell &cell);
/// "Reel" in the corner names the numbers beside it, so the column under it is made an index.
void takeReelCorner(TableBlock &block);
/// Whether the first column only numbers the rows. Throws TableError if that cannot be told.
bool startsWithIndex(const TableBlock &block, TableContext &context);
/// Puts the rows in the order of that column's numbers, and warns of gaps. Throws TableError if one repeats.
void followIndex(TableBlock &block, size_t column, TableContext &context);
/// The order in which to take the columns, by the numbers in their headings. Throws TableError for a repeat or a gap.
std::vector<size_t> reelOrder(const std::vector<ColumnHeading> &headings);
/// The column of a pay or count table that names the symbols, of which there may be one for codes and one for names.
size_t symbolColumn(const TableBlock &block, TableContext &context, const SymbolNames &names);
/// Warns of each column of which nothing was read.
void warnOfUnusedColumns(const TableBlock &block, TableContext &context);

} // namespace rw
