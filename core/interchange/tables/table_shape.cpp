#include "core/interchange/tables/table_shape.h"

#include "core/interchange/tables/cell_numbers.h"
#include "core/machine/limits.h"

#include <algorithm>
#include <cmath>

namespace rw {
namespace {

using enum ColumnHeading::Kind;

/// The sums of some rows, column by column.
struct RunningSums {
    std::vector<double> sums;
    size_t rows = 0;

    void add(const CellRow &cells)
    {
        sums.resize(cells.size());
        for (size_t index = 0; index < cells.size(); ++index)
            sums[index] += roughValue(cells[index]).value_or(0);
        ++rows;
    }
    bool equal(const CellRow &cells) const
    {
        return filledCount(cells) > 0 && std::ranges::equal(sums, cells, [](double sum, const SheetCell &cell) {
                   return std::abs(sum - roughValue(cell).value_or(0)) < 1e-6;
               });
    }
    /// Among a few small numbers, one is often the sum of the others by chance.
    bool areTelling() const { return rows > 1 && rows * sums.size() > 3 && (rows > 2 || vary()); }
    /// Blanks that fill half of each reel are such a sum too, but the same one on every reel.
    bool areBeyondChance() const { return rows > 2 && vary(); }
    bool vary() const { return std::ranges::min(sums) < std::ranges::max(sums); }
};

/// Judges the rows of a block from the top down.
class RowJudge
{
public:
    RowJudge(const TableBlock &block, const RowShape &shape, TableContext &context, const SymbolNames &names)
        : m_block(block)
        , m_shape(shape)
        , m_context(context)
        , m_names(names)
        , m_kept(rangesIn(context.options.value("keep")))
        , m_end(block.rows.size())
    {
        while (m_end > 0
               && (shape.fit(block.rows[m_end - 1], false) != RowFit::Fits || isSummary(block.rows[m_end - 1], false)))
            --m_end;
    }

    std::vector<CellRow> dataRows()
    {
        for (size_t index = 0; index < m_block.rows.size(); ++index) {
            m_isApart |= m_all.rows > 0 && !gapsBefore(m_block, index, m_context).empty();
            judge(m_block.rows[index], index);
        }
        for (const size_t index : m_afterAside) {
            if (m_isClosed)
                m_context.markAll(m_block.rows[index], CellRole::Unlike);
            else
                m_doubtful.insert(index);
        }
        doubtTotalOnTop();
        std::vector<int> numbers;
        for (const size_t index : m_doubtful)
            numbers.push_back(m_block.rowOf(m_block.rows[index][0]));
        if (!numbers.empty()) {
            const SheetCell label = labelOf(m_block.rows[*m_doubtful.begin()]);
            throw TableError(label,
                             tr("what starts with %1 is unlike the data beside it, so it may be a total or a remark")
                                 .arg(label.shown()),
                             skipOrKeep(numbers, m_block.isTurned, m_context));
        }
        std::vector<CellRow> rows;
        for (const size_t index : m_data)
            rows.push_back(m_block.rows[index]);
        return rows;
    }

private:
    bool hasLabel(const CellRow &row) const { return m_shape.label && !row[*m_shape.label].isBlank(); }
    SheetCell labelOf(const CellRow &row) const { return hasLabel(row) ? row[*m_shape.label] : firstFilled(row); }
    /// Words outside the column of labels may be a remark on a row of data.
    bool isSummary(const CellRow &row, bool differs) const
    {
        return (differs || hasLabel(row)) && !plainWhole(labelOf(row)) && namesSummary(labelOf(row))
               && !m_names.knows(labelOf(row));
    }

