#pragma once

#include "core/formats/tables/table_block.h"

namespace rw {

struct StripColumns {
    size_t symbols = 0;
    std::optional<size_t> weights;
};

/// -1, also as accounting formats write it.
bool isMinusOne(const SheetCell &cell);
/// Whether it may only be filling up a short strip.
bool couldPad(const SheetCell &cell);

/// Turns the block so that each reel is a column. Throws TableError if that cannot be told.
void orientStrips(TableBlock &block, TableContext &context);
/// The columns of each reel in order, from the column `first` on. Throws TableError.
std::vector<StripColumns> stripColumns(const TableBlock &block, size_t first, TableContext &context);

} // namespace rw
