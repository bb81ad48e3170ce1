#include "core/interchange/tables/cell_numbers.h"
#include "core/interchange/tables/table_readers.h"
#include "core/machine/limits.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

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
        , m_arePadded(context.options.is("padding", "yes"))
    {
        for (const StripColumns &each : columns) {
            size_t run = 0;
            QSet<QString> latest;
            for (const SheetCell &cell : block.column(each.symbols)) {
                m_hasNames |= !couldPad(cell) && !plainWhole(cell);
                latest << cell.text;
                if (couldPad(cell) || cell.text == "0") {
                    ++run;
                    continue;
                }
                m_inside += std::exchange(latest, {});
                m_longestRun = std::max(m_longestRun, std::exchange(run, 0));
            }
            m_spareRows = std::min(m_spareRows, run);
            const SheetCell &last = block.rows.back()[each.symbols];
            m_endsInMarks &= (saysNothing(last) || last.text == "0") && !last.isBlank();
        }
    }

    Strip read(const TableBlock &block, const StripColumns &columns)
    {
        const CellRow cells = block.column(columns.symbols);
        const size_t length = lengthOf(cells);
        if (length == 0)
            throw TableError(cells[0], tr("this reel has no symbols"),
                             {skipOrKeep(block, {columns.symbols}, m_context)[0]});
        if (length > size_t(limits::stops))
            throw TableError(cells[0],
                             tr("%1 stops is over the limit of %2").arg(grouped(long(length)), grouped(limits::stops)));
        Strip strip;
        if (const SheetCell &first = cells[0]; length == 1 && !m_names.knows(first)) {
            for (const QString &name : listIn(first))
                strip.push_back(entryOf({first.row, first.column, name.trimmed()}));
            if (!strip.empty())
                return strip;
        }
        for (size_t stop = 0; stop < cells.size(); ++stop) {
            const SheetCell *weight = columns.weights ? &block.rows[stop][*columns.weights] : nullptr;
            const bool hasWeight = weight && !couldPad(*weight);
            if (stop >= length && hasWeight && plainWhole(*weight) != 0 && columns.weights == columns.symbols + 1)
                throw TableError(*weight, tr("this weight has no symbol"));
            if (stop >= length) {
                m_context.markAll({cells[stop], weight && !m_context.isMarked(*weight) ? *weight : SheetCell()},
                                  CellRole::Padding);
                continue;
            }
            strip.push_back(entryOf(cells[stop]));
            if (weight && !hasWeight && !block.isBlank(*columns.weights))
                throw TableError(*weight, tr("the weight is missing"));
            if (hasWeight)
                strip.back().weight = m_numbers.whole(*weight);
        }
        if (std::ranges::all_of(strip, [](const StripEntry &entry) { return entry.weight == 0; }))
            throw TableError(cells[0], tr("the weights are all 0, so the reel cannot stop"));
        return strip;
    }

