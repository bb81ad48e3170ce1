#include "core/interchange/tables/table_block.h"

#include "core/interchange/tables/cell_numbers.h"

#include <QRegularExpression>

#include <algorithm>

namespace rw {

CellRow cellsOf(const CellRow &row, const ColumnList &columns)
{
    CellRow cells;
    for (const size_t index : columns)
        cells.push_back(row[index]);
    return cells;
}

size_t filledCount(const CellRow &cells)
{
    return cells.size() - size_t(std::ranges::count_if(cells, &SheetCell::isBlank));
}

SheetCell firstFilled(const CellRow &cells)
{
    const auto found = std::ranges::find_if_not(cells, &SheetCell::isBlank);
    return found == cells.end() ? SheetCell() : *found;
}

bool readsAsProse(const SheetCell &cell)
{
    return cell.type == SheetCell::Type::Text
           && std::ranges::any_of(cell.text, [](QChar each) { return each.isLetter(); })
           && (cell.text.count(' ') >= 3 || cell.text.contains(':') || cell.text.startsWith('#'));
}

bool countsUp(const CellRow &cells)
{
    std::optional<int> previous;
    for (const SheetCell &cell : cells) {
        if (cell.isBlank())
            continue;
        const std::optional<int> number = plainWhole(cell);
        if (previous ? number != *previous + 1 : number != 0 && number != 1)
            return false;
        previous = number;
    }
    return previous.has_value();
}

CellRow TableBlock::column(size_t index) const
{
    CellRow cells;
    for (const CellRow &row : rows)
        cells.push_back(row[index]);
    return cells;
}

ColumnList TableBlock::columnsOf(ColumnHeading::Kind kind) const
{
    ColumnList found;
    for (size_t index = 0; index < headings.size(); ++index) {
        if (headings[index].kind == kind)
            found.push_back(index);
    }
    return found;
}

bool TableBlock::holdsNumbers(size_t index) const
{
    // Names may be "7" or "10", so it takes a clear majority.
    int lead = 0;
    for (const CellRow &row : rows)
        lead += saysNothing(row[index]) || row[index].type == SheetCell::Type::Unusable ? 0
                : isNumeric(row[index])                                                 ? 2
                                                                                        : -3;
    return lead > 0;
}

bool TableBlock::isBlank(size_t index) const
{
    return std::ranges::all_of(rows, [&](const CellRow &row) { return row[index].isBlank(); });
}

CellRow TableBlock::blankRow(int number) const
{
    CellRow cells;
    for (size_t index = 0; index < width(); ++index)
        cells.push_back(isTurned ? SheetCell{columnOf(index), number} : SheetCell{number, columnOf(index)});
    return cells;
}

void TableBlock::dropBlankColumns()
{
    ColumnList kept;
    std::vector<ColumnHeading> keptHeadings;
    for (size_t index = 0; index < width(); ++index) {
        if (isBlank(index) && (headings.empty() || headings[index].kind == ColumnHeading::None))
            continue;
        kept.push_back(index);
        if (!headings.empty())
            keptHeadings.push_back(headings[index]);
    }
    headings = keptHeadings;
    for (CellRow &row : rows)
        row = cellsOf(row, kept);
}

void TableBlock::transpose()
{
    std::vector<CellRow> columns;
    for (size_t index = 0; index < width(); ++index)
        columns.push_back(column(index));
    rows = std::move(columns);
    isTurned = !isTurned;
}

bool hasReelHeadings(const TableBlock &block, bool down)
{
    for (size_t index = 0;
         index < (down ? std::min<size_t>(block.width(), 2) : std::min(block.rows.size(), size_t(30))); ++index) {
        if (namesReels(down ? block.column(index) : block.rows[index]))
            return true;
    }
    return false;
}

bool isBareReel(const SheetCell &cell)
{
    static const QRegularExpression word(R"(^\pL+( ?#)?$)");
    return headingOf(cell).kind == ColumnHeading::Reel && cell.text.contains(word);
}

void orient(TableBlock &block, TableContext &context, const std::function<bool()> &guess)
{
    const std::optional<bool> given = context.options.is("by", "rows");
    const bool byRows = given ? *given : guess();
    context.reading.guesses["by"] = byRows ? "rows" : "columns";
    if (byRows)
        block.transpose();
    // "Reel" in the corner names the numbers beside it, so the column under it has their stops, lines or symbols.
    const bool listsSymbols = context.options.kind == TableKind::Pays || context.options.kind == TableKind::Counts;
    CellRow &top = block.rows[0];
    if (top.size() < 2 || top[0].isBlank() || context.options.value("header") == "0")
        return;
    const bool namesCounts = byRows && context.options.kind == TableKind::Pays && !isNumeric(top[0]);
    if (namesCounts || (isBareReel(top[0]) && (plainWhole(top[1]) || (byRows && listsSymbols))))
        top[0].text = listsSymbols ? "Symbol" : "#";
}

} // namespace rw
