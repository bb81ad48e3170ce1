// Finding the rows of a TableBlock that are headings.

#include "core/interchange/tables/cell_numbers.h"
#include "core/interchange/tables/table_shape.h"

#include <QRegularExpression>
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

/// Whether the cells after the first have counts, such as "3" or "Win4", that rise or fall by one. Words may follow.
bool isSeries(const CellRow &row)
{
    std::vector<int> counts;
    for (size_t index = 1; index < std::min(row.size(), mostHeadingsRead); ++index) {
        const ColumnHeading heading = headingOf(row[index]);
        if (heading.kind == Count && heading.number)
            counts.push_back(*heading.number);
        else if (isNumeric(row[index]))
            return false;
    }
    return counts.size() > 1 && std::abs(counts[1] - counts[0]) == 1
           && std::ranges::adjacent_find(counts, [&](int one, int next) { return next - one != counts[1] - counts[0]; })
                  == counts.end();
}

bool hasWholeNumber(const CellRow &row)
{
    return std::ranges::any_of(row, [](const SheetCell &cell) { return plainWhole(cell).has_value(); });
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
        size_t first = 0, last = std::min(m_rows.size(), deepestHeading);
        while (first < last && !(hasKeywords(m_rows[first]) && isAsWideAsData(first)))
            ++first;
        if (first == last && !(m_rows.size() > 1 && standsOut()))
            return {0, 0};
        first %= last;
        size_t end = first + 1;
        while (end < m_rows.size() && continuesHeadings(first, end))
            ++end;
        return {first, end};
    }

    int rowsWith(const SheetCell &cell) const { return m_rowsWith.value(cell.text.toCaseFolded()); }

private:
    /// A title is narrower than what follows it, and the heading of a summary than the rows before it.
    bool isAsWideAsData(size_t index) const
    {
        const size_t own = filledCount(m_rows[index]),
                     next = filledCount(m_rows[std::min(index + 1, m_rows.size() - 1)]);
        return own * 3 >= next && std::count_if(m_rows.begin(), m_rows.begin() + long(index), [&](const CellRow &row) {
                                      return filledCount(row) > std::max(own, next);
                                  }) < 2;
    }

    bool hasKeywords(const CellRow &row) const
    {
        int words = 0, likeData = 0;
        for (size_t index = 0; index < std::min(row.size(), mostHeadingsRead); ++index) {
            const bool isWord = !row[index].isBlank() && !plainWhole(row[index]);
            words += isWord;
            likeData += isWord && (row[index].isLiteral() || m_names.knows(row[index]) || rowsWith(row[index]) > 3);
        }
        if (likeData * 2 >= words)
            return false;
        const std::vector<ColumnHeading> headings = headingsOf(row);
        const ColumnHeading::Kind corner = headings[0].kind;
        const auto certain = std::ranges::count_if(headings, [&](const ColumnHeading &each) {
            return each.isCertain && !(corner == Other && isNumeric(each.cell));
        });
        if (corner > Other && !isNumeric(row[0]) && !isNumeric(row.back()) && !hasWholeNumber(row) && isSeries(row))
            return true;
        // A symbol called "Win" or "Stop", or a remark about a reel, does not make headings of a row of data.
        const bool leadsNumbers = filledCount(row) > 2 && (words == 1 || (corner == Other && plainWhole(row[1])));
        if (leadsNumbers && corner != Name && corner != SymbolCode)
            return certain > 0 && isSeries(row) && (!m_listsSymbols || words > 1 || corner == Count || corner == Reel);
        const bool othersRecur = std::ranges::any_of(headings, [&](const ColumnHeading &heading) {
            return heading.kind == Other && !isNumeric(heading.cell) && rowsWith(heading.cell) > 1;
        });
        return namesReels(row) || certain > (othersRecur ? 1 : 0);
    }

    bool continuesHeadings(size_t first, size_t index) const
    {
        const CellRow &row = m_rows[index], &above = m_rows[index - 1];
        const std::vector<ColumnHeading> headings = headingsOf(row);
        // "3", "4" and "5" under "Pays".
        if (headings[0].kind != Other && !isNumeric(row[0]) && !namesReels(above) && !isSeries(above)
            && !hasWholeNumber(above)
            && (isSeries(row) ? m_listsSymbols || row[0].isBlank()
                              : row[0].isBlank() && filledCount(above) < above.size()
                                    && std::ranges::all_of(headings, [](const ColumnHeading &each) {
                                           return each.kind == None || each.kind == Count;
                                       })))
            return true;
        if (hasWholeNumber(row))
            return row[0].text == above[0].text && !row[0].isBlank() && !hasWholeNumber(above);
        if (hasKeywords(row) || (namesReels(row) && !namesReels(above)))
            return true;
        // A word over every column of numbers, such as its type.
        const auto isWord = [](const SheetCell &cell) {
            return cell.type == SheetCell::Type::Text && !saysNothing(cell) && cell.text.back().isLetter()
                   && !cell.text.front().isDigit();
        };
        if (m_listsSymbols && row.size() > 2 && row.back().text == row.end()[-2].text
            && std::ranges::all_of(row, isWord))
            return true;
        const auto isUnit = [&](const SheetCell &cell) {
            const bool isBracketed = !cell.isLiteral() && (cell.text.startsWith('(') || cell.text.startsWith('['));
            return cell.isBlank()
                   || ((saysNothing(cell) || isBracketed) && !m_names.knows(cell)
                       && (row[0].isBlank() || rowsWith(cell) == 1));
        };
        if (m_context.options.kind == TableKind::Strips && !row[0].isBlank() && std::ranges::all_of(row, isUnit)
            && std::ranges::all_of(row, saysNothing))
            askWhetherHeading(first, index);
        return std::ranges::all_of(row, isUnit);
    }

    /// Whether a first row without keywords is unlike those below it.
    bool standsOut() const
    {
        const CellRow &first = m_rows[0];
        // Only labels, which are in the first column, stand outside brackets.
        if (m_context.reading.sheet.holdsLists && !m_listsSymbols)
            return first.back().column == 0;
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
        if (first[0].isBlank() && (m_listsSymbols || countsUp(body.column(0))))
            return true;
        if (m_listsSymbols) {
            // Counts, like reels, run up to the number of reels.
            const int highest = plainWhole(std::ranges::max(first, {}, plainWhole)).value_or(0);
            const bool isEvident =
                m_context.reelCount() > 0 ? size_t(highest) == m_context.reelCount() : highest == 5 || highest == 6;
            return isSeries(first) && !m_names.knows(first[0]) && m_context.options.value("counts").isEmpty()
                   && ((isEvident && first.size() > 3)
                       || ((first.size() > 3 || m_context.options.kind == TableKind::Pays) && askWhetherHeading(0, 0)));
        }
        if (first.size() > 2 && countsUp(first) && filledCount(first) == first.size())
            return rowsWith(first.back()) == 1 || askWhetherHeading(0, 0);
        if (m_context.options.kind == TableKind::Lines || first.size() < 2)
            return false;
        const auto isUnique = [&](const CellRow &row) {
            return std::ranges::all_of(row, [&](const SheetCell &cell) {
                return !cell.isLiteral() && !plainWhole(cell) && rowsWith(cell) == 1 && !m_names.knows(cell);
            });
        };
        const bool differ = std::ranges::count(first, first.back().text, &SheetCell::text) == 1;
        const auto isPlace = [](const SheetCell &cell) { return !cell.isBlank() && seriesName(cell).isEmpty(); };
        if (differ && isUnique(first) && std::ranges::all_of(first, isPlace) && first[1].text.size() > 1)
            return true;
        if (!differ || !isUnique(first) || std::ranges::any_of(body.rows, isUnique))
            return false;
        return (m_rows.size() > 8 && first.size() > 2) || askWhetherHeading(0, 0);
    }

    [[noreturn]] bool askWhetherHeading(size_t first, size_t index) const
    {
        throw TableError(m_rows[index][0], tr("the cells from here on could be headings or the start of the data"),
                         oneOf("header", {std::to_string(index - first + 1), std::to_string(index - first)}));
    }

    const std::vector<CellRow> &m_rows;
    TableContext &m_context;
    const SymbolNames &m_names;
    const bool m_listsSymbols =
        m_context.options.kind == TableKind::Pays || m_context.options.kind == TableKind::Counts;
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

