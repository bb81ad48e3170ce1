#pragma once

#include "core/formats/tables/table_block.h"

namespace rw {

/// Names the columns of "5 x Seven, 100" and "Bar, Bar, Bar, 50" where no headings do.
void recogniseCombinations(TableBlock &block, const SymbolNames &names);
/// Moves such as "5 x Seven" from the column of combinations to new columns for the symbol and the count.
void splitCountedCombinations(TableBlock &block, TableContext &context, const SymbolNames &names);

/// What a pattern wants on each reel, from a cell for each. Throws TableError.
std::vector<SymbolSet> patternOfCells(const CellRow &cells, TableContext &context, SymbolNames &names);
/// The same from one cell, as "Bar Bar any". It must be as long as `before`, unless that is empty.
std::vector<SymbolSet> patternOfList(const SheetCell &list, const std::vector<SymbolSet> &before, TableContext &context,
                                     SymbolNames &names);

} // namespace rw