private:
    /// Whether it holds no symbol. A dash, or a 0 among names, is one if any strip has it before its end.
    bool isEmpty(const SheetCell &cell) const
    {
        if (cell.isBlank() || cell.isLiteral() || m_names.knows(cell))
            return cell.isBlank();
        return isMinusOne(cell)
               || ((couldPad(cell) || (cell.text == "0" && m_hasNames)) && !m_inside.contains(cell.text));
    }

    /// Padding only fills the shorter strips up to the longest, and is not what the strips have inside them.
    size_t lengthOf(const CellRow &cells)
    {
        size_t length = cells.size();
        while (length > 0 && (isEmpty(cells[length - 1]) || (m_arePadded == true && saysNothing(cells[length - 1]))))
            --length;
        if (length == cells.size() || m_arePadded == true || isMinusOne(cells[length]))
            return length;
        const SheetCell &first = cells[length];
        const auto filledEnd =
            std::find_if(cells.begin() + long(length), cells.end(), std::mem_fn(&SheetCell::isBlank));
        const bool namesBlanks = !m_context.options.value("blank").isEmpty();
        const size_t whole = namesBlanks ? cells.size() : size_t(filledEnd - cells.begin());
        const bool couldBeStops = first.isBlank() ? namesBlanks : m_endsInMarks;
        if (couldBeStops && !m_arePadded && (first.isBlank() ? whole - length > m_longestRun : m_spareRows > 1))
            throw TableError(
                first,
                tr("the dashes or empty cells from here on could be blank stops, or could only fill up the strip"),
                oneOf("padding", {"no", "yes"}));
        const bool areStops = couldBeStops || m_arePadded == false;
        if (!m_arePadded && (areStops || (!first.isBlank() && first.text != "#N/A"))
            && !std::exchange(m_hasWarned, true))
            m_context.reading.warnings.push_back(
                areStops ? tr("The dashes or empty cells at the ends of strips, as in cell %1, are taken for stops.")
                               .arg(first.place())
                         : tr("The dashes or the like (%1) at the ends of the shorter strips are taken for padding, "
                              "not for blank stops.")
                               .arg(first.shown()));
        m_context.reading.guesses["padding"] = areStops ? "no" : "yes";
        return areStops ? whole : length;
    }

    StripEntry entryOf(SheetCell cell)
    {
        if (cell.isBlank() || (isMinusOne(cell) && !m_names.knows(cell))) {
            m_context.mark(cell, CellRole::Data);
            const QString name = m_context.options.value("blank");
            if (name.isEmpty())
                throw TableError(cell, tr("there is no symbol here, but the strip goes on after it"),
                                 {{"blank", "blank"}});
            return {m_names.idOf({-1, -1, name})};
        }
        if (!listIn(cell).isEmpty() && !m_names.knows(cell))
            throw TableError(cell, tr("%1 is a list or a remark, not a symbol").arg(cell.shown()));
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
    /// As the user says.
    std::optional<bool> m_arePadded;
    /// What comes before the last symbol of some strip, and the longest run of dashes or empty cells there.
    QSet<QString> m_inside;
    size_t m_longestRun = 0;
    /// The rows at the end in which no strip has a symbol, and whether the last has a dash or the like for each.
    size_t m_spareRows = SIZE_MAX;
    bool m_endsInMarks = true;
    bool m_hasNames = false;
    bool m_hasWarned = false;
};

} // namespace

void readStripTable(TableBlock &block, TableContext &context, SymbolNames &names)
{
    orient(block, context, [&] { return stripsAreRows(block, context); });
    takeHeadings(block, context, names);
    const auto firstOf = [&](ColumnHeading::Kind kind) {
        return block.columnsOf(kind).empty() ? std::nullopt : std::optional(block.columnsOf(kind)[0]);
    };
    const bool isList = listsReelByReel(block);
    // Far past the limit, it does not matter which rows are stops.
    if (!isList && block.rows.size() > 2 * size_t(limits::stops))
        throw TableError(
            block.rows[0][0],
            tr("%1 stops is over the limit of %2").arg(grouped(std::ssize(block.rows)), grouped(limits::stops)));
    if (isList && !firstOf(Index) && firstOf(Count))
        throw TableError(tr("the table gives numbers for each symbol, so it does not hold strips"), {{"as", "counts"}});
    const std::optional<size_t> index = isList                            ? firstOf(Index)
                                        : startsWithIndex(block, context) ? std::optional<size_t>(0)
                                                                          : std::nullopt;
    const std::vector<StripColumns> columns =
        isList ? std::vector<StripColumns>{{symbolColumn(block, context, names), firstOf(Weight)}}
               : stripColumns(block, index ? 1 : 0, context);
    keepStops(block, columns, index, context, names);
    std::vector<TableBlock> parts = isList ? splitByReel(block, context) : std::vector{block};
    for (size_t part = 0; part < parts.size() && index; ++part)
        followIndex(parts[part], *index, context);
    const auto isFilled = [&](const StripColumns &each) { return !block.rows.back()[each.symbols].isBlank(); };
    if (index && !block.rows.back()[*index].isBlank() && std::ranges::none_of(columns, isFilled)
        && context.options.value("blank").isEmpty() && context.options.value("padding").isEmpty())
        context.reading.warnings.push_back(
            tr("The stops are numbered up to cell %1, but the last are empty on every reel. They are "
               "left out, unless a blank symbol is named for empty cells.")
                .arg(block.rows.back()[*index].place()));
    StripReader reader(isList ? block : parts[0], columns, context, names);
    for (const TableBlock &part : parts) {
        for (const StripColumns &each : columns)
            context.reading.reels.push_back(reader.read(part, each));
    }
    const auto isWeighted = [](const StripColumns &each) { return each.weights.has_value(); };
    context.reading.guesses["weights"] = std::ranges::any_of(columns, isWeighted) ? "yes" : "no";
}

} // namespace rw
