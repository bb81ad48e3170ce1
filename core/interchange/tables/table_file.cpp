#include "core/interchange/tables/table_file.h"

#include "core/base/fault.h"
#include "core/interchange/tables/cell_numbers.h"
#include "core/interchange/tables/csv.h"
#include "core/interchange/tables/table_block.h"
#include "core/interchange/tables/xlsx.h"

#include <QRegularExpression>

#include <algorithm>

namespace rw {
namespace {

const std::map<QString, QChar> separators{
    {"comma", ','}, {"semicolon", ';'}, {"tab", '\t'}, {"bar", '|'}, {"space", ' '}};

std::optional<TableKind> kindByName(const QString &name)
{
    const auto has = [&](const char *words) {
        return name.contains(QRegularExpression(words, QRegularExpression::CaseInsensitiveOption));
    };
    if (has("line(?! ?pay)|linie|línea"))
        return TableKind::Lines;
    if (has("pay|prize|gewinn|premio|pago"))
        return TableKind::Pays;
    if (has("count|distribution|stats|anzahl"))
        return TableKind::Counts;
    return has("strip|reel|walze|rodillo") ? std::optional(TableKind::Strips) : std::nullopt;
}

/// Whether it reads as that kind, or would once a question about its layout is answered.
bool couldBeRead(const Worksheet &sheet, const TableOptions &options)
{
    TableReading reading{.sheet = sheet};
    TableContext context{options, reading};
    try {
        readWorksheet(context);
        return true;
    } catch (const TableError &error) {
        return !error.remedies.empty()
               && QStringList{"decimal", "first-row", "rule", "index", "skip", "hidden", "padding"}.contains(
                   QString::fromStdString(error.remedies[0].key));
    }
}

std::string quotedNames(const QStringList &names)
{
    std::vector<std::string> quoted;
    for (const QString &name : names.mid(0, 20))
        quoted.push_back(inQuotes(name.toStdString()));
    return joined(quoted, ", ");
}

std::map<QString, QString> codesIn(const Worksheet &sheet)
{
    const TableOptions options{.kind = TableKind::Counts};
    TableReading reading{.sheet = sheet};
    TableContext context{options, reading};
    const SymbolNames known(context);
    TableBlock block = findTable(context, known);
    takeHeadings(block, context, known);
    ColumnList codes = block.columnsOf(ColumnHeading::SymbolCode), names = block.columnsOf(ColumnHeading::Name);
    if (block.width() == 2 && (codes.empty() || names.empty()) && block.holdsNumbers(0) != block.holdsNumbers(1)) {
        codes = {block.holdsNumbers(0) ? 0U : 1U};
        names = {1 - codes[0]};
    }
    std::map<QString, QString> found;
    for (size_t index = 0; index < block.rows.size() && !codes.empty() && !names.empty(); ++index) {
        const SheetCell &code = block.rows[index][codes[0]], &name = block.rows[index][names[0]];
        if (code.isBlank() || name.isBlank())
            continue;
        const QString key = plainWhole(code) ? QString::number(*plainWhole(code)) : code.text;
        if (found.emplace(key, name.text).first->second != name.text)
            throw TableError(code, tr("%1 is listed twice").arg(code.shown()));
    }
    return found;
}

} // namespace

TableFile::TableFile(QString name, std::string bytes)
    : m_name(std::move(name))
{
    if (bytes.starts_with("\xD0\xCF\x11\xE0"))
        throw TableError(
            tr("this is an old Excel (.xls) file, or one with a password; save it as .xlsx or .csv and import that"));
    if (bytes.starts_with("<?xml") || bytes.starts_with("<html") || bytes.starts_with("<!DOCTYPE")
        || bytes.starts_with("%PDF"))
        throw TableError(tr("this is not a CSV, TSV or xlsx file; save it as .xlsx or .csv and import that"));
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06"))
        m_sheets = readXlsx(bytes);
    else
        m_text = std::move(bytes);
}

QStringList TableFile::sheetNames() const
{
    QStringList names;
    for (const bool hidden : {false, true}) {
        for (const Worksheet &each : m_sheets) {
            if (!each.cells.empty() && each.hidden == hidden)
                names << each.name;
        }
    }
    return names;
}

Worksheet TableFile::sheet(const QString &sheet, const TableOptions &options) const
{
    if (!isWorkbook()) {
        if (!sheet.isEmpty())
            throw TableError(
                tr("there is no sheet %1: only an xlsx file has sheets").arg(inQuotes(sheet.toStdString())));
        const QString separator = options.value("separator");
        return readCsv(m_text, separator.isEmpty() ? QChar() : separators.at(separator), options.value("encoding"));
    }
    const QString wanted = sheet.isEmpty() ? sheetNames().value(0, m_sheets[0].name) : sheet;
    auto found = std::ranges::find(m_sheets, wanted, &Worksheet::name);
    if (found == m_sheets.end())
        found = std::ranges::find(m_sheets, foldedName(wanted),
                                  [](const Worksheet &each) { return foldedName(each.name); });
    if (found == m_sheets.end())
        throw TableError(tr("there is no sheet %1; the workbook has %2")
                             .arg(inQuotes(sheet.toStdString()), quotedNames(sheetNames())));
    return *found;
}

QString TableFile::chosenSheet(const TableContext &context) const
{
    const TableOptions &options = context.options;
    QStringList shown, named, readable;
    for (const Worksheet &each : m_sheets) {
        if (!each.cells.empty() && !each.hidden)
            shown << each.name;
    }
    if (!options.sheet.isEmpty() || shown.size() < 2)
        return options.sheet;
    for (const QString &name : std::as_const(shown)) {
        const std::optional<TableKind> kind = kindByName(name);
        const Worksheet candidate = sheet(name, options);
        if (kind == options.kind)
            named << name;
        // A sheet of remarks would pass for one strip.
        else if (!kind
                 && std::ranges::count(candidate.cells, candidate.cells[0].column, &SheetCell::column)
                        < std::ssize(candidate.cells)
                 && couldBeRead(candidate, options))
            readable << name;
    }
    const QStringList &fitting = !named.isEmpty() ? named : readable;
    Remedies sheets;
    for (const QString &name : (fitting.isEmpty() ? shown : fitting).mid(0, 20))
        sheets.push_back({"sheet", name.toStdString()});
    if (fitting.size() != 1)
        throw TableError(
            tr("the table could be on any of the sheets %1").arg(quotedNames(fitting.isEmpty() ? shown : fitting)),
            sheets);
    return fitting[0];
}

void TableFile::read(TableContext &context) const
{
    TableReading &reading = context.reading;
    reading.sheet = sheet(chosenSheet(context), context.options);
    if (isWorkbook()) {
        reading.guesses["sheet"] = reading.sheet.name;
    } else {
        reading.guesses["encoding"] = reading.sheet.encoding;
        for (const auto &[word, separator] : separators) {
            if (separator == reading.sheet.separator)
                reading.guesses["separator"] = word;
        }
    }
    readWorksheet(context);
}

TableKind TableFile::likelyKind() const
{
    using enum TableKind;
    try {
        const Worksheet first = sheet({}, {});
        for (const std::optional<TableKind> kind :
             {kindByName(first.name), kindByName(m_name), {Pays}, {Lines}, {Strips}, {Counts}}) {
            if (kind && couldBeRead(first, {.kind = *kind}))
                return *kind;
        }
    } catch (const TableError &) {
        // Reading it will say why.
    }
    return kindByName(m_name).value_or(Strips);
}

std::map<QString, QString> TableFile::codes() const
{
    std::optional<TableError> failure;
    for (const QString &name : isWorkbook() ? sheetNames() : QStringList{QString()}) {
        try {
            if (std::map<QString, QString> found = codesIn(sheet(name, {})); !found.empty())
                return found;
        } catch (const TableError &error) {
            failure = error;
        }
    }
    throw TableError(failure && sheetNames().size() < 2 ? failure->cause
                                                        : tr("no table here has the columns Code and Symbol"));
}

std::optional<std::map<QString, QString>> parseCodes(const QString &text)
{
    std::map<QString, QString> codes;
    for (const QString &pair : text.split(',', Qt::SkipEmptyParts)) {
        const QString code = pair.section('=', 0, 0).trimmed(), name = pair.section('=', 1).trimmed();
        if (code.isEmpty() || name.isEmpty() || !codes.emplace(code, name).second)
            return std::nullopt;
    }
    return codes;
}

} // namespace rw
