#include "core/formats/tables/cell_numbers.h"
#include "core/formats/tables/table_readers.h"
#include "core/machine/limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>
#include <span>

namespace rw {
namespace {

using enum ColumnHeading::Kind;

/// The rows of a line that is written in one cell, as "1-0-1", "[1, 0, 1]" or "101".
CellRow unpacked(const SheetCell &cell)
{
    static const QRegularExpression list(R"(^[\[({]? ?\d\d?([-,;|/ ]+\d\d?){2,} ?[\])}]?,?$)"), digits(R"(^\d{3,12}$)"),
        number(R"(\d+)"), digit(R"(\d)");
    CellRow cells;
    if (cell.text.size() < 80 && (cell.text.contains(list) || cell.text.contains(digits))) {
        for (const QRegularExpressionMatch &match :
             (cell.text.contains(digits) ? digit : number).globalMatch(cell.text))
            cells.push_back({cell.row, cell.column, match.captured()});
    }
    return cells;
}

std::optional<size_t> packedColumn(const TableBlock &block, size_t firstRow)
{
    for (size_t index = block.width(); index-- > 0 && firstRow < block.rows.size();) {
        if (std::all_of(block.rows.begin() + long(firstRow), block.rows.end(),
                        [&](const CellRow &row) { return !unpacked(row[index]).empty(); })
            && block.width() <= 3)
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
    if (across || down)
        return !across;
    const auto isLabel = [](const SheetCell &cell) { return headingOf(cell).kind == Index && headingOf(cell).number; };
    if (isLabel(block.rows[0].back()) || isLabel(block.rows.back()[0]))
        return isLabel(block.rows[0].back());
    const bool hasCorner = isBareReel(block.rows[0][0]);
    if (hasCorner && !plainWhole(block.rows[0].back()))
        return true;
    // "Reel" in the corner may name the numbers under it as well as those beside it.
    if (hasCorner && plainWhole(block.rows.back()[0]))
        throw TableError(block.rows[0][0], tr("the reels could be numbered across from here, or down"), "by",
                         "columns|rows");
    const size_t height = block.rows.size(), width = block.width(), reels = context.reelCount();
    if (width > size_t(limits::reels) + 1)
        return true;
    if (height >= width || reels == width || reels + 1 == width || height < 3)
        return false;
    if (reels == height || width >= 8)
        throw TableError(tr("with %1 × %2 cells and no headings, the reels could run either way").arg(height, width),
                         "by", "columns|rows");
    return false;
}

/// The cells of each line.
std::vector<CellRow> lineCells(TableBlock &block, TableContext &context)
{
    std::vector<CellRow> lines;
    if (const std::optional<size_t> packed = packedColumn(block, 0)) {
        if (*packed > 0)
            followIndex(block, 0, context);
        for (const CellRow &row : block.rows)
            lines.push_back(unpacked(row[*packed]));
        return lines;
    }
    std::vector<size_t> columns = block.columnsOf(Reel);
    if (columns.size() == 1 && !block.headings[columns[0]].number)
        throw TableError(block.headings[columns[0]].cell, tr("lines need a column for each reel"));
    if (!block.columnsOf(Name).empty()
        && block.headings[block.columnsOf(Name)[0]].cell.text.contains("sym", Qt::CaseInsensitive))
        throw TableError(tr("the table lists symbols, so it does not hold lines"), "as", "pays|counts");
    const bool hasIndex = startsWithIndex(block, context);
    if (hasIndex)
        followIndex(block, 0, context);
    if (columns.empty()) {
        for (size_t index = hasIndex ? 1 : 0; index < block.width(); ++index) {
            const bool hasRows = std::ranges::any_of(
                block.rows, [&](const CellRow &row) { return isNumeric(row[index]) || namedRow(row[index]); });
            if (hasRows && block.headings[index].kind != Note && block.headings[index].kind != Total)
                columns.push_back(index);
        }
    }
    std::vector<ColumnHeading> headings;
    for (const size_t index : columns)
        headings.push_back(block.headings[index]);
    const std::vector<size_t> order = reelOrder(headings);
    for (const CellRow &row : block.rows) {
        CellRow cells;
        for (const size_t index : order)
            cells.push_back(row[columns[index]]);
        if (filledCount(cells) > 0)
            lines.push_back(cells);
    }
    return lines;
}

/// The lines, if each is drawn as a window of `height` rows with one 1 on each reel and 0 elsewhere.
std::vector<Line> drawnLines(const std::vector<CellRow> &rows, size_t height)
{
    std::vector<Line> lines;
    for (size_t top = 0; rows.size() % height == 0 && top < rows.size(); top += height) {
        Line &line = lines.emplace_back();
        const auto window = std::span(rows).subspan(top, height);
        for (size_t reel = 0; reel < rows[0].size(); ++reel) {
            const auto mark = [reel](const CellRow &row) { return plainWhole(row[reel]); };
            if (std::ranges::count(window, 1, mark) != 1
                || std::ranges::count(window, 0, mark) + 1 != std::ssize(window))
                return {};
            line.push_back(int(std::ranges::find(window, 1, mark) - window.begin()));
        }
    }
    return lines;
}

/// Rows that are numbered one by one are lines. So are two rows of 0 and 1, and any for a window of that height.
bool readDrawnLines(const TableBlock &block, const std::vector<CellRow> &rows, TableContext &context)
{
    const bool isNumbered = block.width() != rows[0].size() && filledCount(block.column(0)) >= rows.size();
    const bool isLow = context.reelCount() > 0 && std::ranges::max(context.machine->rows) < 3;
    if (isNumbered || isLow || !context.options.value("first-row").isEmpty())
        return false;
    for (size_t height = 3; height <= size_t(limits::rows); ++height) {
        context.reading.lines = drawnLines(rows, height);
        if (context.reading.lines.empty())
            continue;
        context.reading.warnings.push_back(tr("Every %1 rows of 0 and 1 are taken for a drawing of one line. If each "
                                              "row is a line, say that the top row is 0.")
                                               .arg(height));
        return true;
    }
    return false;
}

int topRowNumber(const TableBlock &block, const std::set<int> &used, TableContext &context)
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
    for (const SheetCell &title : block.titles) {
        if (const QRegularExpressionMatch match = stated.match(title.text); match.hasMatch())
            return match.captured(match.lastCapturedIndex()).toInt();
    }
    // Lines that use three rows or more do not leave the top one out, unless the window has one to spare.
    const int height = context.reelCount() > 0 ? std::ranges::max(context.machine->rows) : 0, lowest = *used.rbegin();
    if (height > 0 ? lowest >= height : used.contains(1) && used.size() >= 3)
        return 1;
    throw TableError(tr("no line has a row 0, so the rows could be counted from 0 or from 1"), "first-row", "0|1");
}

} // namespace

void readLineTable(TableBlock block, TableContext &context, const SymbolNames &names)
{
    orient(block, context, [&] { return !packedColumn(block, 1) && linesAreColumns(block, context); });
    takeReelCorner(block);
    TableOptions options = context.options;
    if (packedColumn(block, 1))
        options.settings.try_emplace("header", unpacked(block.rows[0][*packedColumn(block, 1)]).empty() ? "1" : "0");
    TableContext headed{options, context.reading, context.machine};
    takeHeadings(block, headed, names);
    const std::vector<CellRow> lines = lineCells(block, context);
    if (lines.empty())
        throw TableError(tr("the table has headings, but nothing under them"));
    if (lines.size() > size_t(limits::lines))
        throw TableError(tr("%1 lines is over the limit of %2").arg(lines.size(), limits::lines));

    std::set<int> used;
    std::set<std::pair<int, size_t>> usedOnReel;
    for (const CellRow &line : lines) {
        if (line.size() != lines[0].size() || line.size() > size_t(limits::reels))
            throw TableError(line[0], tr("the line names %n row(s), but there are %1 reels", nullptr, std::ssize(line))
                                          .arg(std::min<size_t>(lines[0].size(), limits::reels)));
        for (size_t reel = 0; reel < line.size(); ++reel) {
            requireUsable(line[reel]);
            const std::optional<int> row = plainWhole(line[reel]);
            if (!namedRow(line[reel]) && row < -1)
                throw TableError(line[reel], tr("expected the number of a row, but found %1").arg(line[reel].shown()));
            context.mark(line[reel], CellRole::Number);
            if (row) {
                used.insert(*row);
                usedOnReel.insert({*row, reel});
            }
        }
    }
    if (used.size() > 5 && used.size() == usedOnReel.size() && context.options.value("first-row").isEmpty())
        throw TableError(tr("no two reels share a number, so these look like the numbers of cells, not of rows"),
                         "first-row", "0|1");
    if (readDrawnLines(block, lines, context))
        return;
    const int top = topRowNumber(block, used, context);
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
    warnOfUnusedColumns(block, context);
}

} // namespace rw
