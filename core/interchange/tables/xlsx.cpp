#include "core/interchange/tables/xlsx.h"

#include "core/base/decimal.h"
#include "core/interchange/tables/cell_numbers.h"
#include "core/interchange/tables/xlsx_xml.h"

#include <QDir>
#include <QRegularExpression>

#include <bitset>
#include <cmath>
#include <map>

namespace rw {
namespace {

using PartReader = std::function<std::optional<QByteArray>(const QString &path)>;

constexpr size_t mostSheets = 1000;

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
        bool wasCalculated = false;
        const auto readSheet = [&](QXmlStreamReader &xml) {
            wasCalculated |= xml.name() == u"calcPr" && !isTrue(xml, u"fullCalcOnLoad");
            if (xml.name() != u"sheet" || links[attribute(xml, u"id")].type != "worksheet")
                return;
            if (sheets.size() == mostSheets)
                throw TableError(tr("the workbook has more sheets than the limit of %1").arg(grouped(mostSheets)));
            sheets.push_back({.name = attribute(xml, u"name"), .hidden = attribute(xml, u"state").contains("idden")});
            readCells(links[attribute(xml, u"id")].path, sheets.back());
        };
        forEachElement(*workbook, path, readSheet);
        // Programs that write formulas but cannot work them out save 0 for every one.
        m_zerosStandIn = m_hasZeros && !m_hasResults && !wasCalculated;
        if (m_zerosStandIn) {
            sheets.clear();
            m_spent = 0;
            forEachElement(*workbook, path, readSheet);
        }
        if (sheets.empty())
            throw TableError(tr("this is a zip file, but not an xlsx workbook"));
        return sheets;
    }

private:
    enum class Format { Plain, Percent, Date };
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
        static const QRegularExpression decoration(R"("[^"]*"|\[[^\]]*\]|[\\_*].|General|Standard)"),
            date("^[^#0?]*[dmyhs][^#0?]*$|[hms]:|:[ms]", QRegularExpression::CaseInsensitiveOption);
        std::map<int, Format> formats{{9, Format::Percent}, {10, Format::Percent}};
        // Those that the standard sets aside, with the East Asian and Thai ones.
        for (const auto &[first, last] : {std::pair(14, 22), {27, 36}, {45, 47}, {50, 58}, {71, 81}}) {
            for (int id = first; id <= last; ++id)
                formats[id] = Format::Date;
        }
        bool forCells = false;
        forEachElement(m_part(path).value_or("<none/>"), path, [&](QXmlStreamReader &xml) {
            const int id = attribute(xml, u"numFmtId").toInt();
            const QString code = attribute(xml, u"formatCode").left(255).remove(decoration);
            if (xml.name() == u"numFmt" && m_formats.empty())
                formats[id] = code.contains(date) ? Format::Date : code.contains('%') ? Format::Percent : Format::Plain;
            if (xml.name() == u"cellXfs" || xml.name() == u"cellStyleXfs")
                forCells = xml.name() == u"cellXfs";
            if (xml.name() == u"xf" && forCells)
                m_formats << formats[id];
        });
    }

    void readCells(const QString &path, Worksheet &sheet)
    {
        int row = -1, column = -1;
        bool isRowHidden = false;
        std::bitset<1 << 15> hiddenColumns;
        std::vector<CellRange> merged;
        forEachElement(required(path), path, [&](QXmlStreamReader &xml) {
            const bool isRow = xml.name() == u"row";
            const auto isHidden = [&] {
                return isTrue(xml, u"hidden") || attribute(xml, isRow ? u"ht" : u"width") == "0";
            };
            if (xml.name() == u"col" && isHidden()) {
                const size_t last = std::min<size_t>(attribute(xml, u"max").toUInt(), hiddenColumns.size());
                for (size_t each = std::max(attribute(xml, u"min").toUInt(), 1U); each <= last; ++each, spend(1))
                    hiddenColumns.set(each - 1);
            }
            if (xml.name() == u"mergeCell")
                merged.push_back(CellRange::parse(attribute(xml, u"ref")));
            if (!isRow && xml.name() != u"c")
                return;
            const SheetCell given = CellRange::parse(attribute(xml, u"r")).from;
            row = given.row >= 0 ? given.row : std::max(row + int(isRow), 0);
            column = isRow ? -1 : given.column >= 0 ? given.column : column + 1;
            if (isRow) {
                isRowHidden = isHidden();
                return;
            }
            SheetCell cell = readCell(xml, {row, column});
            cell.isHidden = isRowHidden || hiddenColumns[size_t(column) % hiddenColumns.size()];
            spend(cell.isBlank() ? 0 : 1 + size_t(cell.text.size()) / 32);
            sheet.add(cell);
        });
        fillMerged(sheet, merged);
    }

    /// A merged cell is in every place that it covers, but for a title or heading over several columns.
    void fillMerged(Worksheet &sheet, const std::vector<CellRange> &merged)
    {
        std::map<std::pair<int, int>, SheetCell> cells;
        QHash<QString, int> uses;
        for (SheetCell &cell : sheet.cells) {
            ++uses[cell.text];
            cells[{cell.row, cell.column}] = std::move(cell);
        }
        for (const auto &[from, to] : merged) {
            const auto found = cells.find({from.row, from.column});
            SheetCell cell = found == cells.end() ? SheetCell() : found->second;
            const bool isCaption = (to.column > from.column || cell.text.count(' ') > 2) && uses[cell.text] == 1
                                   && cell.type == SheetCell::Type::Text && !isNumeric(cell);
            for (cell.row = from.row; cell.row <= to.row && !cell.isBlank() && !isCaption; ++cell.row) {
                spend(size_t(std::abs(to.column - from.column)) + 1);
                for (cell.column = from.column; cell.column <= to.column; ++cell.column)
                    cells[{cell.row, cell.column}] = cell;
            }
        }
        sheet.cells.clear();
        for (auto &[place, cell] : cells)
            sheet.cells.push_back(std::move(cell));
    }

    SheetCell readCell(QXmlStreamReader &xml, SheetCell cell)
    {
        const QString type = attribute(xml, u"t");
        const Format format = type == "d" ? Format::Date : m_formats.value(attribute(xml, u"s").toInt());
        bool hasFormula = false, hasValue = false;
        while (xml.readNextStartElement()) {
            hasFormula |= xml.name() == u"f";
            hasValue |= xml.name() == u"v" || xml.name() == u"is";
            if (xml.name() == u"v")
                cell.text = xml.readElementText(QXmlStreamReader::SkipChildElements).left(longestCellText);
            else if (xml.name() == u"is")
                cell.text = richText(xml);
            else
                xml.skipCurrentElement();
        }
        const auto unusable = [&](const std::string &what) {
            return SheetCell{cell.row, cell.column, QString::fromStdString(what), SheetCell::Type::Unusable};
        };
        const bool isText = type == "str" || type == "inlineStr";
        m_hasResults |= hasFormula && !cell.text.isEmpty() && cell.text != "0";
        m_hasZeros |= hasFormula && cell.text == "0";
        if (hasFormula && (cell.text.isEmpty() ? !isText || !hasValue : cell.text == "0" && m_zerosStandIn))
            return unusable(tr("(a formula without a saved result)"));
        if (isText || cell.text.isEmpty())
            return cell;
        bool isNumber = false;
        const double number = cell.text.toDouble(&isNumber);
        if (type == "s") {
            if (!isNumber || !(number >= 0 && number < double(m_strings.size())))
                throw TableError(cell, tr("the workbook is damaged: this cell's text is missing"));
            cell.text = m_strings[qsizetype(number)];
        } else if (type == "b") {
            cell.text = number == 0 ? "FALSE" : "TRUE";
        } else if (format == Format::Date && type != "e") {
            return unusable(tr("(a date)"));
        } else if (!isNumber || !std::isfinite(number)) {
            return unusable(cell.text.toStdString());
        } else if (format == Format::Percent) {
            cell.text = numberText(number * 100) + '%';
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
    /// By style.
    QList<Format> m_formats;
    /// What formulas gave: anything but 0, and 0.
    bool m_hasResults = false;
    bool m_hasZeros = false;
    bool m_zerosStandIn = false;
    size_t m_spent = 0;
};

} // namespace

std::vector<Worksheet> readWorkbook(const PartReader &part)
{
    return WorkbookReader(part).read();
}

} // namespace rw
