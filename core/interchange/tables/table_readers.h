#pragma once

#include "core/interchange/tables/table_shape.h"

namespace rw {

/// Each fills in its part of the context's reading, or throws TableError.
void readStripTable(TableBlock &block, TableContext &context, SymbolNames &names);
void readPayTable(TableBlock &block, TableContext &context, SymbolNames &names);
void readLineTable(TableBlock &block, TableContext &context, SymbolNames &names);
void readCountsTable(TableBlock &block, TableContext &context, SymbolNames &names);

/// Turns the block so that each symbol is a row, takes its headings, and tells by their cells the columns that have
/// none.
void layOutPays(TableBlock &block, TableContext &context, const SymbolNames &names);
/// For a table with one pay in each row. Throws TableError if that could be in either of two columns.
void requireOnePayColumn(const TableBlock &block, const TableContext &context);
/// For each count, the column of its pays.
std::map<int, size_t> payColumns(const TableBlock &block, size_t symbols, TableContext &context);

struct StripColumns {
    size_t symbols = 0;
    std::optional<size_t> weights;
};

/// -1, also as accounting formats write it.
bool isMinusOne(const SheetCell &cell);
/// Whether it may only be filling up a short strip.
bool couldPad(const SheetCell &cell);

/// Throws TableError if that cannot be told.
bool stripsAreRows(const TableBlock &block, const TableContext &context);
/// The columns of each reel in order, from the column `first` on. Throws TableError.
std::vector<StripColumns> stripColumns(const TableBlock &block, size_t first, TableContext &context);

/// Leaves only the stops in the block. Throws TableError.
void keepStops(TableBlock &block, const std::vector<StripColumns> &columns, std::optional<size_t> index,
               TableContext &context, const SymbolNames &names);

} // namespace rw
