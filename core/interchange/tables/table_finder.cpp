// Finding the table among whatever else a sheet holds.

#include "core/interchange/tables/cell_numbers.h"
#include "core/interchange/tables/table_shape.h"

#include <QRegularExpression>

#include <algorithm>

namespace rw {
namespace {

using enum ColumnHeading::Kind;

CellRow wantedCells(TableContext &context)
{
    const CellRange range = CellRange::parse(context.options.value("range"));
    const std::vector<CellRange> skipped = rangesIn(context.options.value("skip"));
    const bool skipsHidden = context.options.value("hidden") == "skip";
    CellRow cells;
    for (const SheetCell &cell : context.reading.sheet.cells) {
        if (!range.contains(cell) || covers(skipped, {cell}))
            context.mark(cell, CellRole::Skipped);
        else if (cell.isHidden && skipsHidden)
            context.mark(cell, CellRole::Hidden);
        else
            cells.push_back(cell);
    }
    return cells;
}

TableBlock rectangleOf(const CellRow &cells)
{
    std::map<int, size_t> rows, columns;
    for (const SheetCell &cell : cells)
        rows[cell.row] = columns[cell.column] = 0;
    if (rows.size() * columns.size() > mostTableCells)
        throw TableError(tr("the table has more cells than the limit of %1").arg(grouped(mostTableCells)));
    TableBlock block;
    for (auto &[row, rowIndex] : rows) {
        rowIndex = block.rows.size();
        CellRow &blanks = block.rows.emplace_back();
        for (auto &[column, columnIndex] : columns) {
            columnIndex = blanks.size();
            blanks.push_back({row, column});
        }
    }
    for (const SheetCell &cell : cells)
        block.rows[rows[cell.row]][columns[cell.column]] = cell;
    return block;
}

/// A comment, or the rule under the headings of a Markdown table.
bool isDecoration(const CellRow &row, QChar separator)
{
    static const QRegularExpression rule("^:?[-=]{3,}:?$|^:-+:?$|^-+:$"), comment(R"(^```|^// |^(#+|//) ?\pL+ \pL)");
    const auto isRule = [](const SheetCell &cell) {
        return cell.isBlank() || (!cell.isLiteral() && cell.text.contains(rule));
    };
    const SheetCell first = firstFilled(row);
    return (!first.isLiteral() && first.text.contains(comment) && filledCount(row) * 2 <= row.size() + 1)
           || (row.size() > 1 && std::ranges::all_of(row, isRule) && (separator == '|' || first.text.size() > 3));
}

/// Passes over the rows at the top and the bottom that have a few words which the table has nowhere else.
void trimAsides(TableBlock &block, TableContext &context)
{
    std::vector<CellRow> &rows = block.rows;
    const std::vector<CellRange> kept = rangesIn(context.options.value("keep"));
    QHash<QString, int> uses;
    size_t widest = 0;
    for (const CellRow &row : rows) {
        widest = std::max(widest, filledCount(row));
        for (const SheetCell &cell : row)
            ++uses[foldedName(cell.text)];
    }
    const bool hasPlainRow =
        std::ranges::any_of(rows, [](const CellRow &row) { return !readsAsProse(firstFilled(row)); });
    const auto isAside = [&](const CellRow &row) {
        const SheetCell first = firstFilled(row);
        return !first.isLiteral() && !isNumeric(first) && uses.value(foldedName(first.text)) == 1 && !covers(kept, row)
               && (filledCount(row) == 1 ? widest > 1 || (readsAsProse(first) && hasPlainRow)
                                         : filledCount(row) < widest && readsAsProse(first) && hasPlainRow
                                               && headingOf(first).kind == Other);
    };
    size_t begin = 0, end = rows.size();
    while (begin + 1 < rows.size() && isAside(rows[begin]))
        context.markAll(rows[begin++], CellRole::Remark);
    // The last stops of the longest strip also stand alone, but they are not sentences and follow no blank row.
    for (size_t index = end - 1; index > begin && filledCount(rows[index]) == 1 && isAside(rows[index]); --index) {
        if (readsAsProse(firstFilled(rows[index])) || !gapsBefore(block, index, context).empty())
            end = index;
    }
    for (size_t index = end; index < rows.size(); ++index)
        context.markAll(rows[index], firstFilled(rows[index]).text.contains(' ') ? CellRole::Remark : CellRole::Unlike);
    rows = {rows.begin() + long(begin), rows.begin() + long(end)};
    block.dropBlankColumns();
}

/// Cuts the block before each of its rows, or with `sideways` its columns, that `starts` another table.
std::vector<TableBlock> cut(TableBlock block, bool sideways,
                            const std::function<bool(const TableBlock &, size_t)> &starts)
{
    if (sideways)
        block.transpose();
    std::vector<CellRow> parts;
    for (size_t index = 0; index < block.rows.size(); ++index) {
        if (starts(block, index) || index == 0)
            parts.emplace_back();
        std::ranges::remove_copy_if(block.rows[index], std::back_inserter(parts.back()), &SheetCell::isBlank);
    }
    std::vector<TableBlock> blocks;
    std::ranges::transform(parts, std::back_inserter(blocks), rectangleOf);
    return blocks;
}

/// Tables stand side by side where a blank column comes before another column of labels, and one under another where
/// headings start again.
std::vector<TableBlock> tablesIn(const TableBlock &block, const TableContext &context)
{
    const auto startsBeside = [&](const TableBlock &turned, size_t index) {
        if (index < 2 || index + 1 == turned.rows.size() || gapsBefore(turned, index, context).empty())
            return false;
        const ColumnHeading top = headingOf(firstFilled(turned.rows[index]));
        return top.kind == Name || top.kind == SymbolCode || top.kind == Index || top.kind == Pattern
               || (block.holdsNumbers(index - 1) && !block.holdsNumbers(index) && top.kind < RuleWord
                   && top.number <= 1);
    };
    std::vector<TableBlock> tables;
    for (const TableBlock &panel : cut(block, true, startsBeside)) {
        std::optional<size_t> previous;
        std::ranges::move(cut(panel, false,
                              [&](const TableBlock &rows, size_t index) {
                                  return startsTable(rows.rows[index])
                                         && std::exchange(previous, index).value_or(index) + 1 < index;
                              }),
                          std::back_inserter(tables));
    }
    return tables;
}

/// Whether its headings are those of the wanted kind of table. A fault further down must not rule it out.
bool isHeadedAsWanted(TableBlock block, const TableContext &real, const SymbolNames &names)
{
    const TableOptions options{.kind = real.options.kind};
    TableReading scratch;
    TableContext context{options, scratch, real.machine};
    trimAsides(block, context);
    if (hasReelHeadings(block, true) && !hasReelHeadings(block, false))
        block.transpose();
    try {
        takeHeadings(block, context, names);
    } catch (const TableError &error) {
        return !error.remedies.empty();
    }
    const auto has = [&](ColumnHeading::Kind kind, int least = -1) {
        return std::ranges::any_of(block.headings, [&](const ColumnHeading &each) {
            return each.kind == kind && each.number.value_or(-1) >= least;
        });
    };
    const bool hasSymbols = has(Name) || has(SymbolCode), hasPays = has(Pay) || has(Bet);
    const bool hasNumbers = block.holdsNumbers(has(Reel) ? block.columnsOf(Reel).back() : block.width() - 1);
    if (options.kind == TableKind::Pays)
        return has(Count, 2) || (hasPays && (hasSymbols || has(Pattern) || has(Reel) || has(Bet)));
    if (options.kind == TableKind::Counts)
        return !has(Index) && hasNumbers && (has(Reel) || has(Weight) || (has(Count) && !has(Count, 2) && !hasPays));
    if (options.kind == TableKind::Lines)
        return has(Reel) && hasNumbers && !hasSymbols;
    return (has(Reel) || has(Name, 0)) && !hasPays
           && (listsReelByReel(block) || !hasNumbers || block.holdsNumbers(0) || has(Index));
}

} // namespace

TableBlock findTable(TableContext &context, const SymbolNames &names)
{
    TableBlock block = rectangleOf(wantedCells(context));
    std::erase_if(block.rows, [&](const CellRow &row) {
        const bool isDropped = isDecoration(row, context.reading.sheet.separator);
        context.markAll(isDropped ? row : CellRow(), CellRole::Remark);
        return isDropped;
    });
    if (block.rows.empty())
        throw TableError(context.reading.roles.empty() ? tr("the table is empty")
                                                       : tr("the cells that are left to read are empty"));
    block.dropBlankColumns();

    std::vector<TableBlock> tables = tablesIn(block, context);
    if (tables.size() > 1)
        std::erase_if(tables, [&](const TableBlock &table) { return !isHeadedAsWanted(table, context, names); });
    // Reels may have a blank column between them.
    const bool couldBeOne = context.options.kind == TableKind::Strips && !tables.empty()
                            && tables[0].rows[0].back().column < tables.back().rows[0][0].column;
    if (tables.size() > 1 && !couldBeOne) {
        Remedies ranges;
        for (size_t index = 0; index < std::min<size_t>(tables.size(), 8); ++index)
            ranges.push_back({"range", CellRange{tables[index].rows[0][0], tables[index].rows.back().back()}.text()});
        throw TableError(firstFilled(tables[1].rows[0]), tr("another table starts here"), ranges);
    }
    if (tables.size() == 1)
        block = std::move(tables[0]);
    trimAsides(block, context);
    return block;
}

void refuseSecondTable(const SheetCell &earlier, const SheetCell &cell, const std::string &reason,
                       const TableContext &context)
{
    const CellRange wanted = CellRange::parse(context.options.value("range"));
    CellRange first{{cell.row, cell.column}, {cell.row, cell.column}};
    for (const SheetCell &each : context.reading.sheet.cells) {
        if (wanted.contains(each))
            first = {{std::min(first.from.row, each.row), std::min(first.from.column, each.column)},
                     {std::max(first.to.row, each.row), std::max(first.to.column, each.column)}};
    }
    CellRange second = first;
    const auto across = earlier.row == cell.row ? &SheetCell::column : &SheetCell::row;
    second.from.*across = cell.*across;
    first.to.*across = cell.*across - 1;
    throw TableError(cell, reason, oneOf("range", {first.text(), second.text()}));
}

} // namespace rw
