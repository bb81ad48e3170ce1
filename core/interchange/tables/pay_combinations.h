#pragma once

#include "core/interchange/tables/table_shape.h"

namespace rw {

/// "5 x Seven".
struct CountedSymbol {
    QString symbol;
    int count = 0;
    /// False for such as "2x Red Seven" and "2 Bar", which could be a pattern or a name.
    bool isCertain = false;
};

/// A column whose cells spell out what pays, as "5 x Seven" or "Bar Bar any". The column as a whole shows how.
class CombinationColumn
{
public:
    CombinationColumn(const CellRow &cells, const SymbolNames &names);

    std::optional<CountedSymbol> counted(const SheetCell &cell) const;
    /// A cell for each reel; none if it is not written as the other patterns are.
    CellRow pattern(const SheetCell &cell) const;
    /// Whether it is neither, or reads as words about symbols and not as their names.
    bool isPhrase(const SheetCell &cell) const;

private:
    const SymbolNames &m_names;
    bool m_areAllCounted = true;
    size_t m_separator = 0;
    qsizetype m_reels = 0;
    size_t m_patterns = 0;
    /// How often the column has each name.
    QHash<QString, int> m_uses;
};

/// Whether most of the cells can be nothing but combinations.
bool listsCombinations(const CellRow &cells, const SymbolNames &names);
/// What a pattern wants on each reel, from a cell for each. Throws TableError.
std::vector<SymbolSet> patternOfCells(const CellRow &cells, TableContext &context, SymbolNames &names);
[[noreturn]] void refusePhrase(const SheetCell &cell, const Remedies &remedies = {});

} // namespace rw
