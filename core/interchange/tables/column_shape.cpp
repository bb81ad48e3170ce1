// Which columns of a block are data, and what becomes of the others.

#include "core/interchange/tables/cell_numbers.h"
#include "core/interchange/tables/table_shape.h"
#include "core/machine/limits.h"

#include <algorithm>

namespace rw {
namespace {

using enum ColumnHeading::Kind;

/// Numbers do not show what they are, so columns of them are reels only if their headings make one series.
void requireSeries(const TableBlock &block, const ColumnList &columns, const TableContext &context)
{
    QStringList names;
    for (const size_t index : columns)
        names << seriesName(block.headings[index].cell);
    const QString usual = std::ranges::max(names, {}, [&](const QString &name) { return names.count(name); });
    ColumnList odd;
    for (size_t at = 0; at < columns.size(); ++at) {
        if (names[qsizetype(at)] != usual && block.holdsNumbers(columns[at])
            && !context.keeps(block.column(columns[at])))
            odd.push_back(columns[at]);
    }
    if (!odd.empty())
        throw TableError(block.rows[0][odd[0]], tr("no heading says that the numbers from here on are for a reel"),
                         skipOrKeep(block, odd, context));
}

/// Whether its heading could be that of one more reel or count: "Rel 3" after "Reel 2", or "Top reel".
bool extendsSeries(const TableBlock &block, const ColumnList &headed, const ColumnHeading &heading)
{
    const auto has = [&](int number) {
        return std::ranges::any_of(headed, [&](size_t index) { return block.headings[index].number == number; });
    };
    if (heading.number)
        return !has(*heading.number) && (has(*heading.number - 1) || has(*heading.number + 1) || *heading.number == 1);
    const ColumnHeading &first = block.headings[headed[0]];
    return first.kind == Reel && seriesName(first.cell).size() > 1
           && seriesName(heading.cell).endsWith(seriesName(first.cell));
}

} // namespace

ColumnList dataColumns(const TableBlock &block, ColumnList headed, const ColumnList &others, TableContext &context,
                       const ColumnTest &differs, const ColumnTest &resembles)
{
    const bool hasHeaded = !headed.empty();
    const auto touches = [&](size_t index, int side) {
        return std::ranges::any_of(headed,
                                   [&](size_t each) { return block.columnOf(each) == block.columnOf(index) + side; });
    };
    size_t sinceGap = 0;
    for (const size_t index : others) {
        const CellRow cells = block.column(index);
        const ColumnHeading &heading = block.headings[index];
        const bool isApart = !headed.empty() && block.columnOf(index) > block.columnOf(headed.back()) + 1;
        const auto ask = [&](const std::string &reason) {
            throw TableError(firstFilled(cells), reason, skipOrKeep(block, {index}, context));
        };
        const bool isKept = context.keeps(cells);
        if (!isKept && differs(index)) {
            if (!hasHeaded && !isApart)
                ask(tr("the cells from here on are unlike those beside them, so they may be totals or remarks"));
            continue;
        }
        if (!isKept && hasHeaded) {
            requireUsable(heading.cell);
            if (heading.kind == None && touches(index, -1))
                ask(tr("this is beside the data and looks like it, but has no heading"));
            if ((heading.kind == Other || heading.kind == Pay) && !namesSummary(heading.cell)
                && (touches(index, -1) || touches(index, 1))
                && (extendsSeries(block, headed, heading) || (resembles && resembles(index))))
                ask(tr("this is beside the data and looks like it, but its heading %1 is not understood")
                        .arg(heading.cell.shown()));
            continue;
        }
        if (!isKept && isApart && !block.isTurned && sinceGap > 2 && others.back() >= index + 2) {
            refuseSecondTable(block.rows[0][0], cells[0], tr("another table starts here"), context);
        }
        sinceGap = isApart ? 1 : sinceGap + 1;
        headed.insert(std::ranges::upper_bound(headed, index), index);
    }
    if (!hasHeaded && context.options.kind != TableKind::Pays && !headed.empty() && headed.size() <= limits::reels)
        requireSeries(block, headed, context);
    return headed;
}

void passOverUnreadColumns(const TableBlock &block, TableContext &context)
{
    for (size_t index = 0; index < block.width(); ++index) {
        CellRow cells = block.column(index);
        const ColumnHeading::Kind kind = block.headings[index].kind;
        if (filledCount(cells) == 0
            || std::ranges::any_of(cells, [&](const SheetCell &cell) { return context.isMarked(cell); }))
            continue;
        const bool isUnderstood =
            kind == Bet || (kind >= Reel && kind <= RuleWord && kind != Weight && kind != Pattern);
        cells.push_back(block.headings[index].cell);
        context.markAll(cells, firstFilled(cells).isHidden ? CellRole::Hidden
                               : kind == Total             ? CellRole::Total
                               : isUnderstood              ? CellRole::Unneeded
                                                           : CellRole::Unused);
    }
}

} // namespace rw
