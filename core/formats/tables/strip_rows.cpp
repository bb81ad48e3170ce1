// Which rows of a table of strips are stops.

#include "core/formats/tables/cell_numbers.h"
#include "core/formats/tables/strip_layout.h"

#include <QSet>

#include <algorithm>

namespace rw {
namespace {

/// Passes over a number under each strip that is its length, and no symbol of the table.
void dropLengths(TableBlock &block, const Columns &reels, TableContext &context, const SymbolNames &names)
{
    std::vector<SheetCell *> lengths;
    QSet<QString> symbols;
    for (const size_t reel : reels) {
        CellRow cells = block.column(reel);
        while (cells.size() > 1 && cells.back().isBlank())
            cells.pop_back();
        const std::optional<int> length = plainWhole(cells.back());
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
    Columns reels, weights;
    for (const StripColumns &each : columns) {
        if (std::ranges::count(reels, each.symbols) == 0)
            reels.push_back(each.symbols);
        if (each.weights)
            weights.push_back(*each.weights);
    }
    dropLengths(block, reels, context, names);
    // Symbols come again and again; totals and remarks do not.
    QHash<QString, int> rowsWith;
    size_t numbered = 0;
    for (const CellRow &row : block.rows) {
        QSet<QString> texts;
        for (const size_t reel : reels)
            texts << foldedName(row[reel].text);
        for (const QString &text : std::as_const(texts))
            ++rowsWith[text];
        numbered += index && plainWhole(row[*index]);
    }
    const auto isStrange = [&](const SheetCell &cell) {
        return rowsWith.value(foldedName(cell.text)) == 1 && !names.knows(cell) && !namesSpecialSymbol(cell);
    };
    const bool isCoded = block.holdsNumbers(reels[0]), isIndexed = numbered * 2 >= block.rows.size();
    const bool isLong = block.rows.size() > 2,
               repeats = size_t(rowsWith.size()) * 2 <= block.rows.size() * reels.size();
    const auto fit = [&](const CellRow &row, bool isApart) {
        CellRow cells = cellsOf(row, reels);
        std::erase_if(cells, &SheetCell::isBlank);
        const bool hasWeight = !std::ranges::all_of(
            cellsOf(row, weights), [](const SheetCell &cell) { return couldPad(cell) || cell.text == "0"; });
        const auto isOtherSort = [&](const SheetCell &cell) {
            return readsAsProse(cell)
                   || (isCoded
                           ? !isNumeric(cell)
                           : cell.text.endsWith('%')
                                 || (isNumeric(cell) && !QStringList{"7", "77", "777", "9", "10"}.contains(cell.text)));
        };
        if (cells.empty() && (!isIndexed || row[*index].isBlank() || plainWhole(row[*index])))
            return hasWeight ? RowFit::Differs : RowFit::Empty;
        if (isIndexed && !plainWhole(row[*index]))
            return std::ranges::all_of(cells,
                                       [&](const SheetCell &cell) { return isStrange(cell) || isOtherSort(cell); })
                       ? RowFit::Foreign
                       : RowFit::Differs;
        if (!isIndexed && rowsWith.value(foldedName(cells[0].text)) == 1 && namesSummary(cells[0])
            && !names.knows(cells[0]))
            return RowFit::Foreign;
        const bool differs = !isIndexed && isLong && std::ranges::all_of(cells, [&](const SheetCell &cell) {
            return couldPad(cell) || isStrange(cell);
        }) && std::ranges::any_of(cells, [&](const SheetCell &cell) {
            return !couldPad(cell) && cell.type != SheetCell::Type::Unusable
                   && (isOtherSort(cell) || (isApart && repeats && cell.text.contains(' ')));
        });
        return differs ? RowFit::Differs : RowFit::Fits;
    };
    keepDataRows(block, {index, weights, fit}, context, names);
    if (!index && !listsReelByReel(block))
        restoreBlankRows(block, context);
}

} // namespace rw
