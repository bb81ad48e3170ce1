// Finding the rows of a TableBlock that are headings.

#include "core/formats/tables/cell_numbers.h"
#include "core/formats/tables/table_block.h"

#include <QSet>

#include <algorithm>

namespace rw {
namespace {

using enum ColumnHeading::Kind;

constexpr size_t deepestHeading = 30;
/// Wider rows are strips, whose headings are at the start.
constexpr size_t mostHeadingsRead = 200;

std::vector<ColumnHeading> headingsOf(const CellRow &cells)
{
    std::vector<ColumnHeading> headings;
    for (size_t index = 0; index < std::min(cells.size(), mostHeadingsRead); ++index)
        headings.push_back(headingOf(cells[index]));
    return headings;
}

/// Whether the whole numbers from the cell `from` on rise or fall by one.
bool isSeries(const CellRow &row, size_t from)
{
    std::vector<int> steps;
    for (size_t index = from + 1; index < row.size(); ++index) {
        const std::optional<int> before = plainWhole(row[index - 1]), number = plainWhole(row[index]);
        steps.push_back(before && number ? *number - *before : 0);
    }
    return !steps.empty() && std::abs(steps[0]) == 1 && std::ranges::count(steps, steps[0]) == std::ssize(steps);
}

class HeadingFinder
{
public:
    HeadingFinder(const TableBlock &block, TableContext &context, const SymbolNames &names)
        : m_rows(block.rows)
        , m_context(context)
        , m_names(names)
    {
        for (const CellRow &row : m_rows) {
            QSet<QString> texts;
            for (const SheetCell &cell : row)
                texts << cell.text.toCaseFolded();
            for (const QString &text : std::as_const(texts))
                ++m_rowsWith[text];
        }
    }

    /// The first row of headings, and the first of data.
    std::pair<size_t, size_t> find() const
    {
        for (size_t first = 0; first < std::min(m_rows.size(), deepestHeading); ++first) {
            const bool isLast = first + 1 == m_rows.size();
            if (!hasKeywords(m_rows[first])
                || (!isLast && filledCount(m_rows[first]) * 3 < filledCount(m_rows[first + 1])))
                continue;
            size_t end = first + 1;
            while (end < m_rows.size() && continuesHeadings(end))
                ++end;
            return {first, end};
        }
        return {0, m_rows.size() > 1 && standsOut() ? 1 : 0};
    }

    bool hasKeywords(const CellRow &row) const
    {
        int words = 0, likeData = 0, certain = 0;
        for (size_t index = 0; index < std::min(row.size(), mostHeadingsRead); ++index) {
            const bool isWord = !row[index].isBlank() && !plainWhole(row[index]);
            words += isWord;
            likeData += isWord && (row[index].isLiteral() || m_names.knows(row[index]) || rowsWith(row[index]) > 3);
        }
        if (likeData * 2 >= words)
            return false;
        const std::vector<ColumnHeading> headings = headingsOf(row);
        for (const ColumnHeading &heading : headings)
            certain += heading.isCertain;
        // One symbol called "Win" or "Stop" does not make headings of a row of symbols, or of its own pays.
        const bool listsSymbols =
            m_context.options.kind == TableKind::Pays || m_context.options.kind == TableKind::Counts;
        const bool leadsNumbers = words == 1 && filledCount(row) > 2;
        if (leadsNumbers && headings[0].kind != Name && headings[0].kind != Code)
            return certain > 0 && isSeries(row, 1)
                   && (!listsSymbols || headings[0].kind == Count || headings[0].kind == Reel);
        const bool othersRecur = std::ranges::any_of(headings, [&](const ColumnHeading &heading) {
            return heading.kind == Other && !isNumeric(heading.cell) && rowsWith(heading.cell) > 1;
        });
        return namesReels(row) || certain > (othersRecur ? 1 : 0);
    }

