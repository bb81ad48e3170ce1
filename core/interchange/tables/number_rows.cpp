// The shape of rows that give numbers for a symbol.

#include "core/interchange/tables/cell_numbers.h"
#include "core/interchange/tables/table_shape.h"

#include <algorithm>
#include <cmath>

namespace rw {
namespace {

/// Of some rows, how many have values that are so.
struct RowFigures {
    int rows = 0;
    int full = 0;
    int reachingEnd = 0;
    int rising = 0;
    int falling = 0;
    int withFraction = 0;
    /// In a label.
    qsizetype mostSpaces = 0;

    void add(const SheetCell &label, const CellRow &cells)
    {
        std::vector<double> numbers;
        for (const SheetCell &cell : cells) {
            if (roughValue(cell) > 0)
                numbers.push_back(*roughValue(cell));
        }
        ++rows;
        full += filledCount(cells) == cells.size();
        reachingEnd += !cells.back().isBlank();
        rising += std::ranges::is_sorted(numbers);
        falling += numbers.size() > 1 && std::ranges::adjacent_find(numbers, std::less_equal()) == numbers.end();
        withFraction += std::ranges::any_of(numbers, [](double number) { return number != std::floor(number); });
        mostSpaces = std::max(mostSpaces, cells.back().isBlank() ? 0 : label.text.count(' '));
    }

    /// Pays rise with the count and go on to the highest.
    RowFit fit(const SheetCell &label, const CellRow &cells, bool arePays, bool isApart) const
    {
        const auto isWord = [](const SheetCell &cell) {
            return cell.isBlank() || (cell.type == SheetCell::Type::Text && !saysNothing(cell) && !isNumeric(cell));
        };
        const auto isShare = [](const SheetCell &cell) { return roughValue(cell) > 0 && roughValue(cell) < 1; };
        RowFigures own;
        own.add(label, cells);
        const bool isOtherSort = std::ranges::all_of(cells, isWord) || label.text.endsWith(':')
                                 || (own.withFraction > 0 && (!arePays || withFraction == 0));
        if (namesSpecialSymbol(label) && !(isApart && isOtherSort))
            return RowFit::Fits;
        const bool isLone = filledCount(cells) == 1, isPhrase = label.text.count(' ') > mostSpaces;
        const bool endsShort =
            cells.back().isBlank()
            && (arePays ? reachingEnd * 2 > rows : isLone && !cells[0].isBlank() && rows > 1 && full == rows);
        if (endsShort || (isLone && (cells.size() > 1 ? isApart || (arePays && isPhrase) : isApart && isPhrase)))
            return isOtherSort ? RowFit::Foreign : RowFit::Doubtful;
        const bool isUnlikePays = (own.falling > 0 && rising + falling == rows && rising >= 2 * falling)
                                  || (std::ranges::all_of(cells, isShare) && !isLone && withFraction == 1 && rows > 2);
        return (isApart && isOtherSort) || (arePays && isUnlikePays) ? RowFit::Differs : RowFit::Fits;
    }
};

} // namespace

RowShape numberRows(const TableBlock &block, size_t label, const ColumnList &values, const TableContext &context,
                    const SymbolNames &names)
{
    // Rows with several numbers set the standard; with only one column, those before any blank row do.
    RowFigures usual;
    for (size_t index = 0;
         index < block.rows.size() && (values.size() > 1 || gapsBefore(block, index, context).empty()); ++index) {
        const CellRow cells = cellsOf(block.rows[index], values);
        if (filledCount(cells) >= std::min<size_t>(values.size(), 2) && !namesSummary(block.rows[index][label]))
            usual.add(block.rows[index][label], cells);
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
        if (names.knows(row[label]) || usual.rows == 0)
            return RowFit::Fits;
        return usual.fit(row[label], cells, arePays, isApart);
    };
    return {label, values, fit};
}

} // namespace rw
