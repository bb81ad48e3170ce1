#include "core/interchange/tables/cell_numbers.h"
#include "core/interchange/tables/table_readers.h"
#include "core/machine/limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>
#include <set>
#include <span>

namespace rw {
namespace {

using enum ColumnHeading::Kind;

/// The rows of a line that is written in one cell, as "1-0-1", "[1, 0, 1]" or "101", or a row of a drawing.
CellRow unpacked(const SheetCell &cell)
{
    static const QRegularExpression list(R"(^[\[({]? ?\d\d?([-,;|/ ]+\d\d?){2,} ?[\])}]?,?$)"),
        digits(R"(^(\d{3,12}|[-._·□○oO*xX#■●⬛⬜]{3,12})$)"), number(R"(\d+)"), digit(".");
    CellRow cells;
    if (cell.text.size() < 80 && (cell.text.contains(list) || cell.text.contains(digits))) {
        for (const QRegularExpressionMatch &match :
             (cell.text.contains(digits) ? digit : number).globalMatch(cell.text))
            cells.push_back({cell.row, cell.column, match.captured()});
    }
    return cells;
}

/// The column that has a whole line in most of its cells.
std::optional<size_t> packedColumn(const TableBlock &block)
{
    for (size_t index = block.width(); index-- > 0 && block.width() <= 3;) {
        const auto isPacked = [&](const CellRow &row) { return !unpacked(row[index]).empty(); };
        if (size_t(std::ranges::count_if(block.rows, isPacked)) * 2 >= block.rows.size())
            return index;
    }
    return std::nullopt;
}

std::optional<int> namedRow(const SheetCell &cell)
{
    static const std::map<QString, int> rows{{"top", 0},    {"t", 0},      {"oben", 0},   {"arriba", 0}, {"middle", 1},
                                             {"mid", 1},    {"m", 1},      {"centre", 1}, {"center", 1}, {"mitte", 1},
                                             {"centro", 1}, {"bottom", 2}, {"b", 2},      {"unten", 2},  {"abajo", 2}};
    const auto found = rows.find(cell.text.toLower());
    return found == rows.end() ? std::nullopt : std::optional(found->second);
}

bool linesAreColumns(const TableBlock &block, const TableContext &context)
{
    const bool across = hasReelHeadings(block, false), down = hasReelHeadings(block, true);
    if (across || down || context.reading.sheet.holdsLists)
        return down && !across;
    const auto isLabel = [](const SheetCell &cell) { return headingOf(cell).kind == Index && headingOf(cell).number; };
    if (isLabel(block.rows[0].back()) || isLabel(block.rows.back()[0]))
        return isLabel(block.rows[0].back());
    const bool hasCorner = isBareReel(block.rows[0][0]);
    if (hasCorner && !plainWhole(block.rows[0].back()))
        return true;
    // "Reel" in the corner may name the numbers under it as well as those beside it.
    if (hasCorner && plainWhole(block.rows.back()[0]))
        throw TableError(block.rows[0][0], tr("the reels could be numbered across from here, or down"),
                         oneOf("by", {"columns", "rows"}));
    const size_t height = block.rows.size(), width = block.width(), reels = context.reelCount();
    if (width > size_t(limits::reels) + 1)
        return true;
    if (height >= width || reels == width || reels + 1 == width || height < 3)
        return false;
    if (reels == height || width >= 8)
        throw TableError(tr("with %1 × %2 cells and no headings, the reels could run either way").arg(height, width),
                         oneOf("by", {"columns", "rows"}));
    return false;
}

/// Whether the cell of a drawing is on the line; nothing if it is no part of a drawing.
std::optional<bool> isMark(const SheetCell &cell)
{
    static const QString on = "1*xX#■●✓✔×█⬛", off = "0-–—._·□○oO⬜";
    if (cell.text == "TRUE" || cell.text == "FALSE")
        return cell.text == "TRUE";
    const QString text = plainWhole(cell) ? QString::number(*plainWhole(cell)) : cell.text;
    if (text.isEmpty() || (text.size() == 1 && (on + off).contains(text)))
        return !text.isEmpty() && on.contains(text);
    return std::nullopt;
}

bool isPlace(const SheetCell &cell)
{
    return namedRow(cell) || (plainWhole(cell) >= -1 && plainWhole(cell) <= limits::rows)
           || (!cell.isBlank() && isMark(cell));
}

ColumnList lineColumns(const TableBlock &block, bool hasIndex, TableContext &context)
{
    const ColumnList headed = block.columnsOf(Reel), names = block.columnsOf(Name);
    if (headed.size() == 1 && !block.headings[headed[0]].number)
        throw TableError(block.headings[headed[0]].cell, tr("lines need a column for each reel"));
    if (!names.empty() && block.headings[names[0]].cell.text.contains("sym", Qt::CaseInsensitive))
        throw TableError(tr("the table lists symbols, so it does not hold lines"), oneOf("as", {"pays", "counts"}));

    ColumnList others;
    for (size_t index = hasIndex ? 1 : 0; index < block.width(); ++index) {
        const auto hasFigure = [&](const CellRow &row) { return isPlace(row[index]) || isNumeric(row[index]); };
        if (block.headings[index].kind < Reel && std::ranges::any_of(block.rows, hasFigure))
            others.push_back(index);
    }
    const auto places = [&](size_t index) { return std::ranges::count_if(block.column(index), isPlace); };
    const auto differs = [&](size_t index) {
        const size_t usual = headed.empty() ? others[others.size() / 2] : headed[0];
        return block.holdsNumbers(usual) && (!block.holdsNumbers(index) || places(index) * 2 < places(usual));
    };
    return inReelOrder(block.headings, dataColumns(block, headed, others, differs, context), context);
}

/// The lines, if each is drawn as a window of `height` rows, right under each other, with one mark on each reel.
std::vector<Line> drawnLines(const std::vector<CellRow> &rows, int height)
{
    std::vector<Line> lines;
    for (size_t top = 0; rows.size() % size_t(height) == 0 && top < rows.size(); top += size_t(height)) {
        Line &line = lines.emplace_back();
        const auto window = std::span(rows).subspan(top, size_t(height));
        for (size_t reel = 0; reel < rows[0].size(); ++reel) {
            const auto mark = [reel](const CellRow &row) { return isMark(row[reel]); };
            if (std::ranges::count(window, true, mark) != 1 || std::ranges::count(window, false, mark) + 1 != height)
                return {};
            line.push_back(int(std::ranges::find(window, true, mark) - window.begin()));
        }
    }
    return lines;
}

/// Rows of 0 and 1 that are numbered one by one are lines. So are two such rows, and any for a window of that height.
bool readDrawnLines(const TableBlock &block, std::vector<CellRow> rows, bool hasIndex, TableContext &context)
{
    // Rings are the background to other marks, and the marks where there are no others.
    const auto hasMark = [](const CellRow &row) { return std::ranges::count(row, true, isMark) > 0; };
    if (std::ranges::none_of(rows, hasMark)) {
        for (SheetCell &cell : rows | std::views::join)
            cell.text = QStringList{"o", "O", "○"}.contains(cell.text) ? "x" : cell.text;
    }
    const auto isSign = [](const SheetCell &cell) { return isMark(cell) == true && !plainWhole(cell); };
    const auto drawn = std::ranges::find_if(rows, [&](const CellRow &row) { return std::ranges::any_of(row, isSign); });
    const std::optional<SheetCell> sign =
        drawn == rows.end() ? std::nullopt : std::optional(*std::ranges::find_if(*drawn, isSign));
    const int window = context.reelCount() > 0 ? std::ranges::max(context.machine->rows) : 3;
    const bool isNumbered = (hasIndex || block.width() > rows[0].size()) && filledCount(block.column(0)) == rows.size()
                            && block.rows[0][0].text != block.rows[1 % rows.size()][0].text;
    if (!sign && (isNumbered || window < 3 || !context.options.value("first-row").isEmpty()))
        return false;
    // Where only the line is drawn, whole rows are empty, and their number does not show the window's height.
    const bool isSparse = std::ranges::any_of(rows, [](const CellRow &row) { return filledCount(row) < row.size(); });
    for (const int number : isSparse && !block.isTurned ? context.reading.sheet.emptyRows : std::set<int>())
        rows.insert(std::ranges::upper_bound(rows, number, {}, [](const CellRow &row) { return row[0].row; }),
                    CellRow(rows[0].size(), {number}));
    bool isUnbroken = true;
    for (size_t index = 1; index < rows.size(); ++index)
        isUnbroken &= index % size_t(window) == 0 || block.rowOf(rows[index][0]) == block.rowOf(rows[index - 1][0]) + 1;
    for (int height = isSparse ? window
                      : sign   ? 2
                               : 3;
         height <= (!isSparse    ? limits::rows
                    : isUnbroken ? window
                                 : 0);
         ++height) {
        context.reading.lines = drawnLines(rows, height);
        if (context.reading.lines.empty())
            continue;
        if (!sign)
            context.reading.warnings.push_back(
                tr("Every %1 rows of 0 and 1 are taken for a drawing of one line. If each "
                   "row is a line, say that the top row is 0.")
                    .arg(height));
        return true;
    }
    if (sign)
        throw TableError(
            *sign, tr("a drawn line needs a window with one mark on each reel, and a dash or a 0 in every other cell"));
    return false;
}

int topRowNumber(const std::set<int> &used, TableContext &context)
{
    if (const QString given = context.options.value("first-row"); !given.isEmpty())
        return given.toInt();
    static const QRegularExpression stated(
        R"(rows? (?:counted )?from ([01])\b|\b([01])[- ](?:based|indexed)|\b([01]) ?(?:=|is) ?(?:the )?top)",
        QRegularExpression::CaseInsensitiveOption);
    if (used.contains(-1) && *used.rbegin() <= 1) {
        context.reading.warnings.push_back(tr("The rows run from -1 to 1, and -1 is taken for the top one."));
        return -1;
    }
    if (used.empty() || *used.begin() <= 0)
        return 0;
    for (const SheetCell &cell : context.reading.sheet.cells) {
        if (const QRegularExpressionMatch match = stated.match(cell.text); match.hasMatch())
            return match.captured(match.lastCapturedIndex()).toInt();
    }
    // Lines that use three rows or more do not leave the top one out, unless the window has one to spare.
    const int height = context.reelCount() > 0 ? std::ranges::max(context.machine->rows) : 0, lowest = *used.rbegin();
    if (height > 0 ? lowest >= height : used.contains(1) && used.size() >= 3)
        return 1;
    throw TableError(tr("no line has a row 0, so the rows could be counted from 0 or from 1"),
                     oneOf("first-row", {"0", "1"}));
}

} // namespace

void readLineTable(TableBlock &block, TableContext &context, SymbolNames &names)
{
    orient(block, context, [&] { return !packedColumn(block) && linesAreColumns(block, context); });
    TableOptions options = context.options;
    if (packedColumn(block))
        options.settings.try_emplace("header", unpacked(block.rows[0][*packedColumn(block)]).empty() ? "1" : "0");
    TableContext headed{options, context.reading, context.machine};
    takeHeadings(block, headed, names);
    const std::optional<size_t> packed = packedColumn(block);
    const bool hasIndex = packed ? *packed > 0 : startsWithIndex(block, context);
    const ColumnList columns = packed ? ColumnList{*packed} : lineColumns(block, hasIndex, context);
    const auto lineIn = [&](const CellRow &row) { return packed ? unpacked(row[*packed]) : cellsOf(row, columns); };
    const auto hasNumber = [](const CellRow &row) { return plainWhole(row[0]).has_value(); };
    const bool isNumbered = hasIndex && size_t(std::ranges::count_if(block.rows, hasNumber)) * 2 > block.rows.size();
    const auto fit = [&](const CellRow &row, bool isApart) {
        const CellRow cells = lineIn(row);
        const auto places = size_t(std::ranges::count_if(cells, isPlace));
        const bool isDrawn = std::ranges::all_of(cells, [](const SheetCell &cell) { return isMark(cell).has_value(); });
        if (filledCount(cellsOf(row, columns)) == 0
            || (filledCount(row) == 1 && headingOf(firstFilled(row)).kind == Index))
            return RowFit::Empty;
        if (places == 0 || (places == 1 && cells.size() > 2 && !isDrawn))
            return hasIndex && !plainWhole(row[0]) && headingOf(row[0]).kind != Index ? RowFit::Foreign
                                                                                      : RowFit::Differs;
        const bool differs = (isApart && places * 2 <= cells.size()) || (isNumbered && !hasNumber(row));
        return differs && !isDrawn ? RowFit::Differs : RowFit::Fits;
    };
    keepDataRows(block, {hasIndex ? std::optional<size_t>(0) : std::nullopt, {}, fit}, context, names);
    if (block.rows.size() > size_t(limits::lines * limits::rows))
        throw TableError(tr("%1 lines is over the limit of %2").arg(block.rows.size(), limits::lines));
    const auto linesInOrder = [&] {
        std::vector<CellRow> lines;
        std::ranges::transform(block.rows, std::back_inserter(lines), lineIn);
        return lines;
    };
    const size_t reels = lineIn(block.rows[0]).size();
    for (const CellRow &row : block.rows) {
        if (lineIn(row).size() != reels || reels == 0 || reels > size_t(limits::reels))
            throw TableError(row[columns[0]],
                             tr("the line names %n row(s), but there are %1 reels", nullptr, std::ssize(lineIn(row)))
                                 .arg(std::min<size_t>(reels, limits::reels)));
        context.markAll(lineIn(row), CellRole::Data);
    }
    if (readDrawnLines(block, linesInOrder(), hasIndex, context))
        return context.markAll(hasIndex ? block.column(0) : CellRow(), CellRole::Index);
    if (hasIndex)
        followIndex(block, 0, context);
    const std::vector<CellRow> lines = linesInOrder();
    if (lines.size() > size_t(limits::lines))
        throw TableError(tr("%1 lines is over the limit of %2").arg(lines.size(), limits::lines));

    std::set<int> used;
    std::set<std::pair<int, size_t>> usedOnReel;
    for (const CellRow &line : lines) {
        for (size_t reel = 0; reel < line.size(); ++reel) {
            requireUsable(line[reel]);
            const std::optional<int> row = plainWhole(line[reel]);
            if (!namedRow(line[reel]) && row < -1)
                throw TableError(line[reel], tr("expected the number of a row, but found %1").arg(line[reel].shown()));
            if (row) {
                used.insert(*row);
                usedOnReel.insert({*row, reel});
            }
        }
    }
    if (used.size() > 5 && used.size() == usedOnReel.size() && context.options.value("first-row").isEmpty())
        throw TableError(tr("no two reels share a number, so these look like the numbers of cells, not of rows"),
                         oneOf("first-row", {"0", "1"}));
    const int top = topRowNumber(used, context);
    context.reading.guesses["first-row"] = QString::number(top);
    for (const CellRow &cells : lines) {
        Line &line = context.reading.lines.emplace_back();
        for (const SheetCell &cell : cells) {
            line.push_back(namedRow(cell) ? *namedRow(cell) : *plainWhole(cell) - top);
            if (line.back() < 0 || line.back() >= limits::rows)
                throw TableError(cell, tr("row %1 is outside any window, whose rows are %2 to %3")
                                           .arg(cell.shown(), top, top + limits::rows - 1));
        }
    }
}

} // namespace rw