    int rowsWith(const SheetCell &cell) const { return m_rowsWith.value(cell.text.toCaseFolded()); }

private:
    bool continuesHeadings(size_t index) const
    {
        const CellRow &row = m_rows[index], &above = m_rows[index - 1];
        const bool hasNumbers =
            std::ranges::any_of(row, [](const SheetCell &cell) { return plainWhole(cell).has_value(); });
        // The strips' lengths.
        if (hasNumbers && namesReels(above) && headingOf(row[0]).kind == Count)
            return false;
        if (hasKeywords(row))
            return !hasNumbers || filledCount(above) < filledCount(row) || isSeries(row, 1);
        const auto isUnit = [&](const SheetCell &cell) {
            const bool isBracketed = !cell.isLiteral() && (cell.text.startsWith('(') || cell.text.startsWith('['));
            return cell.isBlank()
                   || ((saysNothing(cell) || isBracketed) && !m_names.knows(cell)
                       && (row[0].isBlank() || rowsWith(cell) == 1));
        };
        if (!hasNumbers && std::ranges::all_of(row, isUnit))
            return true;
        // "3", "4" and "5" under a merged "Pays".
        const std::vector<ColumnHeading> headings = headingsOf(row);
        const bool isNumbered = std::ranges::all_of(
            headings, [](const ColumnHeading &each) { return each.kind == None || each.kind == Count; });
        return isNumbered && row[0].isBlank() && filledCount(above) < above.size();
    }

    /// Whether a first row without keywords is unlike those below it.
    bool standsOut() const
    {
        const CellRow &first = m_rows[0];
        const TableKind kind = m_context.options.kind;
        const TableBlock body{{m_rows.begin() + 1, m_rows.end()}};
        size_t overNumbers = 0;
        for (size_t index = 0; index < first.size(); ++index) {
            const bool isWord = !saysNothing(first[index]) && !plainWhole(first[index]) && rowsWith(first[index]) == 1
                                && (!isNumeric(first[index]) || first[index].text.contains('x', Qt::CaseInsensitive));
            overNumbers += isWord && body.holdsNumbers(index)
                           && !(isNumeric(first[index]) && body.rows[0][index].text.contains('x', Qt::CaseInsensitive));
        }
        if (overNumbers >= std::min<size_t>(2, first.size()) && overNumbers * 3 >= first.size())
            return true;
        if (first[0].isBlank() && (kind == TableKind::Pays || kind == TableKind::Counts || countsUp(body.column(0))))
            return true;
        if (kind == TableKind::Pays || kind == TableKind::Counts)
            return first.size() > 3 && isSeries(first, 1) && !m_names.knows(first[0]) && askWhetherHeading();
        if (first.size() > 2 && countsUp(first) && filledCount(first) == first.size())
            return rowsWith(first.back()) == 1 || askWhetherHeading();
        if (kind == TableKind::Lines || first.size() < 2)
            return false;
        const auto isUnique = [&](const CellRow &row) {
            return std::ranges::all_of(row, [&](const SheetCell &cell) {
                return !cell.isLiteral() && !plainWhole(cell) && rowsWith(cell) == 1 && !m_names.knows(cell);
            });
        };
        const bool differ = std::ranges::count(first, first.back().text, &SheetCell::text) == 1;
        if (!differ || !isUnique(first) || std::ranges::any_of(body.rows, isUnique))
            return false;
        return (m_rows.size() > 8 && first.size() > 2) || askWhetherHeading();
    }

    [[noreturn]] bool askWhetherHeading() const
    {
        throw TableError(m_rows[0][0], tr("the cells from here on could be headings or the start of the data"),
                         "header", "1|0");
    }

