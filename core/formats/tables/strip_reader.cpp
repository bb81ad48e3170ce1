#include "core/formats/tables/cell_numbers.h"
#include "core/formats/tables/table_readers.h"
#include "core/machine/limits.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <set>

namespace rw {
namespace {

using enum ColumnHeading::Kind;

struct StripColumns {
    size_t symbols = 0;
    std::optional<size_t> weights;
};

/// Also as accounting formats write it.
bool isMinusOne(const SheetCell &cell)
{
    return plainWhole(cell) == -1 || (!cell.isLiteral() && (cell.text == "(1)" || cell.text == "1-"));
}

bool couldPad(const SheetCell &cell)
{
    return saysNothing(cell) || isMinusOne(cell);
}

/// The symbols of a whole strip that is written in one cell; nothing for any other cell.
QStringList listIn(const SheetCell &cell)
{
    static const QRegularExpression brackets(R"([\[\]{}"'])");
    const QChar mark = cell.text.contains(',') ? ',' : ' ';
    return cell.isLiteral() || cell.text.count(mark) < 4
               ? QStringList()
               : QString(cell.text).remove(brackets).split(mark, Qt::SkipEmptyParts);
}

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
    throw TableError(
        tr("with %1 rows and %2 columns and no headings, the reels could run either way").arg(height, width), "by",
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
    if (symbols.size() == 1 && named.size() + free.size() > 2 && std::ranges::all_of(named, holdsNumbers)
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
            reading.warnings.push_back(tr("Reel %1 has no symbol that another reel has, so it may not be a reel.").arg(reel + 1));
    }
}

} // namespace

void readStripTable(TableBlock block, TableContext &context, SymbolNames &names)
{
    orient(block, context, [&] { return stripsAreRows(block, context); });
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
