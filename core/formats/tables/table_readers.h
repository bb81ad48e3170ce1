#pragma once

#include "core/formats/tables/table_block.h"

namespace rw {

/// Each fills in its part of the context's reading, or throws TableError.
void readStripTable(TableBlock block, TableContext &context, SymbolNames &names);
void readPayTable(TableBlock block, TableContext &context, SymbolNames &names);
void readLineTable(TableBlock block, TableContext &context, const SymbolNames &names);
void readCountTable(TableBlock block, TableContext &context, SymbolNames &names);

/// Whether each row names its reel in a column called "Reel".
bool listsReelByReel(const TableBlock &block);
/// The rows of such a table, for each reel in order.
std::vector<TableBlock> splitByReel(const TableBlock &block, TableContext &context);

/// For each column of pays, the count that it pays for.
std::map<size_t, int> payColumns(const TableBlock &block, size_t symbols, TableContext &context);

} // namespace rw