    const std::vector<CellRow> &m_rows;
    TableContext &m_context;
    const SymbolNames &m_names;
    QHash<QString, int> m_rowsWith;
};

/// A heading such as "Reel 2" that is merged over several columns gives each of them its number.
std::vector<ColumnHeading> mergedHeadings(const std::vector<CellRow> &rows, size_t first, size_t end)
{
    std::vector<ColumnHeading> merged(rows[0].size());
    for (size_t row = first; row < end; ++row) {
        std::optional<int> spanning;
        for (size_t index = 0; index < merged.size(); ++index) {
            ColumnHeading heading = headingOf(rows[row][index]);
            if (heading.kind != None || row + 1 == end)
                spanning = heading.kind == Reel ? heading.number : std::nullopt;
            const std::optional<int> number = heading.number         ? heading.number
                                              : merged[index].number ? merged[index].number
                                                                     : spanning;
            if ((heading.kind >= merged[index].kind
                 && (heading.kind != Other || merged[index].kind == None || heading.number))
                || (heading.kind == Count && heading.number && merged[index].kind != Reel
                    && merged[index].kind != Weight))
                merged[index] = heading;
            merged[index].number = number;
        }
    }
    return merged;
}

/// Above or under strips, totals may also be called "Count" or "Stops"; elsewhere those could be symbols.
bool isTotal(const CellRow &row, bool bordersStrips, const SymbolNames &names)
{
    const auto label = std::ranges::find_if_not(row, &SheetCell::isBlank);
    // A sum's formula may have failed, or have no saved result.
    const auto couldBeSum = [](const SheetCell &cell) {
        return cell.isBlank() || isNumeric(cell) || cell.type == SheetCell::Type::Unusable;
    };
    if (label == row.end() || plainWhole(*label) || !std::all_of(label + 1, row.end(), couldBeSum))
        return false;
    const ColumnHeading heading = headingOf(*label);
    return !names.knows(*label)
           && (heading.kind == Total
               || (bordersStrips && heading.isCertain && (heading.kind == Count || heading.kind == Index)));
}

/// Such as "Pos 1" over symbols: an index does not say the same word twice.
void unmarkFalseIndexes(TableBlock &block, const HeadingFinder &finder)
{
    const auto isRepeatedWord = [&](const SheetCell &cell) {
        return !saysNothing(cell) && !isNumeric(cell) && finder.rowsWith(cell) > 1;
    };
    for (const size_t index : block.columnsOf(Index)) {
        if (!block.headings[index].isCertain && std::ranges::any_of(block.column(index), isRepeatedWord))
            block.headings[index].kind = Other;
    }
}

} // namespace

bool namesReels(const CellRow &cells)
{
    std::vector<int> numbers;
    bool isCertain = false;
    for (const ColumnHeading &heading : headingsOf(cells)) {
        if (heading.kind == Reel) {
            numbers.push_back(heading.number.value_or(-1));
            isCertain |= heading.isCertain;
        }
    }
    return numbers.size() > 1
           && (isCertain
               || (numbers[0] <= 1 && numbers[1] == numbers[0] + 1
                   && numbers.size() * 3 >= std::min<size_t>(filledCount(cells), 15)));
}

bool hasReelHeadings(const TableBlock &block, bool down)
{
    for (size_t index = 0;
         index < (down ? std::min<size_t>(block.width(), 2) : std::min(block.rows.size(), deepestHeading)); ++index) {
        if (namesReels(down ? block.column(index) : block.rows[index]))
            return true;
    }
    return false;
}

void takeHeadings(TableBlock &block, TableContext &context, const SymbolNames &names)
{
    std::vector<CellRow> &rows = block.rows;
    const HeadingFinder finder(block, context, names);
    const QString given = context.options.value("header");
    const auto [first, end] = given.isEmpty() ? finder.find() : std::pair<size_t, size_t>(0, given.toUInt());
    if (end >= rows.size())
        throw TableError(tr("the table has headings, but nothing under them"));
    context.reading.guesses["header"] = QString::number(end - first);
    block.headings = mergedHeadings(rows, first, end);
    block.hasHeadings = end > first;
    for (size_t row = 0; row < end; ++row) {
        const auto isData = [&](const SheetCell &cell) { return !cell.isBlank() && finder.rowsWith(cell) > 1; };
        if (row < first && filledCount(rows[row]) >= filledCount(rows[end]) && std::ranges::any_of(rows[row], isData))
            throw TableError(rows[first][0], tr("these are headings, but there is another table before them"), "range",
                             "FROM:TO");
        for (const SheetCell &cell : rows[row]) {
            if (row >= first)
                context.mark(cell, CellRole::Heading);
            block.titles.push_back(cell);
        }
    }
    if (first > 0)
        context.reading.notes.push_back(
            tr("What comes before the headings in cell %1 is passed over.").arg(rows[first][0].place()));

    std::vector<CellRow> data;
    for (size_t row = end; row < rows.size(); ++row) {
        const bool isBorder = row + 1 == rows.size() || (row == end && end > 0 && plainWhole(rows[row + 1][0]));
        if (isTotal(rows[row], context.options.kind == TableKind::Strips && isBorder, names))
            context.reading.notes.push_back(
                tr("The totals from cell %1 on are passed over.").arg(rows[row][0].place()));
        else if (given.isEmpty() && row > 0 && finder.hasKeywords(rows[row]))
            throw TableError(rows[row][0], tr("another table starts here"), "range",
                             rows[first][0].place() + ':' + rows[row - 1].back().place());
        else
            data.push_back(rows[row]);
    }
    if (data.empty())
        throw TableError(tr("the table has headings, but nothing under them"));
    rows = std::move(data);
    unmarkFalseIndexes(block, finder);
    block.dropBlankColumns();
}

} // namespace rw
