// The shape of rows that give numbers for a symbol.

#include "core/formats/tables/cell_numbers.h"
#include "core/formats/tables/table_shape.h"

#include <algorithm>

namespace rw {
namespace {

/// What can be told of a row's values at a glance.
struct RowFigures {
    explicit RowFigures(const CellRow &cells)
        : filled(filledCount(cells))
        , isFull(filled == cells.size())
        , reachesEnd(!cells.back().isBlank())
    {
        std::vector<double> numbers;
        for (const SheetCell &cell : cells) {
            if (const double number = roughValue(cell).value_or(0); number > 0)
                numbers.push_back(number);
            hasWhole |= plainWhole(cell).has_value();
            areWords &=
                cell.isBlank() || (cell.type == SheetCell::Type::Text && !saysNothing(cell) && !isNumeric(cell));
        }
        rise = std::ranges::is_sorted(numbers);
        fall = numbers.size() > 1 && std::ranges::adjacent_find(numbers, std::less_equal()) == numbers.end();
        hasShare = !numbers.empty() && std::ranges::min(numbers) < 1;
        areShares = numbers.size() > 1 && std::ranges::max(numbers) < 1;
    }

    size_t filled;
    bool isFull;
    bool reachesEnd;
    bool hasWhole = false;
    bool areWords = true;
    bool rise = false;
    bool fall = false;
    /// Some, and all, are less than 1.
    bool hasShare = false;
    bool areShares = false;
};

/// How many of the table's rows are so.
struct UsualFigures {
    int rows = 0;
    int full = 0;
    int reachingEnd = 0;
    int rising = 0;
    int falling = 0;
    int withShare = 0;
    /// In a label.
    qsizetype mostSpaces = 0;

    void add(const RowFigures &figures, const SheetCell &label)
    {
        ++rows;
        full += figures.isFull;
        reachingEnd += figures.reachesEnd;
        rising += figures.rise;
        falling += figures.fall;
        withShare += figures.hasShare;
        mostSpaces = std::max(mostSpaces, figures.reachesEnd ? label.text.count(' ') : 0);
    }

    /// Pays rise with the count and go on to the highest.
    RowFit fit(const SheetCell &label, const CellRow &cells, bool arePays, bool isApart) const
    {
        const RowFigures figures(cells);
        const bool isPhrase = label.text.count(' ') > mostSpaces || label.text.endsWith(':');
        const bool isLone = figures.filled == 1;
        const bool endsShort =
            !figures.reachesEnd
            && (arePays ? reachingEnd * 2 > rows : isLone && !cells[0].isBlank() && rows > 1 && full == rows);
        if (endsShort)
            return isPhrase ? RowFit::Foreign : RowFit::Differs;
        if (isApart
            && (figures.areWords || (isLone && (isPhrase || cells.size() > 1)) || (!arePays && !figures.hasWhole)))
            return RowFit::Differs;
        const bool isUnlikePays = (isLone && isPhrase && cells.size() > 1)
                                  || (figures.fall && rising + falling == rows && rising >= 2 * falling)
                                  || (figures.areShares && withShare == 1 && rows > 2);
        return arePays && isUnlikePays ? RowFit::Differs : RowFit::Fits;
    }
};

} // namespace

RowShape numberRows(const TableBlock &block, size_t label, const ColumnList &values, const TableContext &context,
                    const SymbolNames &names)
{
    // Rows with several numbers set the standard; with only one column, those before any blank row do.
    UsualFigures usual;
    for (size_t index = 0;
         index < block.rows.size() && (values.size() > 1 || gapsBefore(block, index, context).empty()); ++index) {
        const RowFigures figures(cellsOf(block.rows[index], values));
        if (figures.filled >= std::min<size_t>(values.size(), 2) && !namesSummary(block.rows[index][label]))
            usual.add(figures, block.rows[index][label]);
    }
    const bool arePays = context.options.kind == TableKind::Pays;
    const auto fit = [=, &names](const CellRow &row, bool isApart) {
        const CellRow cells = cellsOf(row, values);
        const auto isRemark = [](const SheetCell &cell) {
            return cell.isBlank() || (readsAsProse(cell) && !cell.text[0].isDigit());
        };
        if (std::ranges::all_of(cells, isRemark))
            return RowFit::Empty;
        if (row[label].isBlank())
            return arePays ? RowFit::Differs : RowFit::Foreign;
        if (names.knows(row[label]) || namesSpecialSymbol(row[label]) || usual.rows == 0)
            return RowFit::Fits;
        return usual.fit(row[label], cells, arePays, isApart);
    };
    return {label, values, fit};
}

} // namespace rw