    void judge(const CellRow &row, size_t index)
    {
        if (covers(m_kept, row))
            return take(row, index, m_data);
        const RowFit fit = m_shape.fit(row, m_isApart);
        const CellRow values = cellsOf(row, m_shape.sums);
        const SheetCell label = labelOf(row);
        const bool differs = fit != RowFit::Fits, isNamed = isSummary(row, differs);
        const bool isAtEdge = index >= m_end || m_all.rows == 0, isSum = m_all.equal(values) || m_group.equal(values);
        const bool couldBeSum =
            index + 1 == m_end && m_all.equal(values) && !m_names.knows(label) && !namesSpecialSymbol(label);
        const bool isTotal = isNamed ? differs || isSum || isAtEdge || m_isApart : differs && isSum && !hasLabel(row);
        const bool isAward =
            m_context.options.kind == TableKind::Pays && hasLabel(row) && namesAward(label) && !m_names.knows(label);
        const bool continuesAside = m_followsAside && gapsBefore(m_block, index, m_context).empty()
                                    && m_context.isMarked(firstFilled(m_block.rows[index - 1]));
        const bool isSuspect = differs || (couldBeSum && m_all.areTelling());
        if (isTotal) {
            passOverTotal(index, isSum);
        } else if (fit == RowFit::Empty && m_context.options.kind == TableKind::Strips) {
            m_data.insert(index);
        } else if (fit == RowFit::Empty) {
            const bool isRemark = std::ranges::any_of(row, readsAsProse) || headingOf(label).kind == Index;
            m_context.markAll(row, isRemark ? CellRole::Remark : CellRole::Unlike);
        } else if (isSuspect
                   && ((m_isApart && (fit != RowFit::Doubtful || continuesAside)) || m_isClosed
                       || (differs ? fit == RowFit::Foreign && isAtEdge : m_all.areBeyondChance()))) {
            m_context.markAll(row, CellRole::Unlike);
            m_followsAside = m_all.rows > 0;
        } else if (isSuspect || isNamed || (isAward && !m_isClosed)) {
            m_doubtful.insert(index);
        } else {
            take(row, index, m_followsAside ? m_afterAside : m_data);
        }
    }

    /// Only the rows below it can show that the first row of counts is their sum.
    void doubtTotalOnTop()
    {
        if (m_context.options.kind != TableKind::Counts || m_data.empty())
            return;
        RunningSums below;
        for (auto index = std::next(m_data.begin()); index != m_data.end(); ++index)
            below.add(cellsOf(m_block.rows[*index], m_shape.sums));
        const CellRow &top = m_block.rows[*m_data.begin()];
        if (below.areTelling() && below.equal(cellsOf(top, m_shape.sums)) && !covers(m_kept, top)
            && !m_names.knows(labelOf(top)) && !namesSpecialSymbol(labelOf(top)))
            m_doubtful.insert(*m_data.begin());
    }

    void take(const CellRow &row, size_t index, std::set<size_t> &rows)
    {
        rows.insert(index);
        m_isApart &= m_followsAside;
        m_all.add(cellsOf(row, m_shape.sums));
        m_group.add(cellsOf(row, m_shape.sums));
    }

    void passOverTotal(size_t index, bool isSum)
    {
        const CellRow &row = m_block.rows[index];
        m_context.markAll(row, CellRole::Total);
        // A summary that stands apart takes in the rows of its own shape right above it.
        while (m_isApart && gapsBefore(m_block, index, m_context).empty()
               && std::ranges::equal(row, m_block.rows[--index], {}, &SheetCell::isBlank, &SheetCell::isBlank)
               && m_doubtful.erase(index) > 0)
            m_context.markAll(m_block.rows[index], CellRole::Unlike);
        // What a total adds up is data.
        if (isSum)
            m_data.merge(m_afterAside);
        const QString label = labelOf(row).text.toLower();
        const bool isGrand =
            m_all.equal(cellsOf(row, m_shape.sums)) && !label.contains(' ') && !label.startsWith("sub");
        m_isClosed = isSum ? isGrand : m_isClosed || (m_isApart && m_context.options.kind != TableKind::Strips);
        m_followsAside = m_all.rows > 0;
        m_group = {};
    }

    const TableBlock &m_block;
    const RowShape &m_shape;
    TableContext &m_context;
    const SymbolNames &m_names;
    const std::vector<CellRange> m_kept;
    /// No row from here on looks like data.
    size_t m_end;
    std::set<size_t> m_data;
    std::set<size_t> m_doubtful;
    /// Rows that look like data, but come after a total or a summary.
    std::set<size_t> m_afterAside;
    /// Of the rows that look like data: all so far, and those since the last total.
    RunningSums m_all;
    RunningSums m_group;
    bool m_isApart = false;
    bool m_followsAside = false;
    /// Whether a total of all the rows, or a summary after a blank row, has ended the table.
    bool m_isClosed = false;
};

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
            && !covers(rangesIn(context.options.value("keep")), block.column(columns[at])))
            odd.push_back(columns[at]);
    }
    if (!odd.empty())
        throw TableError(block.rows[0][odd[0]], tr("no heading says that the numbers from here on are for a reel"),
                         skipOrKeep(block, odd, context));
}

} // namespace

