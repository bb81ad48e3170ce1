// Which rows of a table of strips are stops.

#include "core/interchange/tables/cell_numbers.h"
#include "core/interchange/tables/table_readers.h"

#include <QSet>

#include <algorithm>

namespace rw {
namespace {

/// Passes over a number under each strip that is its length, and no symbol of the table.
void dropLengths(TableBlock &block, const ColumnList &reels, TableContext &context, const SymbolNames &names)
{
    std::vector<SheetCell *> lengths;
    QSet<QString> symbols;
    for (const size_t reel : reels) {
        CellRow cells = block.column(reel);
        while (cells.size() > 1 && cells.back().isBlank())
            cells.pop_back();
        const std::optional<int> length =
            plainWhole({.text = QString(cells.back().text).remove(" stops"), .type = cells.back().type});
        lengths.push_back(&block.rows[cells.size() - 1][reel]);
        cells.pop_back();
        if (cells.empty() || names.knows(*lengths.back()) || length == plainWhole(cells.back()).value_or(-2) + 1
            || (length != std::ssize(cells) - std::ranges::count_if(cells, couldPad)
                && length != int(filledCount(cells))))
            return;
        for (const SheetCell &cell : cells)
            symbols << cell.text;
    }
    if (symbols.size() > 1
        && std::ranges::any_of(lengths, [&](const SheetCell *cell) { return !symbols.contains(cell->text); })
        && (lengths.size() > 1 || !block.holdsNumbers(reels[0]))) {
        for (SheetCell *cell : lengths)
            context.mark(std::exchange(*cell, {cell->row, cell->column}), CellRole::Total);
    }
}

/// A word among codes, or among names a sentence or a number that is no usual symbol.
bool isOtherSort(const SheetCell &cell, bool isCoded, const SymbolNames &names)
{
    static const QStringList usual{"7", "77", "777", "9", "10"};
    if (couldPad(cell) || cell.type == SheetCell::Type::Unusable || cell.isLiteral() || names.knows(cell))
        return false;
    return isCoded ? !isNumeric(cell)
                   : readsAsProse(cell) || cell.text.endsWith('%') || cell.text == "..."
                         || (isNumeric(cell) && !usual.contains(cell.text));
}

/// What the rows of stops have in common. Symbols come again and again; totals and remarks do not.
RowShape stopRows(const TableBlock &block, const ColumnList &reels, const ColumnList &weights,
                  std::optional<size_t> index, const TableContext &context, const SymbolNames &names)
{
    const size_t rows = block.rows.size();
    const bool isCoded = block.holdsNumbers(reels[0]);
    const auto isOdd = [isCoded, &names](const SheetCell &cell) { return isOtherSort(cell, isCoded, names); };
    QHash<QString, int> rowsWith;
    size_t numbered = 0;
    bool isPastGap = false, mixesSorts = false;
    for (size_t row = 0; row < rows; ++row) {
        isPastGap = isPastGap || (row > 1 && !gapsBefore(block, row, context).empty());
        mixesSorts = mixesSorts || (!isPastGap && std::ranges::any_of(cellsOf(block.rows[row], reels), isOdd));
        QSet<QString> texts;
        for (const size_t reel : reels)
            texts << foldedName(block.rows[row][reel].text);
        for (const QString &text : std::as_const(texts))
            ++rowsWith[text];
        numbered += index && plainWhole(block.rows[row][*index]);
    }
    const bool isNumbered = numbered * 2 >= rows, othersRepeat = size_t(rowsWith.size()) * 2 <= rows * reels.size();
    const auto isStrange = [rowsWith, &names](const SheetCell &cell) {
        return rowsWith.value(foldedName(cell.text)) == 1 && !names.knows(cell) && !namesSpecialSymbol(cell);
    };
    const auto fit = [=](const CellRow &row, bool isApart) {
        CellRow cells = cellsOf(row, reels);
        std::erase_if(cells, &SheetCell::isBlank);
        const auto isWeight = [](const SheetCell &cell) { return !couldPad(cell) && cell.text != "0"; };
        const auto isForeign = [&](const SheetCell &cell) { return isStrange(cell) || isOdd(cell); };
        const auto isNoStop = [&](const SheetCell &cell) { return couldPad(cell) || isStrange(cell); };
        if (cells.empty() && (!isNumbered || row[*index].isBlank() || plainWhole(row[*index])))
            return std::ranges::any_of(cellsOf(row, weights), isWeight) ? RowFit::Differs : RowFit::Empty;
        if (isNumbered && plainWhole(row[*index]))
            return RowFit::Fits;
        if (isNumbered)
            return std::ranges::all_of(cells, isForeign) ? RowFit::Foreign : RowFit::Differs;
        if (isStrange(cells[0]) && namesSummary(cells[0]))
            return RowFit::Foreign;
        const bool areAllStrange = rows > 2 && std::ranges::all_of(cells, isNoStop);
        const bool differs = std::ranges::any_of(cells, isOdd)
                                 ? areAllStrange || (isApart && !mixesSorts && !isCoded)
                                 : areAllStrange && isApart && othersRepeat && cells[0].text.contains(' ');
        return differs ? RowFit::Differs : RowFit::Fits;
    };
    return {index, weights, fit};
}

/// Where no index numbers the stops, a blank row may be a blank on every reel.
void restoreBlankRows(TableBlock &block, TableContext &context)
{
    const Worksheet &sheet = context.reading.sheet;
    const bool areStops = !context.options.value("blank").isEmpty();
    const auto hadCells = [&](int number) {
        return sheet.separator.isNull() || block.isTurned || sheet.emptyRows.contains(number);
    };
    std::vector<CellRow> rows;
    CellRow blanks;
    for (size_t index = 0; index < block.rows.size(); ++index) {
        std::vector<int> gaps = gapsBefore(block, index, context);
        std::erase_if(gaps, [&](int number) { return !hadCells(number) && !(areStops && block.width() == 1); });
        if (!gaps.empty())
            blanks.push_back(block.blankRow(gaps[0])[0]);
        for (size_t gap = 0; gap < gaps.size() && areStops && rows.size() * block.width() < mostTableCells; ++gap)
            rows.push_back(block.blankRow(gaps[gap]));
        rows.push_back(block.rows[index]);
    }
    if (!areStops && blanks.size() > 1 && context.options.value("padding") != "yes")
        throw TableError(blanks[0], tr("the strips have empty rows, which could be blanks on every reel"),
                         {{"blank", "blank"}, {"padding", "yes"}});
    while (areStops && !blanks.empty() && !block.isTurned && sheet.emptyRows.contains(rows.back()[0].row + 1))
        rows.push_back(block.blankRow(rows.back()[0].row + 1));
    block.rows = std::move(rows);
}

} // namespace

void keepStops(TableBlock &block, const std::vector<StripColumns> &columns, std::optional<size_t> index,
               TableContext &context, const SymbolNames &names)
{
    ColumnList reels, weights;
    for (const StripColumns &each : columns) {
        if (std::ranges::count(reels, each.symbols) == 0)
            reels.push_back(each.symbols);
        if (each.weights)
            weights.push_back(*each.weights);
    }
    dropLengths(block, reels, context, names);
    keepDataRows(block, stopRows(block, reels, weights, index, context, names), context, names);
    if (!index && !listsReelByReel(block))
        restoreBlankRows(block, context);
}

} // namespace rw
