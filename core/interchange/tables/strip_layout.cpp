// Which columns of a table of strips are reels, and which their weights.

#include "core/interchange/tables/cell_numbers.h"
#include "core/interchange/tables/table_readers.h"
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

/// Whether the column has none of the symbols that two others share.
bool isStranger(const TableBlock &block, const ColumnList &columns, size_t column)
{
    QHash<QString, size_t> firstIn;
    std::set<size_t> sharing;
    for (const size_t index : columns) {
        for (const CellRow &row : block.rows) {
            const QString name = foldedName(row[index].text);
            if (!couldPad(row[index]) && firstIn.insert(name, firstIn.value(name, index)).value() != index)
                sharing.insert({index, firstIn[name]});
        }
    }
    return sharing.size() > 1 && !sharing.contains(column) && block.rows.size() > 2;
}

/// For a table whose headings, if it has any, do not name the reels: whether every other column has weights.
bool alternatesWithWeights(const TableBlock &block, const ColumnList &columns, const TableContext &context)
{
    ColumnList numeric;
    bool alternates = columns.size() % 2 == 0;
    for (size_t index = 0; index < columns.size(); ++index) {
        // "7" and "10" are also names.
        const bool isNumbers = block.holdsNumbers(columns[index])
                               && std::ranges::none_of(block.column(columns[index]), [](const SheetCell &cell) {
                                      return !couldPad(cell) && !plainWhole(cell) && !namesSummary(cell);
                                  });
        if (isNumbers)
            numeric.push_back(columns[index]);
        alternates &= isNumbers == (index % 2 == 1);
    }
    const std::optional<bool> given = context.options.is("weights", "yes");
    if (!given && !alternates && !numeric.empty() && numeric.size() < columns.size())
        throw TableError(
            block.rows[0][numeric[0]],
            tr("there are only numbers from here on, beside reels with names; they could be codes or weights"),
            {{"weights", "yes"}, {"weights", "no"}, skipOrKeep(block, {numeric[0]}, context)[0]});
    if (given == true && columns.size() % 2 == 1)
        throw TableError(tr("%1 columns do not make pairs of symbols and weights").arg(columns.size()),
                         oneOf("index", {"yes", "no"}));
    return given.value_or(alternates);
}

void attachWeights(const TableBlock &block, std::vector<StripColumns> &columns)
{
    const ColumnList weights = block.columnsOf(Weight);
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
                             {{"weights", "no"}});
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
    return saysNothing(cell) || isMinusOne(cell) || (cell.text == "#N/A" && !cell.isLiteral());
}

bool stripsAreRows(const TableBlock &block, const TableContext &context)
{
    const bool across = hasReelHeadings(block, false), down = hasReelHeadings(block, true);
    if (across != down)
        return down;
    if (context.reading.sheet.holdsLists)
        return true;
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
    throw TableError(tr("with %1 × %2 cells and no headings, the reels could run either way").arg(height, width),
                     oneOf("by", {"columns", "rows"}));
}

std::vector<StripColumns> stripColumns(const TableBlock &block, size_t first, TableContext &context)
{
    ColumnList named, free;
    for (size_t index = first; index < block.width(); ++index) {
        const ColumnHeading::Kind kind = block.headings[index].kind;
        if (kind == Reel || kind == Name || (kind == SymbolCode && block.columnsOf(Name).empty()))
            named.push_back(index);
        else if (kind <= Count || (index == 0 && context.options.is("index", "no") == true))
            free.push_back(index);
    }
    const ColumnList symbols = block.columnsOf(Name);
    const auto holdsNumbers = [&](size_t index) { return index == symbols[0] || block.holdsNumbers(index); };
    const auto isNumbered = [&](size_t index) { return block.headings[index].number.has_value(); };
    const auto isFigure = [&](size_t index) {
        const bool isUnknown = block.headings[index].kind == Other || block.headings[index].kind == Pay;
        return index != symbols[0] && block.holdsNumbers(index)
               && (named.size() + free.size() > 2 || isNumbered(index)
                   || (isUnknown && first == 0 && context.options.value("weights").isEmpty()));
    };
    if (symbols.size() == 1 && std::ranges::all_of(named, holdsNumbers)
        && (std::ranges::any_of(named, isFigure) || std::ranges::any_of(free, isFigure)))
        throw TableError(tr("the table gives numbers for each symbol, so it does not hold strips"),
                         {{"as", "pays"}, {"as", "counts"}, {"weights", "yes"}});
    if (std::ranges::any_of(named, isNumbered))
        std::erase_if(named, [&](size_t index) { return !isNumbered(index) && block.headings[index].kind != Reel; });
    if (named.size() + free.size() > 4 * size_t(limits::reels))
        inReelOrder(block.headings, named.empty() ? free : named, context);

    // The column of each reel's weights, where no heading names it.
    std::map<size_t, size_t> weights;
    if (named.empty() && alternatesWithWeights(block, free, context)) {
        for (size_t index = 0; index < free.size(); index += 2)
            weights[free[index]] = free[index + 1];
    }
    for (const size_t index : named) {
        if (std::ranges::count(free, index + 1) > 0 && block.holdsNumbers(index + 1)
            && context.options.is("weights", "yes")
                   .value_or(!block.holdsNumbers(index) && block.headings[index + 1].kind != Other
                             && block.headings[index + 1].kind != Pay && free.size() >= named.size()))
            weights[index] = index + 1;
    }
    for (const auto &pair : weights)
        std::erase(free, pair.second);
    ColumnList all = named;
    all.insert(all.end(), free.begin(), free.end());
    const auto differs = [&](size_t index) { return isStranger(block, all, index); };
    std::vector<StripColumns> columns;
    for (const size_t index : inReelOrder(block.headings, dataColumns(block, named, free, differs, context), context))
        columns.push_back({index, weights.contains(index) ? std::optional(weights[index]) : std::nullopt});
    if (context.options.is("weights", "no") != true)
        attachWeights(block, columns);
    if (columns.size() > size_t(limits::reels))
        throw TableError(tr("%1 reels is over the limit of %2").arg(columns.size(), limits::reels));
    return columns;
}

} // namespace rw
