// What the columns of a pay table are for.

#include "core/interchange/tables/cell_numbers.h"
#include "core/interchange/tables/pay_combinations.h"
#include "core/interchange/tables/table_readers.h"
#include "core/machine/limits.h"

#include <QSet>

#include <algorithm>

namespace rw {
namespace {

using enum ColumnHeading::Kind;

bool countsAreRows(const TableBlock &block)
{
    const auto isName = [](const SheetCell &cell) { return headingOf(cell).kind == Other && !isNumeric(cell); };
    const auto isCounted = [](const CellRow &row) {
        const ColumnHeading label = headingOf(row[0]);
        return ((label.kind == Count && label.number) || label.kind == SymbolCode || label.kind == Pay
                || label.kind == Bet)
               && std::none_of(row.begin() + 1, row.end(), [](const SheetCell &cell) {
                      return !saysNothing(cell) && !isNumeric(cell) && cell.type != SheetCell::Type::Unusable;
                  });
    };
    const CellRow &top = block.rows[0];
    return block.rows.size() > 1 && top.size() > 1
           && std::count_if(top.begin() + 1, top.end(), isName) * 2 >= std::ssize(top) && isCounted(block.rows[1])
           && size_t(std::ranges::count_if(block.rows, isCounted)) * 2 >= block.rows.size() - 1;
}

bool isMultiple(const SheetCell &pay, const SheetCell &single, const ColumnHeading &bet)
{
    return std::abs(roughValue(pay).value_or(0) - roughValue(single).value_or(0) * bet.number.value_or(0)) < 1e-6;
}

/// Whatever they are called, columns 1, 2 and so on are for bets if most rows pay just that many times the first.
void findBets(TableBlock &block)
{
    const auto one = size_t(std::ranges::find(block.headings, 1, &ColumnHeading::number) - block.headings.begin());
    const auto grows = [&](const CellRow &row) {
        return roughValue(row[one]) > 0 && isMultiple(row[one + 1], row[one], block.headings[one + 1]);
    };
    if (one + 2 >= block.width() || block.headings[one + 1].number != 2 || block.headings[one].kind > Count
        || size_t(std::ranges::count_if(block.rows, grows)) * 2 <= block.rows.size())
        return;
    for (ColumnHeading &heading : block.headings)
        heading.kind = heading.number && heading.kind <= Count ? Bet : heading.kind;
}

/// Pays are for a bet of one coin, and grow with the bet; so of columns for several bets, the first says it all.
void chooseBet(TableBlock &block, const TableContext &context)
{
    const ColumnList bets = block.columnsOf(Bet);
    const auto one = std::ranges::find(bets, 1, [&](size_t index) { return block.headings[index].number; });
    if (one == bets.end())
        throw TableError(block.headings[bets[0]].cell,
                         tr("these are pays for a bet of several coins, but none are for a bet of 1"));
    ColumnList others = bets;
    std::erase(others, *one);
    for (const size_t index : bets) {
        for (const CellRow &row : block.rows) {
            if (!isMultiple(row[index], row[*one], block.headings[index]) && !namesSummary(row[0]))
                throw TableError(row[index],
                                 tr("there is a column for each bet, but this pay is not that for 1 times the bet"),
                                 {skipOrKeep(block, others, context)[0]});
        }
    }
    block.headings[*one] = {.kind = Pay, .cell = block.headings[*one].cell};
}

/// Without headings, the highest pay is for all the reels.
std::vector<int> impliedCounts(const TableBlock &block, const ColumnList &columns, const TableContext &context,
                               const std::string &fault)
{
    int rises = 0, falls = 0;
    for (const CellRow &row : block.rows) {
        double previous = 0;
        for (size_t index = 0; index < columns.size() && !namesSummary(row[0]); ++index) {
            const double pay = roughValue(row[columns[index]]).value_or(0);
            rises += previous > 0 && pay > previous;
            falls += pay > 0 && pay < previous;
            previous = pay > 0 ? pay : previous;
        }
    }
    const auto countsUpTo = [&](size_t highest) {
        std::vector<int> counts;
        for (size_t index = 0; index < columns.size(); ++index)
            counts.push_back(int(falls > rises ? highest - index : highest + 1 - columns.size() + index));
        return counts;
    };
    const CellRow lowest = block.column(falls > 0 ? columns.back() : columns[0]);
    const bool startsAtOne = columns.size() == 5 && !(roughValue(std::ranges::max(lowest, {}, roughValue)) > 0);
    const size_t highest = context.reelCount() > 0 ? context.reelCount() : startsAtOne ? 5 : 0;
    const bool countsCells = std::ranges::count(context.spin.pays, RuleKind::Cluster, &Rule::kind) > 0;
    if (fault.empty() && (rises > 0) != (falls > 0) && columns.size() <= highest && !countsCells
        && block.headings[columns.back()].kind != Other)
        return countsUpTo(highest);
    std::vector<std::string> likely;
    for (const int count : countsUpTo(std::max(columns.size(), highest > 0 ? highest : columns.size() < 3 ? 3 : 5)))
        likely.push_back(std::to_string(count));
    throw TableError(block.rows[0][columns[0]],
                     fault.empty() ? tr("no heading says how many symbols each of these pays is for") : fault,
                     {{"counts", joined(likely, ",")}});
}

} // namespace

void layOutPays(TableBlock &block, TableContext &context, const SymbolNames &names)
{
    orient(block, context, [&] { return countsAreRows(block); });
    takeHeadings(block, context, names);
    std::vector<ColumnHeading> &headings = block.headings;
    // A bare "Three" could be a symbol anywhere but over pays.
    for (ColumnHeading &heading : headings)
        heading.number = heading.number ? heading.number : numberInWords(heading.cell.text);
    if (!context.options.value("counts").contains(','))
        findBets(block);
    if (std::ranges::any_of(headings, [](const ColumnHeading &each) { return each.kind == Count && each.number; }))
        return;
    if (!block.columnsOf(Bet).empty() && block.columnsOf(Pay).empty())
        chooseBet(block, context);
    const size_t last = block.width() - 1;
    const bool isUnnamed = last > 0 && block.holdsNumbers(last) && !headings[last].number && headings[last].kind <= Pay;
    const bool hasPays = last == 1 ? isUnnamed : !block.columnsOf(Pay).empty();
    for (size_t index = 0; index < last && hasPays && block.columnsOf(Pattern).empty(); ++index) {
        if ((index == 0 ? block.columnsOf(Reel).empty()
                        : headings[index].kind <= Pay && headings[index + 1].kind == Pay)
            && block.columnsOf(Count).empty() && listsCombinations(block.column(index), names)) {
            headings[index].kind = Pattern;
            headings[last].kind = last == 1 ? Pay : headings[last].kind;
            return;
        }
    }
    if (!isUnnamed)
        return;
    QSet<QString> symbols;
    size_t counted = 0, wordColumns = 0;
    for (const CellRow &row : block.rows) {
        symbols << foldedName(row[0].text);
        counted += plainWhole(row[1]) >= 1 && plainWhole(row[1]) <= limits::reels * limits::rows;
    }
    while (!block.holdsNumbers(wordColumns))
        ++wordColumns;
    if (last == 2 && symbols.size() < std::ssize(block.rows) && counted * 2 > block.rows.size() && !headings[1].number
        && headings[1].kind != Pay && headings[1].kind != Reel && context.options.value("counts").isEmpty())
        headings[1].kind = Count;
    else if (last >= 3 && wordColumns == last && !block.hasHeadings)
        std::fill_n(headings.begin(), last, ColumnHeading{.kind = Reel});
    else
        return;
    headings[last].kind = Pay;
}

std::map<int, size_t> payColumns(const TableBlock &block, size_t symbols, TableContext &context)
{
    ColumnList headed, loosely, others;
    for (size_t index = 0; index < block.width(); ++index) {
        const ColumnHeading &heading = block.headings[index];
        if (index == symbols || heading.kind > Count)
            continue;
        if (heading.number && heading.kind != None && heading.kind != Bet)
            (heading.kind == Count ? headed : loosely).push_back(index);
        else if (index > symbols && std::ranges::any_of(block.column(index), isNumeric))
            others.push_back(index);
    }
    headed = !headed.empty() ? headed : !loosely.empty() ? loosely : block.columnsOf(Pay);
    std::erase_if(others, [&](size_t index) { return std::ranges::count(headed, index) > 0; });
    const ColumnList columns =
        dataColumns(block, headed, others, [&](size_t index) { return !block.holdsNumbers(index); }, context);
    if (columns.empty())
        throw TableError(tr("the table has no column of pays"), oneOf("as", {"strips", "lines", "counts"}));

    std::vector<int> counts;
    for (const QString &count : context.options.value("counts").split(',', Qt::SkipEmptyParts))
        counts.push_back(count.toInt());
    if (!counts.empty() && counts.size() != columns.size())
        impliedCounts(block, columns, context,
                      tr("the table has %1 columns of pays, not %2").arg(columns.size(), counts.size()));
    if (counts.empty()
        && !std::ranges::all_of(columns, [&](size_t index) { return block.headings[index].number.has_value(); }))
        counts = impliedCounts(block, columns, context, {});
    std::map<int, size_t> found;
    QStringList shown;
    for (size_t index = 0; index < columns.size(); ++index) {
        const int count = counts.empty() ? *block.headings[columns[index]].number : counts[index];
        if (!found.emplace(count, columns[index]).second)
            refuseSecondTable(block.rows[0][0], block.rows[0][columns[index]],
                              tr("two columns are for the count %1, as if there were two tables").arg(count), context);
        shown << QString::number(count);
    }
    context.reading.guesses["counts"] = shown.join(',');
    return found;
}

} // namespace rw
