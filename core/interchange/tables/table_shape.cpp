#include "core/interchange/tables/table_shape.h"

#include "core/interchange/tables/cell_numbers.h"
#include "core/machine/limits.h"

#include <algorithm>
#include <cmath>

namespace rw {
namespace {

using NumberSeries = std::vector<double>;

/// The sums of some rows, column by column.
struct RunningSums {
    NumberSeries sums;
    size_t rows = 0;

    void add(const NumberSeries &figures)
    {
        sums.resize(figures.size());
        std::ranges::transform(sums, figures, sums.begin(), std::plus());
        ++rows;
    }
    bool equal(const NumberSeries &figures) const
    {
        return std::ranges::any_of(figures, std::identity())
               && std::ranges::equal(sums, figures,
                                     [](double sum, double figure) { return std::abs(sum - figure) < 1e-6; });
    }
    /// Whether the counts are the sums on most reels, or are near them or above and dwarf the `largest` count in them.
    bool couldHaveLength(const NumberSeries &counts, double largest) const
    {
        constexpr double shortestStrip = 12;
        size_t same = 0, dwarfing = 0;
        for (size_t reel = 0; reel < sums.size(); ++reel) {
            same += counts[reel] == sums[reel];
            dwarfing += counts[reel] >= std::max({shortestStrip, 2 * largest, 0.75 * sums[reel]});
        }
        return (rows > 1 && dwarfing == counts.size())
               || (areTelling() && (equal(counts) || (rows > 2 && same * 2 > sums.size())));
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
        , m_end(block.rows.size())
    {
        for (const CellRow &row : block.rows) {
            NumberSeries &figures = m_figures.emplace_back();
            for (const size_t column : shape.sums)
                figures.push_back(roughValue(row[column]).value_or(0));
        }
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
        if (m_context.options.kind == TableKind::Counts) {
            std::vector<size_t> order(m_data.begin(), m_data.end());
            doubtSubtotals(order);
            doubtLengths(order);
            std::ranges::reverse(order);
            doubtLengths(order);
        }
        std::vector<int> numbers;
        for (const size_t index : m_doubtful)
            numbers.push_back(m_block.rowOf(m_block.rows[index][0]));
        if (!numbers.empty()) {
            const SheetCell label = labelOf(m_block.rows[*m_doubtful.begin()]);
            const Text reason =
                isGroup(m_block.rows[*m_doubtful.begin()])
                    ? tr("%1 seems to stand for several symbols; pays can name them as \"a|b\"")
                    : tr("what starts with %1 is unlike the data beside it, so it may be a total or a remark");
            throw TableError(label, reason.arg(label.shown()), skipOrKeep(numbers, m_block.isTurned, m_context));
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
    bool isSurelySymbol(size_t index) const
    {
        const CellRow &row = m_block.rows[index];
        return m_context.keeps(row) || m_names.knows(labelOf(row)) || namesSpecialSymbol(labelOf(row));
    }
    bool isGroup(const CellRow &row) const
    {
        return m_shape.namesSymbols && hasLabel(row) && namesGroup(labelOf(row)) && !m_names.knows(labelOf(row))
               && (m_context.options.kind == TableKind::Counts || m_names.knownParts(labelOf(row)).isEmpty());
    }

    void judge(const CellRow &row, size_t index)
    {
        if (m_context.keeps(row))
            return take(index, m_data);
        const RowFit fit = m_shape.fit(row, m_isApart);
        const NumberSeries &values = m_figures[index];
        const SheetCell label = labelOf(row);
        const bool differs = fit != RowFit::Fits, isNamed = isSummary(row, differs);
        const bool isAtEdge = index >= m_end || m_all.rows == 0, isSum = m_all.equal(values) || m_group.equal(values);
        const bool couldBeSum = index + 1 == m_end && m_all.equal(values) && !isSurelySymbol(index);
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
            const bool isRemark =
                std::ranges::any_of(row, readsAsProse) || headingOf(label).kind == ColumnHeading::Index;
            m_context.markAll(row, isRemark ? CellRole::Remark : CellRole::Unlike);
        } else if (isSuspect
                   && ((m_isApart && (fit != RowFit::Doubtful || continuesAside)) || m_isClosed
                       || (differs ? fit == RowFit::Foreign && isAtEdge : m_all.areBeyondChance()))) {
            m_context.markAll(row, CellRole::Unlike);
            m_followsAside = m_all.rows > 0;
        } else if (isSuspect || isNamed || ((isAward || isGroup(row)) && !m_isClosed)) {
            m_doubtful.insert(index);
        } else {
            take(index, m_followsAside ? m_afterAside : m_data);
        }
    }

    /// Doubts each row of counts that adds up some of those right above it.
    void doubtSubtotals(const std::vector<size_t> &order)
    {
        constexpr size_t longestGroup = 20;
        for (size_t at = 0; at < order.size(); ++at) {
            RunningSums group;
            while (group.rows < std::min(at, longestGroup)) {
                group.add(m_figures[order[at - 1 - group.rows]]);
                if (group.areBeyondChance() && group.equal(m_figures[order[at]]) && !isSurelySymbol(order[at]))
                    m_doubtful.insert(order[at]);
            }
        }
    }

    /// Doubts the last rows of counts if they are sized like the length of a strip, be that the sum or only an aim.
    void doubtLengths(const std::vector<size_t> &order)
    {
        RunningSums before;
        double largest = 0;
        std::vector<size_t> last;
        for (const size_t index : order) {
            last.push_back(index);
            if (before.couldHaveLength(m_figures[index], largest) && !isSurelySymbol(index))
                continue;
            for (const size_t each : std::exchange(last, {})) {
                before.add(m_figures[each]);
                if (!namesSpecialSymbol(labelOf(m_block.rows[each])))
                    largest = std::max(largest, std::ranges::max(m_figures[each]));
            }
        }
        if (last.size() < before.rows)
            m_doubtful.insert(last.begin(), last.end());
    }

    void take(size_t index, std::set<size_t> &rows)
    {
        rows.insert(index);
        m_isApart &= m_followsAside;
        m_all.add(m_figures[index]);
        m_group.add(m_figures[index]);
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
        const bool isGrand = m_all.equal(m_figures[index]) && !label.contains(' ') && !label.startsWith("sub");
        m_isClosed = isSum ? isGrand : m_isClosed || (m_isApart && m_context.options.kind != TableKind::Strips);
        m_followsAside = m_all.rows > 0;
        m_group = {};
    }

    const TableBlock &m_block;
    const RowShape &m_shape;
    TableContext &m_context;
    const SymbolNames &m_names;
    /// Of each row, in the columns that a total would add up.
    std::vector<NumberSeries> m_figures;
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
