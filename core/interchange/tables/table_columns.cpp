// What the columns of a TableBlock are for.

#include "core/interchange/tables/cell_numbers.h"
#include "core/interchange/tables/table_block.h"
#include "core/machine/limits.h"

#include <algorithm>

namespace rw {
namespace {

using enum ColumnHeading::Kind;

bool guessIndex(const TableBlock &block, const TableContext &context)
{
    const ColumnHeading::Kind kind = block.headings[0].kind;
    if (block.width() < 2 || kind == Reel || kind == Name)
        return false;
    if (context.reading.sheet.holdsLists)
        return block.rows.back()[0].column == 0;
    CellRow first = block.column(0);
    if (first.size() > 1 && namesSummary(first[0]))
        first.erase(first.begin());
    // Totals and remarks may follow.
    while (first.size() > 2 && plainWhole(first[1]) && !first.back().isBlank() && !plainWhole(first.back())
           && std::ranges::count(first, first.back().text, &SheetCell::text) == 1)
        first.pop_back();
    const auto isLabel = [](const SheetCell &cell) { return cell.isBlank() || headingOf(cell).kind == Index; };
    if (kind == Index || std::ranges::all_of(first, isLabel))
        return true;
    if (!countsUp(first))
        return false;
    if (block.hasHeadings && (kind == None || kind == SymbolCode || !block.columnsOf(Reel).empty()))
        return true;
    // It counts, but so may a reel of codes, or the first reel of a few lines.
    const int last = plainWhole(first.back()).value_or(int(first.size()));
    bool isReached = false;
    for (size_t index = 1; index < block.width(); ++index) {
        if (std::ranges::equal(first, block.column(index), {}, &SheetCell::text, &SheetCell::text))
            return false;
        isReached |= block.holdsNumbers(1) && std::ranges::any_of(block.rows, [&](const CellRow &row) {
                         return plainWhole(row[index]) >= last;
                     });
    }
    const bool couldBeRows = context.options.kind == TableKind::Lines && plainWhole(first[0]) == 0 && last < 3;
    if (first.size() > 1 && !isReached && !couldBeRows)
        return true;
    if (context.reelCount() == block.width() || context.reelCount() + 1 == block.width())
        return context.reelCount() < block.width();
    if (first.size() < 3 || (couldBeRows && block.width() == 3))
        return false;
    throw TableError(first[0], tr("the numbers from here on could be an index or the first reel"),
                     oneOf("index", {"yes", "no"}));
}

} // namespace

bool startsWithIndex(const TableBlock &block, TableContext &context)
{
    const std::optional<bool> given = context.options.is("index", "yes");
    const bool hasIndex = given ? *given : guessIndex(block, context);
    context.reading.guesses["index"] = hasIndex ? "yes" : "no";
    return hasIndex;
}

void followIndex(TableBlock &block, size_t column, TableContext &context)
{
    std::vector<CellRow> &rows = block.rows;
    for (const CellRow &row : rows)
        context.mark(row[column], CellRole::Index);
    const auto position = [column](const CellRow &row) { return plainWhole(row[column]); };
    if (!std::ranges::all_of(rows, [&](const CellRow &row) { return position(row).has_value(); }))
        return;
    if (!std::ranges::is_sorted(rows, {}, position)) {
        std::ranges::stable_sort(rows, {}, position);
        context.reading.notes.push_back(tr("The rows are put in the order of their numbers."));
    }
    bool hasGap = false;
    for (size_t index = 1; index < rows.size(); ++index) {
        const int before = *position(rows[index - 1]), number = *position(rows[index]);
        const SheetCell &cell = rows[index][column];
        if (number == before)
            refuseSecondTable(rows[index - 1][column], cell,
                              tr("the number %1 is also in cell %2, as if there were two tables")
                                  .arg(number, rows[index - 1][column].place()),
                              context);
        if (number > before + 1 && !std::exchange(hasGap, true))
            context.reading.warnings.push_back(
                tr("The numbering jumps from %1 to %2 in cell %3.").arg(before, number, cell.place()));
    }
}

ColumnList inReelOrder(const std::vector<ColumnHeading> &headings, ColumnList columns, const TableContext &context)
{
    if (std::ranges::all_of(columns,
                            [&](size_t index) { return headings[index].number && headings[index].kind != Other; })) {
        std::ranges::stable_sort(columns, {}, [&](size_t index) { return headings[index].number; });
        for (size_t index = 1; index < columns.size(); ++index) {
            const ColumnHeading &before = headings[columns[index - 1]], &heading = headings[columns[index]];
            if (heading.number == before.number)
                refuseSecondTable(before.cell, heading.cell,
                                  tr("reel %1 is also in cell %2, as if there were two tables")
                                      .arg(*heading.number, before.cell.place()),
                                  context);
            if (*heading.number > *before.number + 1)
                throw TableError(
                    heading.cell,
                    tr("this is reel %1, but there is no reel %2").arg(*heading.number, *heading.number - 1));
        }
    }
    if (columns.empty())
        throw TableError(tr("the table has no column for a reel"), oneOf("as", {"strips", "pays"}));
    if (columns.size() > size_t(limits::reels))
        throw TableError(tr("%1 reels is over the limit of %2").arg(columns.size(), limits::reels),
                         oneOf("by", {"columns", "rows"}));
    return columns;
}

size_t symbolColumn(const TableBlock &block, TableContext &context, const SymbolNames &names)
{
    const ColumnList named = block.columnsOf(Name), coded = block.columnsOf(SymbolCode);
    std::optional<size_t> name, code;
    if (!named.empty())
        name = named[0];
    if (!coded.empty())
        code = coded[0];
    if (named.size() > 1 && block.holdsNumbers(named[0]) && !block.holdsNumbers(named[1]))
        code = std::exchange(name, named[1]);
    for (size_t index = 0; !name && index < std::min<size_t>(block.width(), 2); ++index) {
        if (block.headings[index].kind <= Other && !block.holdsNumbers(index) && !block.isBlank(index)
            && index <= code.value_or(0) + 1)
            name = index;
    }
    if (!code && name == 1 && block.holdsNumbers(0)
        && (block.headings[0].kind <= Other || block.headings[0].kind == Index))
        code = 0;
    if (!name || !code)
        return name.value_or(code.value_or(0));

    // Strips that came as codes go on using them.
    const auto known = [&](size_t column) {
        return std::ranges::count_if(block.rows, [&](const CellRow &row) { return names.knows(row[column]); });
    };
    const bool byCode = known(*code) > known(*name) && known(*code) * 2 > std::ssize(block.rows);
    if (byCode)
        context.reading.notes.push_back(tr("The symbols are known by their codes, so those are used."));
    context.markAll(block.column(byCode ? *name : *code), CellRole::Unneeded);
    return byCode ? *code : *name;
}

bool listsReelByReel(const TableBlock &block)
{
    const ColumnList reels = block.columnsOf(Reel);
    return reels.size() == 1 && !block.headings[reels[0]].number
           && (!block.columnsOf(Name).empty() || !block.columnsOf(SymbolCode).empty());
}

std::vector<TableBlock> splitByReel(const TableBlock &block, TableContext &context)
{
    const size_t column = block.columnsOf(Reel)[0];
    std::vector<TableBlock> reels;
    std::vector<ColumnHeading> labels;
    ColumnList order;
    size_t reel = 0;
    for (const CellRow &row : block.rows) {
        const SheetCell &cell = row[column];
        if (cell.isBlank() && reels.empty())
            throw TableError(cell, tr("expected a reel, but the cell is empty"));
        if (!cell.isBlank())
            reel = size_t(std::ranges::find(labels, foldedName(cell.text),
                                            [](const ColumnHeading &label) { return foldedName(label.cell.text); })
                          - labels.begin());
        if (reel == size_t(limits::reels))
            throw TableError(cell, tr("%1 reels is over the limit of %2").arg(reel + 1, limits::reels));
        if (reel == reels.size()) {
            labels.push_back(headingOf(cell));
            order.push_back(reel);
            reels.push_back({{}, block.headings, true, block.isTurned});
        }
        context.mark(cell, CellRole::Index);
        reels[reel].rows.push_back(row);
    }
    std::vector<TableBlock> ordered;
    for (const size_t index : inReelOrder(labels, order, context))
        ordered.push_back(reels[index]);
    return ordered;
}

} // namespace rw
