#include "core/formats/tables/cell_numbers.h"
#include "core/formats/tables/strip_layout.h"
#include "core/formats/tables/table_readers.h"
#include "core/machine/limits.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <set>

namespace rw {
namespace {

using enum ColumnHeading::Kind;

/// The symbols of a whole strip that is written in one cell; nothing for any other cell.
QStringList listIn(const SheetCell &cell)
{
    static const QRegularExpression brackets(R"([\[\]{}"'])");
    const QChar mark = cell.text.contains(',') ? ',' : ' ';
    return cell.isLiteral() || cell.text.count(mark) < 4
               ? QStringList()
               : QString(cell.text).remove(brackets).split(mark, Qt::SkipEmptyParts);
}

class StripReader
{
public:
    StripReader(const TableBlock &block, const std::vector<StripColumns> &columns, TableContext &context,
                SymbolNames &names)
        : m_context(context)
        , m_names(names)
        , m_numbers(context, block.rows)
    {
        for (const StripColumns &each : columns) {
            bool isInside = false;
            for (auto row = block.rows.rbegin(); row != block.rows.rend(); ++row) {
                const SheetCell &cell = (*row)[each.symbols];
                m_hasNames |= !couldPad(cell) && !plainWhole(cell);
                isInside |= !couldPad(cell) && cell.text != "0";
                if (isInside)
                    m_inside << cell.text;
            }
        }
    }

    Strip read(const TableBlock &block, const StripColumns &columns)
    {
        size_t length = block.rows.size();
        while (length > 0 && isPadding(block.rows[length - 1][columns.symbols]))
            --length;
        if (length == 0)
            throw TableError(block.rows[0][columns.symbols], tr("this reel has no symbols"), "range", "FROM:TO");
        if (length > size_t(limits::stops))
            throw TableError(block.rows[0][columns.symbols],
                             tr("%1 stops is over the limit of %2").arg(grouped(long(length)), grouped(limits::stops)));
        Strip strip;
        if (const SheetCell &first = block.rows[0][columns.symbols]; length == 1 && !m_names.knows(first)) {
            for (const QString &name : listIn(first))
                strip.push_back(entryOf({first.row, first.column, name.trimmed()}));
            if (!strip.empty())
                return strip;
        }
        for (size_t stop = 0; stop < block.rows.size(); ++stop) {
            const SheetCell *weight = columns.weights ? &block.rows[stop][*columns.weights] : nullptr;
            const bool hasWeight = weight && !couldPad(*weight);
            if (stop >= length && hasWeight && plainWhole(*weight) != 0 && columns.weights == columns.symbols + 1)
                throw TableError(*weight, tr("this weight has no symbol"));
            if (stop >= length)
                continue;
            strip.push_back(entryOf(block.rows[stop][columns.symbols]));
            if (weight && !hasWeight && !block.isBlank(*columns.weights))
                throw TableError(*weight, tr("the weight is missing"));
            if (hasWeight)
                strip.back().weight = m_numbers.whole(*weight);
        }
        if (std::ranges::all_of(strip, [](const StripEntry &entry) { return entry.weight == 0; }))
            throw TableError(block.rows[0][columns.symbols], tr("the weights are all 0, so the reel cannot stop"));
        return strip;
    }

private:
    /// A dash, or a 0 among names, is a symbol if any strip has it before its end.
    bool isPadding(const SheetCell &cell) const
    {
        if (cell.isBlank() || cell.isLiteral() || m_names.knows(cell))
            return cell.isBlank();
        return isMinusOne(cell)
               || ((saysNothing(cell) || (cell.text == "0" && m_hasNames)) && !m_inside.contains(cell.text));
    }

    StripEntry entryOf(SheetCell cell)
    {
        if (isPadding(cell)) {
            cell.text = m_context.options.value("blank");
            cell.type = SheetCell::Type::Text;
            if (cell.text.isEmpty())
                throw TableError(cell, tr("there is no symbol here, but the strip goes on after it"), "blank", "NAME");
        }
        if (!listIn(cell).isEmpty() && !m_names.knows(cell))
            throw TableError(cell, tr("%1 is a list or a remark, not a symbol").arg(cell.shown()), "range", "FROM:TO");
        static const QRegularExpression weighted(R"(^(.+?) ?\* ?(\d{1,9})$)");
        if (cell.text.contains('*') && !cell.isLiteral() && !m_names.knows(cell)) {
            if (const QRegularExpressionMatch match = weighted.match(cell.text); match.hasMatch())
                return {m_names.idOf({cell.row, cell.column, match.captured(1)}), match.captured(2).toLongLong()};
        }
        return {m_names.idOf(cell)};
    }

    TableContext &m_context;
    SymbolNames &m_names;
    CellNumbers m_numbers;
    QSet<QString> m_inside;
    bool m_hasNames = false;
};

/// Drops a last row that only gives the length of each strip.
void dropLengths(TableBlock &block, const std::vector<StripColumns> &columns, TableContext &context)
{
    if (block.rows.size() > 1 && std::ranges::all_of(columns, [&](const StripColumns &each) {
            const CellRow cells = block.column(each.symbols);
            return !block.holdsNumbers(each.symbols)
                   && plainWhole(cells.back()) == std::ssize(cells) - 1 - std::ranges::count_if(cells, couldPad);
        })) {
        context.reading.notes.push_back(
            tr("The totals from cell %1 on are passed over.").arg(block.rows.back()[0].place()));
        block.rows.pop_back();
    }
}

/// Without headings, a column of something else passes for a reel, but has none of the others' symbols.
void warnOfStrangers(TableReading &reading)
{
    std::map<std::string, std::set<size_t>> reelsWith;
    for (size_t reel = 0; reel < reading.reels.size(); ++reel) {
        for (const StripEntry &entry : reading.reels[reel])
            reelsWith[entry.symbol].insert(reel);
    }
    std::set<size_t> sharing;
    for (const auto &[symbol, reels] : reelsWith) {
        if (reels.size() > 1)
            sharing.insert(reels.begin(), reels.end());
    }
    for (size_t reel = 0; reel < reading.reels.size() && sharing.size() > 2; ++reel) {
        if (!sharing.contains(reel))
            reading.warnings.push_back(
                tr("Reel %1 has no symbol that another reel has, so it may not be a reel.").arg(reel + 1));
    }
}

} // namespace

void readStripTable(TableBlock block, TableContext &context, SymbolNames &names)
{
    orientStrips(block, context);
    takeHeadings(block, context, names);
    bool isWeighted = false;
    if (listsReelByReel(block)) {
        const std::vector<size_t> weights = block.columnsOf(Weight), positions = block.columnsOf(Index);
        const StripColumns columns{symbolColumn(block, context, names),
                                   weights.empty() ? std::nullopt : std::optional(weights[0])};
        if (positions.empty() && !block.columnsOf(Count).empty())
            throw TableError(tr("the table gives numbers for each symbol, so it does not hold strips"), "as", "counts");
        isWeighted = !weights.empty();
        StripReader reader(block, {columns}, context, names);
        for (TableBlock &reel : splitByReel(block, context)) {
            if (!positions.empty())
                followIndex(reel, positions[0], context);
            context.reading.reels.push_back(reader.read(reel, columns));
        }
    } else {
        const bool hasIndex = startsWithIndex(block, context);
        const std::vector<StripColumns> columns = stripColumns(block, hasIndex ? 1 : 0, context);
        dropLengths(block, columns, context);
        if (hasIndex)
            followIndex(block, 0, context);
        StripReader reader(block, columns, context, names);
        for (const StripColumns &each : columns) {
            context.reading.reels.push_back(reader.read(block, each));
            isWeighted |= each.weights.has_value();
        }
        if (block.columnsOf(Reel).empty())
            warnOfStrangers(context.reading);
    }
    context.reading.guesses["weights"] = isWeighted ? "yes" : "no";
    warnOfUnusedColumns(block, context);
}

} // namespace rw
