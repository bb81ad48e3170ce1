#pragma once

#include "core/interchange/tables/advice.h"
#include "core/interchange/tables/table_import.h"
#include "core/io/bundle.h"

#include <QTest>

namespace rw::test::tables {

/// "strips by=rows".
inline TableOptions optionsOf(const QString &words)
{
    const std::vector<std::string> &kinds = tableKindKeywords();
    TableOptions options{
        .kind = TableKind(std::ranges::find(kinds, words.section(' ', 0, 0).toStdString()) - kinds.begin())};
    for (const QString &word : words.split(' ').mid(1)) {
        const QString key = word.section('=', 0, 0), value = word.section('=', 1);
        if (key == "codes")
            options.codes = *parseCodes(value);
        else if (key == "sheet")
            options.sheet = value;
        else
            options.settings[key.toStdString()] = value;
    }
    return options;
}

/// Whether each of the remedies does, at once or by way of all the advice that then follows.
inline bool leadsToReading(const std::string &bytes, const TableOptions &options, const Remedies &remedies)
{
    return std::ranges::all_of(remedies, [&](const Remedy &remedy) {
        const TableOptions taken = following(options, remedy);
        try {
            TableReading reading;
            readTable(TableFile({}, bytes), taken, reading, Job());
            return true;
        } catch (const TableError &error) {
            return !error.remedies.empty()
                   && (error.remedies[0].key == "as" || leadsToReading(bytes, taken, error.remedies));
        }
    });
}

inline bool isPassedOver(const TableReading &reading, const SheetCell &cell)
{
    return std::ranges::any_of(reading.passedOver, [&](const PassedOver &each) { return each.cells.contains(cell); });
}

/// Whether each cell is data or a heading, or else is reported, and never both.
inline bool accountsForEveryCell(const TableReading &reading)
{
    return std::ranges::all_of(reading.sheet.cells, [&](const SheetCell &cell) {
        return (reading.roles.at({cell.row, cell.column}) < CellRole::Remark) != isPassedOver(reading, cell);
    });
}

/// What was read, with "/" between reels, rules or lines; or "!" and the failure.
inline QString outcome(const std::string &bytes, const QString &words)
{
    TableReading reading;
    try {
        readTable(TableFile({}, bytes), optionsOf(words), reading, Job());
    } catch (const TableError &error) {
        return (leadsToReading(bytes, optionsOf(words), error.remedies) ? "!" : "bad advice: ") + QString(error.what());
    }
    if (!accountsForEveryCell(reading))
        return "a cell is not accounted for";
    QStringList parts;
    for (Strip strip : reading.reels) {
        if (!reading.counts.empty())
            std::ranges::sort(strip, {}, &StripEntry::symbol);
        QStringList stops;
        for (const StripEntry &entry : strip)
            stops << QString::fromStdString(entry.symbol
                                            + (entry.weight == 1 ? "" : '*' + std::to_string(entry.weight)));
        parts << stops.join(' ');
    }
    if (reading.reels.empty()) {
        for (const QStringList &row : readingRows(reading, optionsOf(words).kind).mid(1))
            parts << (reading.lines.empty() ? row.join(' ').simplified().replace(": ", ":") : row.mid(1).join(""));
    }
    return parts.join('/') + (reading.warnings.empty() ? "" : " (warned)");
}

inline void compare(const QString &found, const QString &expected)
{
    if (expected.startsWith('!'))
        QVERIFY2(found.startsWith('!') && found.contains(expected.mid(1)), qPrintable(found));
    else
        QCOMPARE(found, expected);
}

inline std::string workbook(const std::vector<std::pair<std::string, std::string>> &sheets,
                            const std::string &strings = {}, const std::string &settings = {})
{
    std::map<std::string, std::string> parts{
        {"xl/text.xml", "<sst>" + strings + "</sst>"},
        {"xl/styles.xml",
         R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="mmm"/><numFmt numFmtId="165" formatCode="0\ &quot;days&quot;"/></numFmts>)"
         R"(<cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="27"/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="10"/></cellXfs></styleSheet>)"}};
    std::string tabs,
        links =
            R"(<Relationship Id="s" Type="a/sharedStrings" Target="text.xml"/><Relationship Id="t" Type="a/styles" Target="styles.xml"/>)";
    for (const auto &[name, rows] : sheets) {
        tabs += "<x:sheet name='" + name + "' r:id='" + name + "'/>";
        links += "<Relationship Id='" + name + "' Type='a/worksheet' Target='/xl/" + name + ".xml'/>";
        parts["xl/" + name + ".xml"] =
            "<x:worksheet xmlns:x='m' xmlns='m'><x:sheetData>" + rows + "</x:sheetData></x:worksheet>";
    }
    parts["xl/workbook.xml"] =
        "<x:workbook xmlns:x='m' xmlns:r='r'><x:sheets>" + tabs + "</x:sheets>" + settings + "</x:workbook>";
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
    return zipped({parts.begin(), parts.end()});
}

inline std::string inlineRows(const QString &table)
{
    QString xml;
    for (const QString &row : table.split('\n'))
        xml += "<row><c t='inlineStr'><is><t>" + row.split(',').join("</t></is></c><c t='inlineStr'><is><t>")
               + "</t></is></c></row>";
    return xml.toStdString();
}

inline void add(const char *name, const char *options, const QByteArray &text, const QByteArray &expected)
{
    QTest::newRow(name) << QString(options) << text << QString(expected);
}

} // namespace rw::test::tables
