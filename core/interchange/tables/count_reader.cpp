#include "core/interchange/tables/cell_numbers.h"
#include "core/interchange/tables/table_readers.h"
#include "core/machine/limits.h"

#include <algorithm>

namespace rw {
namespace {

using enum ColumnHeading::Kind;

bool reelsAreRows(const TableBlock &block)
{
    if (const std::optional<bool> down = reelsRunDown(block))
        return *down && std::ranges::none_of(block.rows[0], [](const SheetCell &cell) {
            return cell.column > 0 && headingOf(cell).kind == Count && headingOf(cell).isCertain;
        });
    const auto namesRow = [](const CellRow &row) {
        return headingOf(row[0]).kind == Count && headingOf(row[0]).isCertain;
    };
    if (std::any_of(block.rows.begin() + 1, block.rows.end() - (block.rows.size() > 2), namesRow))
        return true;
    const auto isName = [](const SheetCell &cell) {
        return !cell.isBlank() && !isNumeric(cell) && !headingOf(cell).isCertain;
    };
    return block.rows.size() > 1 && std::ranges::count_if(block.rows[0], isName) > 1
           && std::ranges::none_of(block.rows[1], isName) && headingOf(block.rows[0][0]).kind != Name
           && headingOf(block.rows[0][0]).kind != SymbolCode;
}

ColumnList countColumns(const TableBlock &block, size_t symbols, TableContext &context)
{
    ColumnList headed, others;
    for (const ColumnHeading::Kind kind : {Reel, Weight, Count}) {
        if (headed.empty() && !(kind == Reel && listsReelByReel(block)))
            headed = block.columnsOf(kind);
    }
    // "Count", "Hits" and "x3" are not three reels.
    if (const ColumnHeading first = headed.empty() ? ColumnHeading() : block.headings[headed[0]]; first.kind == Count)
        std::erase_if(headed,
                      [&](size_t index) { return seriesName(block.headings[index].cell) != seriesName(first.cell); });
    for (size_t index = symbols + 1; index < block.width(); ++index) {
        // Elsewhere these would be an index and a pay.
        if (headed.empty() && QStringList{"stops", "amount"}.contains(block.headings[index].cell.text.toLower())
            && others.empty())
            headed.push_back(index);
        else if (block.headings[index].kind <= Other && std::ranges::any_of(block.column(index), isNumeric))
            others.push_back(index);
    }
    const auto differs = [&](size_t column) {
        const auto endsInSum = [&](const CellRow &row) {
            double sum = 0;
            for (size_t index = symbols + 1; index < column; ++index)
                sum += roughValue(row[index]).value_or(0);
            return roughValue(row[column]) == sum;
        };
        return (column > symbols + 2 && block.rows.size() > 1 && std::ranges::all_of(block.rows, endsInSum))
               || (column > symbols + 1 && std::ranges::none_of(block.column(column), [](const SheetCell &cell) {
                       return plainWhole(cell).has_value();
                   }));
    };
    const ColumnList columns =
        inReelOrder(block.headings, dataColumns(block, headed, others, context, differs), context);
    if (const ColumnHeading &first = block.headings[columns[0]]; first.kind == Count && first.number > 1)
        throw TableError(first.cell, tr("these headings are those of a pay table, not of reels"), {{"as", "pays"}});
    return columns;
}

void readReel(const TableBlock &block, size_t symbols, size_t column, const CellNumbers &numbers, TableContext &context,
              SymbolNames &names)
{
    std::map<std::string, int> counts;
    Strip weighted;
    std::int64_t length = 0;
    for (const CellRow &row : block.rows) {
        const std::int64_t count = saysNothing(row[column]) ? 0 : numbers.whole(row[column]);
        context.mark(row[column], CellRole::Data);
        const std::string id = names.idOf(row[symbols]);
        if (!counts.emplace(id, int(count)).second)
            refuseSecondTable(block.rows[0][symbols], row[symbols], tr("%1 is listed twice").arg(row[symbols].shown()),
                              context);
        if (count > 0)
            weighted.push_back({id, count});
        length += count;
    }
    if (length == 0)
        throw TableError(block.rows[0][column], tr("this reel has no symbols"),
                         {skipOrKeep(block, {column}, context)[0]});
    if (context.options.is("weights", "yes") == true)
        context.reading.reels.push_back(weighted);
    else if (length > limits::stops)
        throw TableError(block.rows[0][column],
                         tr("%1 stops is over the limit of %2").arg(grouped(length), grouped(limits::stops)),
                         {{"weights", "yes"}});
    else
        context.reading.counts.push_back(counts);
}

} // namespace

void readCountsTable(TableBlock &block, TableContext &context, SymbolNames &names)
{
    orient(block, context, [&] { return reelsAreRows(block); });
    takeHeadings(block, context, names);
    context.reading.guesses["weights"] = "no";
    const size_t symbols = symbolColumn(block, context, names);
    if (block.headings[symbols].kind == Reel || block.headings[symbols].kind == Index)
        throw TableError(tr("the table has no column of symbols"), oneOf("as", {"strips", "lines"}));
    const ColumnList columns = countColumns(block, symbols, context);
    keepDataRows(block, numberRows(block, symbols, columns, context, names), context, names);
    const CellNumbers numbers(context, block.rows);
    for (const TableBlock &part : listsReelByReel(block) ? splitByReel(block, context) : std::vector{block}) {
        for (size_t index = 0; index < (listsReelByReel(block) ? 1 : columns.size()); ++index)
            readReel(part, symbols, columns[index], numbers, context, names);
    }
}

} // namespace rw
