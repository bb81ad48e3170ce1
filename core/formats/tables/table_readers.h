#pragma once

#include "core/formats/tables/table_shape.h"

namespace rw {

/// Each fills in its part of the context's reading, or throws TableError.
void readStripTable(TableBlock &block, TableContext &context, SymbolNames &names);
void readPayTable(TableBlock &block, TableContext &context, SymbolNames &names);
void readLineTable(TableBlock &block, TableContext &context, SymbolNames &names);
void readCountTable(TableBlock &block, TableContext &context, SymbolNames &names);

/// Turns the block so that each symbol is a row, takes its headings, and tells by their cells the columns that have
/// none.
void layOutPays(TableBlock &block, TableContext &context, const SymbolNames &names);
/// For each count, the column of its pays.
std::map<int, size_t> payColumns(const TableBlock &block, size_t symbols, TableContext &context);

} // namespace rw
