#include "core/formats/tables/xlsx.h"

#include "core/base/decimal.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <cmath>
#include <map>
#include <set>

namespace rw {
namespace {

using PartReader = std::function<std::optional<QByteArray>(const QString &path)>;

constexpr size_t mostSheets = 1000;
/// Excel's own limit.
constexpr qsizetype longestText = 32'767;

/// Whatever its prefix.
QString attribute(const QXmlStreamReader &xml, QStringView name)
{
    for (const QXmlStreamAttribute &each : xml.attributes()) {
        if (each.name() == name)
            return each.value().toString();
    }
    return {};
}

/// Calls `visit` at the start of each element that it has not itself read past.
void forEachElement(const QByteArray &bytes, const QString &path, const std::function<void(QXmlStreamReader &)> &visit)
{
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd()) {
        // A document type could define entities that grow without end, and no workbook has one.
        if (xml.readNext() == QXmlStreamReader::DTD)
            xml.raiseError();
        else if (xml.isStartElement())
            visit(xml);
    }
    if (xml.hasError())
        throw TableError(
            tr("the workbook is damaged: %1, line %2").arg(inQuotes(path.toStdString()), xml.lineNumber()));
}

/// The text of a string element, with its runs joined and without its phonetic guide.
QString richText(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement() && xml.name() == u"t")
            text += xml.readElementText(QXmlStreamReader::SkipChildElements);
        else if (xml.isStartElement() && xml.name() == u"rPh")
            xml.skipCurrentElement();
        else
            depth += int(xml.isStartElement()) - int(xml.isEndElement());
    }
    text.truncate(longestText);
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    for (qsizetype at = 0; (at = text.indexOf("_x", at)) >= 0; ++at) {
        if (const QRegularExpressionMatch match = escape.match(text.mid(at, 7)); match.hasMatch())
            text.replace(at, 7, QChar(match.captured(1).toUShort(nullptr, 16)));
    }
    return text;
}

/// Without the noise that binary arithmetic leaves.
QString numberText(double number)
{
    const double near = std::round(number * 1e6) / 1e6;
    const double meant = std::abs(near - number) < 2e-9 ? near : number;
    return QString::fromStdString(Decimal::parse(QString::number(meant, 'g', 15).toStdString()).value_or(0).text());
}

class WorkbookReader
{
public:
    explicit WorkbookReader(const PartReader &part)
        : m_part(part)
    {
    }

    std::vector<Worksheet> read()
    {
        QString path = "xl/workbook.xml";
        for (const auto &[id, link] : linksOf({})) {
            if (link.type == "officeDocument")
                path = link.path;
        }
        const std::optional<QByteArray> workbook = m_part(path);
        if (!workbook)
            throw TableError(tr("this is a zip file, but not an xlsx workbook"));
        std::map<QString, Link> links = linksOf(path);
        for (const auto &[id, link] : links) {
            if (link.type == "sharedStrings")
                readStrings(link.path);
            else if (link.type == "styles")
                readStyles(link.path);
        }
        std::vector<Worksheet> sheets;
        forEachElement(*workbook, path, [&](QXmlStreamReader &xml) {
            if (xml.name() != u"sheet" || links[attribute(xml, u"id")].type != "worksheet")
                return;
            if (sheets.size() == mostSheets)
                throw TableError(tr("the workbook has more sheets than the limit of %1").arg(grouped(mostSheets)));
            sheets.push_back({.name = attribute(xml, u"name"), .hidden = attribute(xml, u"state").contains("idden")});
            readCells(links[attribute(xml, u"id")].path, sheets.back());
        });
        if (sheets.empty())
            throw TableError(tr("this is a zip file, but not an xlsx workbook"));
        return sheets;
    }

private:
    struct Link {
        QString type;
        QString path;
    };

    QByteArray required(const QString &path) const
    {
        const std::optional<QByteArray> bytes = m_part(path);
        if (!bytes)
            throw TableError(tr("the workbook is damaged: it lacks %1").arg(inQuotes(path.toStdString())));
        return *bytes;
    }

    std::map<QString, Link> linksOf(const QString &path) const
    {
        const QString folder = path.left(path.lastIndexOf('/') + 1);
        const QString list = folder + "_rels/" + path.mid(folder.size()) + ".rels";
        std::map<QString, Link> links;
        forEachElement(m_part(list).value_or("<none/>"), list, [&](QXmlStreamReader &xml) {
            const QString target = attribute(xml, u"Target");
            if (xml.name() == u"Relationship")
                links[attribute(xml, u"Id")] = {
                    attribute(xml, u"Type").section('/', -1),
                    QDir::cleanPath(target.startsWith('/') ? target.mid(1) : folder + target)};
        });
        return links;
    }

