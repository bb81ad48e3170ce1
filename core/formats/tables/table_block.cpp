#include "core/formats/tables/table_block.h"

#include "core/formats/tables/cell_numbers.h"

#include <QRegularExpression>

#include <algorithm>
#include <climits>

namespace rw {
namespace {

std::vector<SheetCell> cellsInRange(const TableContext &context)
{
    const QString range = context.options.value("range");
    const SheetCell from = cellAt(range.section(':', 0, 0)).value_or(SheetCell{-1, -1});
    const SheetCell to = cellAt(range.section(':', 1)).value_or(SheetCell{-1, -1});
    std::vector<SheetCell> cells;
    std::ranges::copy_if(context.reading.sheet.cells, std::back_inserter(cells), [&](const SheetCell &cell) {
        return cell.row >= from.row && cell.column >= from.column && (to.row < 0 || cell.row <= to.row)
               && (to.column < 0 || cell.column <= to.column);
    });
    if (cells.empty() && !range.isEmpty())
        throw TableError(tr("the cells %1 are empty").arg(range.toStdString()), "range", "FROM:TO");
    if (cells.empty())
        throw TableError(tr("the table is empty"));
    return cells;
}

std::vector<CellRow> rectangleOf(const std::vector<SheetCell> &cells)
{
    std::map<int, size_t> rows, columns;
    for (const SheetCell &cell : cells)
        rows[cell.row] = columns[cell.column] = 0;
    if (rows.size() * columns.size() > mostTableCells)
        throw TableError(tr("the table has more cells than the limit of %1").arg(grouped(mostTableCells)), "range",
                         "FROM:TO");
    std::vector<CellRow> rectangle;
    for (auto &[row, rowIndex] : rows) {
        rowIndex = rectangle.size();
        CellRow &blanks = rectangle.emplace_back();
        for (auto &[column, columnIndex] : columns) {
            columnIndex = blanks.size();
            blanks.push_back({row, column});
        }
    }
    for (const SheetCell &cell : cells)
        rectangle[rows[cell.row]][columns[cell.column]] = cell;
    return rectangle;
}

const SheetCell &firstFilled(const CellRow &row)
{
    return *std::ranges::find_if_not(row, &SheetCell::isBlank);
}

/// A comment, or the rule under the headings of a Markdown table.
bool isDecoration(const CellRow &row)
{
    static const QRegularExpression rule("^:?[-=]{3,}:?$"), fence("^```"), comment(R"(^(#+|//) ?\pL+ \pL)");
    const auto isRule = [](const SheetCell &cell) {
        return cell.isBlank() || (!cell.isLiteral() && cell.text.contains(rule));
    };
    const SheetCell &first = firstFilled(row);
    return (!first.isLiteral() && (first.text.contains(comment) || first.text.contains(fence))
            && filledCount(row) * 2 <= row.size() + 1)
           || (std::ranges::all_of(row, isRule)
               && std::ranges::any_of(row, [](const SheetCell &cell) { return cell.text.size() > 3; }));
}

bool readsAsProse(const SheetCell &cell)
{
    return !cell.isLiteral() && std::ranges::any_of(cell.text, [](QChar character) { return character.isLetter(); })
           && (cell.text.count(' ') >= 3 || cell.text.contains(':') || cell.text.startsWith('#'));
}

/// Writes "I", "II" and "III" out as reels, unless the table also has them as symbols.
void spellOutRomanReels(CellRow &top, const QHash<QString, int> &uses)
{
    static const QStringList numerals{"I", "II", "III", "IV", "V", "VI", "VII", "VIII"};
    const auto first = std::ranges::find(top, numerals[0], &SheetCell::text);
    qsizetype count = 0;
    while (count < std::min<qsizetype>(numerals.size(), top.end() - first) && first[count].text == numerals[count]
           && !first[count].isLiteral() && uses.value(foldedName(numerals[count])) == 1)
        ++count;
    for (qsizetype reel = 0; count >= 3 && reel < count; ++reel)
        first[reel].text = "Reel " + QString::number(reel + 1);
}

} // namespace

size_t filledCount(const CellRow &cells)
{
    return cells.size() - size_t(std::ranges::count_if(cells, &SheetCell::isBlank));
}

CellRow TableBlock::column(size_t index) const
{
    CellRow cells;
    for (const CellRow &row : rows)
        cells.push_back(row[index]);
    return cells;
}

std::vector<size_t> TableBlock::columnsOf(ColumnHeading::Kind kind) const
{
    std::vector<size_t> found;
    for (size_t index = 0; index < headings.size(); ++index) {
        if (headings[index].kind == kind)
            found.push_back(index);
    }
    return found;
}

bool TableBlock::holdsNumbers(size_t index) const
{
    return std::ranges::all_of(rows,
                               [&](const CellRow &row) { return saysNothing(row[index]) || isNumeric(row[index]); })
           && std::ranges::any_of(rows, [&](const CellRow &row) { return isNumeric(row[index]); });
}

bool TableBlock::isBlank(size_t index) const
{
    return std::ranges::all_of(rows, [&](const CellRow &row) { return row[index].isBlank(); });
}

void TableBlock::dropBlankColumns()
{
    std::vector<size_t> kept;
    for (size_t index = 0; index < width(); ++index) {
        if (!isBlank(index) || (!headings.empty() && headings[index].kind != ColumnHeading::None))
            kept.push_back(index);
    }
    const auto keep = [&](auto &list) {
        std::remove_reference_t<decltype(list)> rest;
        for (const size_t index : kept)
            rest.push_back(list[index]);
        list = rest;
    };
    std::ranges::for_each(rows, keep);
    if (!headings.empty())
        keep(headings);
}

void TableBlock::transpose()
{
    std::vector<CellRow> columns;
    for (size_t index = 0; index < width(); ++index)
        columns.push_back(column(index));
    rows = std::move(columns);
}

TableBlock blockOf(TableContext &context)
{
    const std::vector<SheetCell> cells = cellsInRange(context);
    TableBlock block{rectangleOf(cells)};
    std::vector<CellRow> &rows = block.rows;
    std::erase_if(rows, isDecoration);
    if (rows.empty())
        throw TableError(tr("the table is empty"));
    QHash<QString, int> uses;
    for (const SheetCell &cell : cells)
        ++uses[foldedName(cell.text)];
    size_t widest = 0;
    for (const CellRow &row : rows)
        widest = std::max(widest, filledCount(row));
    // A few words that the table has nowhere else.
    const auto isAside = [&](const CellRow &row) {
        const SheetCell &first = firstFilled(row);
        return !first.isLiteral() && !isNumeric(first) && uses.value(foldedName(first.text)) == 1
               && (filledCount(row) == 1 ? widest > 1 || readsAsProse(first)
                                         : filledCount(row) < widest && readsAsProse(first)
                                               && headingOf(first).kind == ColumnHeading::Other);
    };

    size_t titles = 0;
    while (titles + 1 < rows.size() && isAside(rows[titles]))
        block.titles.push_back(firstFilled(rows[titles++]));
    rows.erase(rows.begin(), rows.begin() + long(titles));
    if (titles > 0)
        context.reading.notes.push_back(tr("The title %1 is passed over.").arg(block.titles[0].shown()));

    if (context.options.kind == TableKind::Strips || context.options.kind == TableKind::Lines)
        spellOutRomanReels(rows[0], uses);

    // The last stops of the longest strip also stand alone, but they are not sentences and follow no blank row.
    size_t end = rows.size();
    for (size_t index = rows.size() - 1; index > 0 && isAside(rows[index]); --index) {
        if (readsAsProse(firstFilled(rows[index])) || rows[index][0].row > rows[index - 1][0].row + 1)
            end = index;
    }
    if (end < rows.size()) {
        const SheetCell &remark = firstFilled(rows[end]);
        (remark.text.contains(' ') ? context.reading.notes : context.reading.warnings)
            .push_back(
                tr("%1 in cell %2 is taken for a remark, and ends the table.").arg(remark.shown(), remark.place()));
    }
    rows.resize(end);
    block.dropBlankColumns();
    return block;
}

void orient(TableBlock &block, TableContext &context, const std::function<bool()> &guess)
{
    const std::optional<bool> given = context.options.is("by", "rows");
    const bool byRows = given ? *given : guess();
    context.reading.guesses["by"] = byRows ? "rows" : "columns";
    if (byRows)
        block.transpose();
}

bool isBareReel(const SheetCell &cell)
{
    static const QRegularExpression word(R"(^\pL+( ?#)?$)");
    return headingOf(cell).kind == ColumnHeading::Reel && cell.text.contains(word);
}

void takeReelCorner(TableBlock &block)
{
    if (CellRow &top = block.rows[0]; isBareReel(top[0]) && top.size() > 1 && plainWhole(top[1]))
        top[0].text = "#";
}

} // namespace rw
