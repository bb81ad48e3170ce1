// Which count each column of a pay table is for.

#include "core/formats/tables/cell_numbers.h"
#include "core/formats/tables/table_readers.h"

#include <algorithm>

namespace rw {
namespace {

using enum ColumnHeading::Kind;

/// Without headings, the highest pay is for all the reels.
std::vector<int> impliedCounts(const TableBlock &block, const std::vector<size_t> &columns, TableContext &context)
{
    const CellNumbers numbers(context, block.rows);
    bool rises = false, falls = false;
    std::vector<bool> pays(columns.size());
    for (const CellRow &row : block.rows) {
        Decimal previous;
        for (size_t index = 0; index < columns.size(); ++index) {
            const Decimal pay = saysNothing(row[columns[index]]) ? 0 : numbers.amount(row[columns[index]]);
            if (pay == 0)
                continue;
            rises |= previous > 0 && pay > previous;
            falls |= pay < previous;
            pays[index] = true;
            previous = pay;
        }
    }
    const bool startsAtOne = columns.size() == 5 && !(falls ? pays.back() : pays.front());
    const size_t highest = context.reelCount() > 0 ? context.reelCount() : startsAtOne ? 5 : 0;
    const bool countsCells = std::ranges::count(context.spin.pays, RuleKind::Cluster, &Rule::kind) > 0;
    if (rises == falls || columns.size() > highest || countsCells)
        throw TableError(block.rows[0][columns[0]], tr("no heading says how many symbols each of these pays is for"),
                         "counts", falls ? "5,4,3" : "3,4,5");
    std::vector<int> counts;
    for (size_t index = 0; index < columns.size(); ++index)
        counts.push_back(int(falls ? highest - index : highest + 1 - columns.size() + index));
    return counts;
}

/// A bare "Three" could be a symbol anywhere but over pays.
std::optional<int> countIn(const ColumnHeading &heading)
{
    return heading.number ? heading.number : numberInWords(heading.cell.text);
}

} // namespace

std::map<size_t, int> payColumns(const TableBlock &block, size_t symbols, TableContext &context)
{
    std::vector<size_t> headed, loosely, unheaded;
    for (size_t index = 0; index < block.width(); ++index) {
        const ColumnHeading &heading = block.headings[index];
        const bool hasNumbers =
            std::ranges::any_of(block.rows, [&](const CellRow &row) { return isNumeric(row[index]); });
        if (index == symbols || heading.kind > Count)
            continue;
        if (countIn(heading) && heading.kind != None)
            (heading.kind == Count ? headed : loosely).push_back(index);
        else if (index > symbols && hasNumbers)
            unheaded.push_back(index);
    }
    std::vector<size_t> columns = !headed.empty() ? headed : !loosely.empty() ? loosely : unheaded;
    if (columns.empty())
        throw TableError(tr("the table has no column of pays"), "as", "strips|lines|counts");
    for (const size_t index : unheaded) {
        const CellRow cells = block.column(index);
        if (columns != unheaded && block.headings[index].kind == None && index == columns.back() + 1)
            throw TableError(*std::ranges::find_if(cells, isNumeric),
                             tr("this number has no heading; a decimal comma may have split a pay in two"), "range",
                             "FROM:TO");
    }

    std::vector<int> counts;
    for (const QString &count : context.options.value("counts").split(',', Qt::SkipEmptyParts))
        counts.push_back(count.toInt());
    if (!counts.empty() && counts.size() != columns.size())
        throw TableError(tr("the table has %1 columns of pays, not %2").arg(columns.size(), counts.size()), "counts",
                         "3,4,5");
    if (counts.empty() && columns == unheaded)
        counts = impliedCounts(block, columns, context);
    std::map<size_t, int> found;
    QStringList shown;
    for (size_t index = 0; index < columns.size(); ++index) {
        const int count = counts.empty() ? *countIn(block.headings[columns[index]]) : counts[index];
        if (shown.contains(QString::number(count)))
            throw TableError(block.rows[0][columns[index]],
                             tr("two columns are for the count %1, as if there were two tables").arg(count), "range",
                             "FROM:TO");
        found[columns[index]] = count;
        shown << QString::number(count);
    }
    context.reading.guesses["counts"] = shown.join(',');
    return found;
}

} // namespace rw