void keepDataRows(TableBlock &block, const RowShape &shape, TableContext &context, const SymbolNames &names)
{
    const auto repeats = [](const SheetCell &cell, const ColumnHeading &heading) {
        return cell.text == heading.cell.text;
    };
    for (const CellRow &row : block.rows) {
        if (block.hasHeadings && std::ranges::equal(row, block.headings, repeats))
            refuseSecondTable(block.headings[0].cell, row[0], tr("another table starts here"), context);
    }
    block.rows = RowJudge(block, shape, context, names).dataRows();
    if (block.rows.empty())
        throw TableError(tr("the table has no row of data"));
}

ColumnList dataColumns(const TableBlock &block, ColumnList headed, const ColumnList &others,
                       const std::function<bool(size_t)> &differs, TableContext &context)
{
    const std::vector<CellRange> kept = rangesIn(context.options.value("keep"));
    const bool hasHeaded = !headed.empty();
    size_t sinceGap = 0;
    for (const size_t index : others) {
        const CellRow cells = block.column(index);
        const ColumnHeading &heading = block.headings[index];
        const bool isKept = covers(kept, cells),
                   isApart = !headed.empty() && block.columnOf(index) > block.columnOf(headed.back()) + 1;
        const bool adjoins =
            std::ranges::count(headed, index - 1) > 0 && block.columnOf(index) == block.columnOf(index - 1) + 1;
        if (!isKept && hasHeaded && !differs(index))
            requireUsable(heading.cell);
        if (!isKept && (hasHeaded ? heading.kind == None && adjoins && !differs(index) : !isApart && differs(index)))
            throw TableError(
                firstFilled(cells),
                hasHeaded ? tr("this is beside the data and looks like it, but has no heading")
                          : tr("the cells from here on are unlike those beside them, so they may be totals or remarks"),
                skipOrKeep(block, {index}, context));
        if (!isKept && (hasHeaded || differs(index)))
            continue;
        if (!isKept && isApart && !block.isTurned && sinceGap > 2 && others.back() >= index + 2)
            refuseSecondTable(block.rows[0][0], cells[0], tr("another table starts here"), context);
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

std::vector<int> gapsBefore(const TableBlock &block, size_t row, const TableContext &context)
{
    std::vector<int> gaps;
    const int last = block.rowOf(block.rows[row][0]);
    // A row that is missing because it was passed over is no gap.
    for (int number = row == 0 ? last : std::max(block.rowOf(block.rows[row - 1][0]) + 1, last - 100); number < last;
         ++number) {
        if (std::ranges::none_of(block.blankRow(number), [&](const SheetCell &cell) { return context.isMarked(cell); }))
            gaps.push_back(number);
    }
    return gaps;
}

std::vector<CellRange> rangesIn(const QString &list)
{
    std::vector<CellRange> ranges;
    std::ranges::transform(list.split(',', Qt::SkipEmptyParts), std::back_inserter(ranges), CellRange::parse);
    return ranges;
}

bool covers(const std::vector<CellRange> &ranges, const CellRow &cells)
{
    return std::ranges::any_of(
        ranges, [&](const CellRange &range) { return range.contains(cells[0]) && range.contains(cells.back()); });
}

Remedies skipOrKeep(const std::vector<int> &numbers, bool areColumns, const TableContext &context)
{
    std::vector<std::string> spans;
    const auto corner = [&](int number) { return areColumns ? SheetCell{-1, number} : SheetCell{number, -1}; };
    for (size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1)
            ++last;
        spans.push_back(CellRange{corner(numbers[first]), corner(numbers[last])}.text());
    }
    Remedies remedies;
    for (const char *key : {"skip", "keep"}) {
        const std::string given = context.options.value(key).toStdString();
        remedies.push_back({key, given + (given.empty() ? "" : ",") + joined(spans, ",")});
    }
    return remedies;
}

Remedies skipOrKeep(const TableBlock &block, const ColumnList &columns, const TableContext &context)
{
    std::vector<int> numbers;
    for (const size_t index : columns)
        numbers.push_back(block.columnOf(index));
    return skipOrKeep(numbers, !block.isTurned, context);
}

} // namespace rw
