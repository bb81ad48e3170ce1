#include "core/formats/tables/strip_layout.h"

#include "core/formats/tables/cell_numbers.h"
#include "core/machine/limits.h"

#include <algorithm>

namespace rw {
namespace {

using enum ColumnHeading::Kind;

/// Whether some row goes on after padding, as no strip would.
bool hasHoles(const std::vector<CellRow> &rows)
{
    return std::ranges::any_of(rows, [](const CellRow &row) {
        return !std::all_of(std::find_if(row.begin() + 1, row.end(), couldPad), row.end(), couldPad);
    });
}

bool stripsAreRows(const TableBlock &block, const TableContext &context)
{
    const bool across = hasReelHeadings(block, false), down = hasReelHeadings(block, true);
    if (across != down)
        return down;
    const size_t height = block.rows.size(), width = block.width(), most = limits::reels;
    if (std::ranges::count_if(block.rows[0], [](const SheetCell &cell) { return headingOf(cell).isCertain; }) > 1)
        return false;
    if (isBareReel(block.rows[0][0]))
        return height <= most + 1 && width > height;
    if (height > most + 1 || width > most + 1 || width == 1 || context.options.is("weights", "yes") == true)
        return width > height;
    TableBlock turned = block;
    turned.transpose();
    if (hasHoles(block.rows) != hasHoles(turned.rows))
        return hasHoles(turned.rows);
    if ((context.reelCount() == height) != (context.reelCount() == width) && width > height)
        return context.reelCount() == height;
    if (height > width || headingOf(block.rows[0][0]).isCertain
        || (height > 2 && countsUp(block.column(0)) && !block.holdsNumbers(1)))
        return false;
    if (width >= 8 && height <= 6)
        return true;
    throw TableError(tr("with %1 × %2 cells and no headings, the reels could run either way").arg(height, width), "by",
                     "columns|rows");
}

/// For a table whose headings, if it has any, do not name the reels.
std::vector<StripColumns> columnsByContents(const TableBlock &block, const std::vector<size_t> &free,
                                            TableContext &context)
{
    std::vector<size_t> numeric;
    bool alternates = free.size() % 2 == 0;
    for (size_t index = 0; index < free.size(); ++index) {
        const CellRow cells = block.column(free[index]);
        // "7" and "10" are also names.
        const bool isNumbers = block.holdsNumbers(free[index]) && std::ranges::all_of(cells, [](const SheetCell &cell) {
                                   return !cell.text.contains('x', Qt::CaseInsensitive);
                               });
        if (isNumbers)
            numeric.push_back(free[index]);
        alternates &= isNumbers == (index % 2 == 1);
    }
    const std::optional<bool> given = context.options.is("weights", "yes");
    if (!given && !alternates && !numeric.empty() && numeric.size() < free.size())
        throw TableError(
            block.rows[0][numeric[0]],
            tr("there are only numbers from here on, beside reels with names; they could be codes or weights"),
            "weights", "yes|no");
    const bool weighted = given.value_or(alternates);
    if (weighted && free.size() % 2 == 1)
        throw TableError(tr("%1 columns do not make pairs of symbols and weights").arg(free.size()), "index", "yes|no");
    std::vector<StripColumns> columns;
    for (size_t index = 0; index < free.size(); index += weighted ? 2 : 1)
        columns.push_back({free[index], weighted ? std::optional(free[index + 1]) : std::nullopt});
    return columns;
}

void attachWeights(const TableBlock &block, std::vector<StripColumns> &columns)
{
    const std::vector<size_t> weights = block.columnsOf(Weight);
    // One list of symbols may serve every reel.
    if (columns.size() == 1 && !weights.empty())
        columns.resize(weights.size(), StripColumns(columns[0]));
    for (size_t index = 0; index < weights.size(); ++index) {
        const ColumnHeading &heading = block.headings[weights[index]];
        auto owner = std::ranges::find_if(columns, [&](const StripColumns &each) {
            return heading.number && !each.weights && block.headings[each.symbols].number == heading.number;
        });
        if (owner == columns.end() && weights.size() == columns.size())
            owner = columns.begin() + long(index);
        if (owner == columns.end())
            owner = std::ranges::find(columns, weights[index] - 1, &StripColumns::symbols);
        const bool mayServeAll = weights.size() == 1 && !heading.number && columns.size() > 1
                                 && (owner == columns.end() || owner + 1 == columns.end());
        if (owner == columns.end() || owner->weights || mayServeAll)
            throw TableError(heading.cell,
                             tr("it is not clear which reel these weights are for; give the heading the reel's number, "
                                "or leave them out"),
                             "weights", "no");
        owner->weights = weights[index];
    }
}

} // namespace

bool isMinusOne(const SheetCell &cell)
{
    return plainWhole(cell) == -1 || (!cell.isLiteral() && (cell.text == "(1)" || cell.text == "1-"));
}

bool couldPad(const SheetCell &cell)
{
    return saysNothing(cell) || isMinusOne(cell);
}

void orientStrips(TableBlock &block, TableContext &context)
{
    orient(block, context, [&] { return stripsAreRows(block, context); });
    takeReelCorner(block);
}

std::vector<StripColumns> stripColumns(const TableBlock &block, size_t first, TableContext &context)
{
    std::vector<size_t> named, free;
    for (size_t index = first; index < block.width(); ++index) {
        const ColumnHeading::Kind kind = block.headings[index].kind;
        if (kind == Reel || kind == Name || (kind == Code && block.columnsOf(Name).empty())
            || (index == 0 && context.options.is("index", "no") == true))
            named.push_back(index);
        else if (kind <= Count)
            free.push_back(index);
    }
    const std::vector<size_t> symbols = block.columnsOf(Name);
    const auto holdsNumbers = [&](size_t index) { return index == symbols[0] || block.holdsNumbers(index); };
    const bool hasCounts = std::ranges::any_of(block.columnsOf(Count),
                                               [&](size_t index) { return block.headings[index].number.has_value(); });
    if (symbols.size() == 1 && (hasCounts || named.size() + free.size() > 2) && std::ranges::all_of(named, holdsNumbers)
        && std::ranges::all_of(free, holdsNumbers))
        throw TableError(tr("the table gives numbers for each symbol, so it does not hold strips"), "as",
                         "pays|counts");

    std::vector<StripColumns> columns;
    if (block.columnsOf(Reel).empty() && symbols.empty()) {
        free.insert(free.begin(), named.begin(), named.end());
        columns = columnsByContents(block, free, context);
    } else {
        for (const size_t index : named) {
            // Such as a blank heading under a merged one, or "Count".
            const bool hasWeights =
                std::ranges::count(free, index + 1) > 0 && block.holdsNumbers(index + 1)
                && context.options.is("weights", "yes")
                       .value_or(!block.holdsNumbers(index) && block.headings[index + 1].kind != Other
                                 && free.size() >= named.size());
            columns.push_back({index, hasWeights ? std::optional(index + 1) : std::nullopt});
        }
        for (const size_t index : named.empty() ? named : free) {
            const CellRow cells = block.column(index);
            const bool adjoins = std::abs(cells[0].column + cells[0].row - block.rows[0][named.back()].column
                                          - block.rows[0][named.back()].row)
                                 == 1;
            if (block.headings[index].kind == None && index > named.back() && adjoins && !columns.back().weights)
                throw TableError(*std::ranges::find_if_not(cells, &SheetCell::isBlank),
                                 tr("this is beside the last reel, but has no heading"), "range", "FROM:TO");
        }
    }
    std::vector<ColumnHeading> headings;
    for (const StripColumns &each : columns)
        headings.push_back(block.headings[each.symbols]);
    std::vector<StripColumns> ordered;
    for (const size_t index : reelOrder(headings))
        ordered.push_back(columns[index]);
    if (context.options.is("weights", "no") != true)
        attachWeights(block, ordered);
    if (ordered.size() > size_t(limits::reels))
        throw TableError(tr("%1 reels is over the limit of %2").arg(ordered.size(), limits::reels));
    return ordered;
}

} // namespace rw