    void readStrings(const QString &path)
    {
        forEachElement(m_part(path).value_or("<none/>"), path, [&](QXmlStreamReader &xml) {
            if (xml.name() != u"si")
                return;
            spend(1);
            m_strings << richText(xml);
        });
    }

    void readStyles(const QString &path)
    {
        static const QRegularExpression decoration(R"("[^"]*"|\[[^\]]*\]|[\\_*].)"), datePart("[dyhDYH]|mm");
        std::set<int> dateFormats{14, 15, 16, 17, 18, 19, 20, 21, 22, 45, 46, 47, 56, 57, 58};
        bool forCells = false;
        int style = 0;
        forEachElement(m_part(path).value_or("<none/>"), path, [&](QXmlStreamReader &xml) {
            const int format = attribute(xml, u"numFmtId").toInt();
            if (xml.name() == u"numFmt"
                && attribute(xml, u"formatCode").left(255).remove(decoration).contains(datePart))
                dateFormats.insert(format);
            if (xml.name() == u"cellXfs" || xml.name() == u"cellStyleXfs")
                forCells = xml.name() == u"cellXfs";
            if (xml.name() == u"xf" && forCells && dateFormats.contains(format))
                m_dateStyles.insert(style);
            style += xml.name() == u"xf" && forCells;
        });
    }

    void readCells(const QString &path, Worksheet &sheet)
    {
        int row = -1, column = -1;
        forEachElement(required(path), path, [&](QXmlStreamReader &xml) {
            if (xml.name() != u"row" && xml.name() != u"c")
                return;
            const SheetCell given = cellAt(attribute(xml, u"r")).value_or(SheetCell{-1, -1});
            const bool isRow = xml.name() == u"row";
            row = given.row >= 0 ? given.row : std::max(row + int(isRow), 0);
            column = isRow ? -1 : given.column >= 0 ? given.column : column + 1;
            if (isRow)
                return;
            const SheetCell cell = readCell(xml, {row, column});
            spend(cell.isBlank() ? 0 : 1 + size_t(cell.text.size()) / 32);
            sheet.add(cell);
        });
    }

    SheetCell readCell(QXmlStreamReader &xml, SheetCell cell) const
    {
        const QString type = attribute(xml, u"t");
        const bool isDate = type == "d" || m_dateStyles.contains(attribute(xml, u"s").toInt());
        bool hasFormula = false;
        while (xml.readNextStartElement()) {
            hasFormula |= xml.name() == u"f";
            if (xml.name() == u"v")
                cell.text = xml.readElementText(QXmlStreamReader::SkipChildElements).left(longestText);
            else if (xml.name() == u"is")
                cell.text = richText(xml);
            else
                xml.skipCurrentElement();
        }
        const auto unusable = [&](const std::string &what) {
            return SheetCell{cell.row, cell.column, QString::fromStdString(what), SheetCell::Type::Unusable};
        };
        if (type == "str" || type == "inlineStr" || cell.text == "#N/A")
            return cell;
        if (cell.text.isEmpty())
            return hasFormula ? unusable(tr("(a formula without a saved result)")) : cell;
        bool isNumber = false;
        const double number = cell.text.toDouble(&isNumber);
        if (type == "s") {
            if (!isNumber || !(number >= 0 && number < double(m_strings.size())))
                throw TableError(cell, tr("the workbook is damaged: this cell's text is missing"));
            cell.text = m_strings[qsizetype(number)];
        } else if (type == "b") {
            cell.text = number == 0 ? "FALSE" : "TRUE";
        } else if (isDate) {
            return unusable(tr("(a date)"));
        } else if (!isNumber || !std::isfinite(number)) {
            return unusable(cell.text.toStdString());
        } else {
            cell.text = numberText(number);
            cell.type = SheetCell::Type::Number;
        }
        return cell;
    }

    /// One long shared string in every cell would otherwise fill the memory from a small file.
    void spend(size_t cells)
    {
        m_spent += cells;
        if (m_spent > 2 * mostTableCells)
            throw TableError(tr("the workbook holds too much; save the table in a file of its own"));
    }

    const PartReader &m_part;
    QStringList m_strings;
    std::set<int> m_dateStyles;
    size_t m_spent = 0;
};

} // namespace

std::vector<Worksheet> readWorkbook(const PartReader &part)
{
    return WorkbookReader(part).read();
}

} // namespace rw
