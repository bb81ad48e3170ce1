#include "core/formats/tables/cell_numbers.h"
#include "core/formats/tables/table_readers.h"
#include "core/machine/limits.h"

#include <algorithm>

namespace rw {
namespace {

using enum ColumnHeading::Kind;

bool reelsAreRows(const TableBlock &block)
{
    const bool across = hasReelHeadings(block, false), down = hasReelHeadings(block, true);
    if (across || down)
        return !across && !std::ranges::any_of(block.rows[0], [](const SheetCell &cell) {
            return cell.column > 0 && headingOf(cell).kind == Count && headingOf(cell).isCertain;
        });
    const auto isName = [](const SheetCell &cell) {
        return !cell.isBlank() && !isNumeric(cell) && !headingOf(cell).isCertain;
    };
    return block.rows.size() > 1 && std::ranges::count_if(block.rows[0], isName) > 1
           && std::ranges::none_of(block.rows[1], isName) && headingOf(block.rows[0][0]).kind != Name
           && headingOf(block.rows[0][0]).kind != Code;
}

std::vector<size_t> countColumns(const TableBlock &block, size_t symbols)
{
    std::vector<size_t> columns = block.columnsOf(Reel);
    if (columns.empty())
        columns = block.columnsOf(Weight);
    if (columns.empty()) {
        for (size_t index = symbols + 1; index < block.width(); ++index) {
            if (block.headings[index].kind <= Count
                && (block.holdsNumbers(index) || block.headings[index].kind != Other))
                columns.push_back(index);
        }
    }
    const auto endsInSum = [&](const CellRow &row) {
        std::int64_t sum = 0;
        for (size_t index = 0; index + 1 < columns.size(); ++index)
            sum += plainWhole(row[columns[index]]).value_or(0);
        return plainWhole(row[columns.back()]) == sum;
    };
    if (columns.size() > 3 && block.headings[columns.back()].kind <= Other
        && std::ranges::all_of(block.rows, endsInSum))
        columns.pop_back();
    std::vector<ColumnHeading> headings;
    for (const size_t index : columns)
        headings.push_back(block.headings[index]);
    std::vector<size_t> ordered;
    for (const size_t index : reelOrder(headings))
        ordered.push_back(columns[index]);
    if (const ColumnHeading &first = block.headings[ordered[0]]; first.kind == Count && first.number > 1)
        throw TableError(first.cell, tr("these headings are those of a pay table, not of reels"), "as", "pays");
    return ordered;
}

void readReel(const TableBlock &block, size_t symbols, size_t column, const CellNumbers &numbers, TableContext &context,
              SymbolNames &names)
{
    std::map<std::string, int> counts;
    Strip weighted;
    std::int64_t length = 0;
    for (const CellRow &row : block.rows) {
        const std::int64_t count = saysNothing(row[column]) ? 0 : numbers.whole(row[column]);
        const bool isTotal = row[symbols].isBlank() && &row == &block.rows.back();
        if (isTotal && count != 0 && count != length)
            context.reading.warnings.push_back(tr("Cell %1 is taken for a total, but the counts add up to %2.")
                                                   .arg(row[column].place(), grouped(length)));
        if (isTotal || (row[symbols].isBlank() && count == 0))
            continue;
        const std::string id = names.idOf(row[symbols]);
        if (!counts.emplace(id, int(count)).second)
            throw TableError(row[symbols], tr("%1 is listed twice").arg(row[symbols].shown()), "range", "FROM:TO");
        if (count > 0)
            weighted.push_back({id, count});
        length += count;
    }
    if (length == 0)
        throw TableError(block.rows[0][column], tr("this reel has no symbols"), "range", "FROM:TO");
    if (context.options.is("weights", "yes") == true)
        context.reading.reels.push_back(weighted);
    else if (length > limits::stops)
        throw TableError(block.rows[0][column],
                         tr("%1 stops is over the limit of %2").arg(grouped(length), grouped(limits::stops)), "weights",
                         "yes");
    else
        context.reading.counts.push_back(counts);
}

} // namespace

void readCountTable(TableBlock block, TableContext &context, SymbolNames &names)
{
    orient(block, context, [&] { return reelsAreRows(block); });
    if (context.reading.guesses["by"] == "rows" && headingOf(block.rows[0][0]).kind == Reel
        && !headingOf(block.rows[0][0]).number)
        block.rows[0][0].text = "Symbol";
    takeHeadings(block, context, names);
    context.reading.guesses["weights"] = "no";
    const size_t symbols = symbolColumn(block, context, names);
    const CellNumbers numbers(context, block.rows);
    if (listsReelByReel(block)) {
        const std::vector<size_t> counts = block.columnsOf(block.columnsOf(Count).empty() ? Weight : Count);
        if (counts.size() != 1)
            throw TableError(tr("the table has no column of counts"), "as", "strips");
        for (const TableBlock &reel : splitByReel(block, context))
            readReel(reel, symbols, counts[0], numbers, context, names);
    } else {
        if (block.headings[symbols].kind == Reel || block.headings[symbols].kind == Index)
            throw TableError(tr("the table has no column of symbols"), "as", "strips|lines");
        for (const size_t column : countColumns(block, symbols))
            readReel(block, symbols, column, numbers, context, names);
    }
    warnOfUnusedColumns(block, context);
}

} // namespace rw
