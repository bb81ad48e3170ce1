#include "core/formats/strip_table.h"

#include "core/base/fault.h"
#include "core/base/text.h"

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

QList<QStringList> splitTable(const QString &text)
{
    const QChar separator = text.contains('\t') ? '\t' : text.contains(';') ? ';' : ',';
    QList<QStringList> rows{{QString()}};
    bool quoted = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        QString &cell = rows.last().last();
        if (text[at] == '"' && quoted && text.mid(at + 1, 1) == "\"")
            cell += text[at++];
        else if (text[at] == '"' && (quoted || cell.trimmed().isEmpty()))
            quoted = !quoted;
        else if (!quoted && text[at] == separator)
            rows.last() << QString();
        else if (!quoted && text[at] == '\n')
            rows << QStringList{QString()};
        else
            cell += text[at];
    }
    return rows;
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

std::optional<StripEntry> entryOf(const QString &cell, const SpinDesign &spin, const Theme &theme)
{
    static const QRegularExpression weighted(R"(^(.*?)\s*[*×]\s*(\d{1,10})$)");
    const QString text = cell.startsWith('\'') ? cell.mid(1) : cell;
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
    const QList<QStringList> rows = splitTable(QString::fromStdString(table).replace("\r\n", "\n").replace('\r', '\n'));
    std::vector<Strip> strips;
    for (qsizetype row = 0; row < rows.size(); ++row) {
        for (qsizetype column = 0; column < rows[row].size(); ++column) {
            const QString cell = rows[row][column].trimmed();
            const std::optional<StripEntry> entry = entryOf(cell, spin, theme);
            if (cell.isEmpty() || (!entry && strips.empty() && cell.contains(heading)))
                continue;
            if (!entry) {
                throw Error(
                    tr("row %1, column %2: unknown symbol %3").arg(row + 1, column + 1, inQuotes(cell.toStdString()))
                    + didYouMean(cell.toStdString(), spin.symbolIds()));
            }
            strips.resize(std::max(strips.size(), size_t(column) + 1));
            strips[size_t(column)].push_back(*entry);
        }
    }
    if (strips.empty())
        throw Error(tr("the clipboard holds no symbols"));
    return strips;
}

} // namespace rw