bool startsTable(const CellRow &row)
{
    if (filledCount(row) < 2 || isNumeric(firstFilled(row)))
        return false;
    const ColumnHeading first = headingOf(firstFilled(row));
    const auto isHeading = [](const ColumnHeading &each) { return each.kind > Other; };
    // A symbol may be called "Icon" or "Code", and a rule "pattern".
    if (first.kind == Name || first.kind == SymbolCode || first.kind == Pattern)
        return !first.number
               && (first.cell.text.startsWith("sym", Qt::CaseInsensitive)
                   || (std::ranges::any_of(row, isNumeric) ? first.kind != Pattern && isSeries(row)
                                                           : std::ranges::count_if(headingsOf(row), isHeading) > 1));
    return (first.isCertain || first.number <= 1) && first.kind > Other && !hasWholeNumber(row) && namesReels(row)
           && (first.isCertain
               || std::ranges::all_of(headingsOf(row), [](const ColumnHeading &each) { return each.kind != Other; }));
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
    const auto recurs = [&](const SheetCell &cell) { return !saysNothing(cell) && finder.rowsWith(cell) > 1; };
    for (size_t row = 0; row < end; ++row) {
        if (row < first && filledCount(rows[row]) >= filledCount(rows[end]) && std::ranges::any_of(rows[row], recurs))
            refuseSecondTable(rows[0][0], rows[first][0],
                              tr("these are headings, but there is another table before them"), context);
        context.markAll(rows[row], row < first ? CellRole::Remark : CellRole::Heading);
    }
    rows.erase(rows.begin(), rows.begin() + long(end));
    block.dropBlankColumns();
    // A heading holds only if the cells bear it out: "Win" may stand over combinations, and "Pos 1" over symbols.
    for (size_t index = 0; index < block.width(); ++index) {
        ColumnHeading &heading = block.headings[index];
        const auto isName = [&](const CellRow &row) { return !isNumeric(row[index]) && recurs(row[index]); };
        const auto isFigure = [&](const CellRow &row) {
            return isNumeric(row[index]) || row[index].type != SheetCell::Type::Text;
        };
        if (heading.kind == Pay ? index == 0 && std::ranges::none_of(rows, isFigure)
                                : heading.kind == Index && !heading.isCertain && std::ranges::any_of(rows, isName))
            heading.kind = Other;
    }
}

} // namespace rw
