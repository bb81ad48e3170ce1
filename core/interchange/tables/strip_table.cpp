#include "core/interchange/tables/strip_table.h"

#include "core/base/fault.h"
#include "core/interchange/tables/csv.h"

#include <QRegularExpression>
#include <QStringList>

namespace rw {
namespace {

QString cellText(const StripEntry &entry)
{
    static const QRegularExpression formula(R"(^\s*[-=+@'])"), special(R"([\t\r\n",;])");
    QString text =
        QString::fromStdString(entry.symbol) + (entry.weight == 1 ? QString() : '*' + QString::number(entry.weight));
    if (text.contains(formula))
        text.prepend('\'');
    return text.contains(special) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

std::optional<std::string> symbolNamed(const QString &name, const SpinDesign &spin, const Theme &theme)
{
    if (spin.findSymbol(name.toStdString()))
        return name.toStdString();
    for (const bool byDisplayName : {false, true}) {
        for (const Symbol &symbol : spin.symbols) {
            if (name.compare(QString::fromStdString(byDisplayName ? theme.symbolName(symbol.id) : symbol.id),
                             Qt::CaseInsensitive)
                == 0)
                return symbol.id;
        }
    }
    return std::nullopt;
}

std::optional<StripEntry> entryOf(const QString &text, const SpinDesign &spin, const Theme &theme)
{
    static const QRegularExpression weighted(R"(^(.*?)\s*[*×]\s*(\d{1,10})$)");
    if (const std::optional<std::string> id = symbolNamed(text, spin, theme))
        return StripEntry{*id};
    const QRegularExpressionMatch match = weighted.match(text);
    const std::optional<std::string> id = match.hasMatch() ? symbolNamed(match.captured(1), spin, theme) : std::nullopt;
    return id ? std::optional(StripEntry{*id, match.captured(2).toLongLong()}) : std::nullopt;
}

} // namespace

std::string stripsToTable(const std::vector<Strip> &strips)
{
    QString table;
    for (size_t stop = 0; std::ranges::any_of(strips, [&](const Strip &strip) { return stop < strip.size(); });
         ++stop) {
        QStringList cells;
        for (const Strip &strip : strips)
            cells << (stop < strip.size() ? cellText(strip[stop]) : QString());
        table += cells.join('\t') + '\n';
    }
    return table.toStdString();
}

std::vector<Strip> stripsFromTable(const std::string &table, const SpinDesign &spin, const Theme &theme)
{
    static const QRegularExpression heading(R"(^(reel|strip|r)\s*#?\s*\d+$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const auto has = [&](char mark) { return table.find(mark) != std::string::npos; };
    std::vector<Strip> strips;
    std::set<int> filledRows;
    const Worksheet sheet = readCsv(table, has('\t') ? '\t' : has(';') ? ';' : ',');
    for (const SheetCell &cell : sheet.cells) {
        const std::optional<StripEntry> entry = entryOf(cell.text, spin, theme);
        if (!entry && strips.empty() && cell.text.contains(heading))
            continue;
        if (!entry)
            throw Error(tr("row %1, column %2: unknown symbol %3").arg(cell.row + 1, cell.column + 1, cell.shown())
                        + didYouMean(cell.text.toStdString(), spin.symbolIds()));
        filledRows.insert(cell.row);
        strips.resize(std::max(strips.size(), size_t(cell.column) + 1));
        strips[size_t(cell.column)].push_back(*entry);
        if (strips[size_t(cell.column)].size() < filledRows.size())
            throw Error(
                tr("row %1, column %2: there is an empty cell above this one").arg(cell.row + 1, cell.column + 1));
    }
    if (strips.empty())
        throw Error(tr("the clipboard holds no symbols"));
    return strips;
}

} // namespace rw
