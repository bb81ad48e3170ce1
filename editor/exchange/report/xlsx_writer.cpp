#include "core/base/text.h"
#include "core/io/bundle.h"
#include "editor/exchange/report/report.h"
#include "qml/art/words.h"

#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <clocale>
#include <cmath>
#include <map>
#include <numeric>

#include <xlsxwriter.h>

namespace rw {
namespace {

/// Widths are in characters, and heights in points.
constexpr double widestColumn = 70;
constexpr double leastSheetWidth = 90;
constexpr double lineHeight = 15;
/// A cell holds 32,767 characters, and the library counts their bytes.
constexpr int longestText = 10'000;

enum class CellLook { Title, Heading, Note, Header, Plain, Striped, Total };

void check(lxw_error error)
{
    if (error != LXW_NO_ERROR)
        throw Error(tr("the workbook could not be written: %1").arg(lxw_strerror(error)));
}

QByteArray cellText(const QString &text)
{
    // A spreadsheet would read _x0041_ as "A".
    static const QRegularExpression escape("_(?=x[0-9A-Fa-f]{4}_)");
    return QString(text).replace(escape, "_x005F_").left(longestText).toUtf8();
}

QByteArray numberFormat(const ReportCell &cell)
{
    static const QRegularExpression formulaLike("^[-=+@]");
    // The Text format keeps such a name from turning into a formula when its cell is edited.
    if (cell.kind == ReportCell::Kind::Text)
        return cell.text.contains(formulaLike) ? "@" : "General";
    const QString digits = cell.value >= ReportCell::tooLong ? QString("0.00000E+00")
                           : cell.decimals > 0               ? "#,##0." + QString(cell.decimals, '0')
                                                             : QString("#,##0");
    if (cell.kind == ReportCell::Kind::Odds)
        return QString('"' + qs(tr("1 in %1")).arg('"' + digits + '"') + '"').remove("\"\"").toUtf8() + ";;\""
               + qs(tr("never")).toUtf8() + '"';
    return digits.toUtf8() + (cell.kind == ReportCell::Kind::Percent ? "%" : "");
}

std::vector<double> columnWidths(const ReportSection &section)
{
    std::vector<double> widths;
    std::optional<size_t> prose;
    const auto fit = [&](size_t column, const QString &text) {
        widths.resize(std::max(widths.size(), column + 1));
        widths[column] = std::max(widths[column], std::clamp(double(text.size()) * 1.1 + 3, 9.0, widestColumn));
    };
    for (const ReportTable &table : section.tables) {
        const ReportRow totals = table.totals();
        for (size_t column = 0; column < table.columns.size(); ++column) {
            if (table.columns[column].role == ReportColumn::Prose) {
                prose = std::max(prose.value_or(0), column);
                break;
            }
            fit(column, table.columns[column].title);
            fit(column, totals.empty() ? QString() : totals[column].text);
            for (const ReportRow &row : table.rows)
                fit(column, row[column].text);
        }
    }
    const double least =
        prose ? std::accumulate(widths.begin(), widths.begin() + long(*prose), widestColumn + 10) : leastSheetWidth;
    while (widths.size() < 2 || std::accumulate(widths.begin(), widths.end(), 0.0) < least)
        widths.push_back(9);
    return widths;
}

lxw_workbook *newWorkbook(const QString &file)
{
    QByteArray folder = QFile::encodeName(QFileInfo(file).path());
    lxw_workbook_options options{.tmpdir = folder.data()};
    return workbook_new_opt(QFile::encodeName(file).constData(), &options);
}

bool hasLiveCells(const ReportSection &section)
{
    return std::ranges::any_of(section.tables, [](const ReportTable &table) {
        return std::ranges::any_of(table.rows, [](const ReportRow &row) {
            return std::ranges::any_of(row,
                                       [](const ReportCell &cell) { return cell.isInput || !cell.formula.isEmpty(); });
        });
    });
}

class Workbook
{
public:
    /// The library's temporary files go beside `file`.
    Workbook(const QString &file, const Job &job)
        : m_book(newWorkbook(file), lxw_workbook_free)
        , m_job(job)
    {
        check(m_book ? LXW_NO_ERROR : LXW_ERROR_MEMORY_MALLOC_FAILED);
    }

    void add(const ReportBook &report, const ReportSection &section)
    {
        m_sheet = workbook_add_worksheet(m_book.get(), section.title.left(LXW_SHEETNAME_MAX).toUtf8().constData());
        check(m_sheet ? LXW_NO_ERROR : LXW_ERROR_INVALID_SHEETNAME_CHARACTER);
        m_widths = columnWidths(section);
        for (size_t column = 0; column < m_widths.size(); ++column)
            worksheet_set_column(m_sheet, lxw_col_t(column), lxw_col_t(column), m_widths[column], nullptr);
        worksheet_gridlines(m_sheet, LXW_HIDE_ALL_GRIDLINES);

        worksheet_fit_to_pages(m_sheet, 1, 0);
        m_row = 0;
        addParagraph(report.title, CellLook::Title, 1.6);
        addParagraph(report.subtitle, CellLook::Note);
        if (std::ranges::any_of(report.sections, hasLiveCells))
            addParagraph(qs(tr("Yellow cells are inputs, such as the pays in Combinations. Green figures are formulas "
                               "that follow them; the other figures stay as they were written.")),
                         CellLook::Note);
        for (const ReportTable &table : section.tables)
            add(table);
        ++m_row;
        addParagraph(report.footer, CellLook::Note);
    }

    void close()
    {
        for (const auto &[place, cell, style] : m_formulas) {
            m_job.throwIfCancelled();
            check(worksheet_write_formula_num(place.sheet, place.row, place.column,
                                              withAddresses(cell->formula, place.sheet).constData(), style,
                                              cell->value));
        }
        check(workbook_close(m_book.release()));
    }

private:
    struct CellPlace {
        lxw_worksheet *sheet = nullptr;
        lxw_row_t row = 0;
        lxw_col_t column = 0;
    };

    QByteArray withAddresses(const QString &formula, const lxw_worksheet *from) const
    {
        static const QRegularExpression braces("[{}]");
        QByteArray written = "=";
        for (bool isName = false; const QString &piece : formula.split(braces)) {
            if (std::exchange(isName, !isName)) {
                const CellPlace &place = m_places.at(piece);
                char address[LXW_MAX_CELL_NAME_LENGTH];
                lxw_rowcol_to_cell(address, place.row, place.column);
                if (place.sheet != from)
                    written += '\'' + QByteArray(place.sheet->name).replace('\'', "''") + "'!";
                written += static_cast<const char *>(address);
            } else {
                written += piece.toUtf8();
            }
        }
        return written;
    }

    lxw_format *format(CellLook look, const ReportCell &cell, bool toRight = false)
    {
        const QByteArray number = numberFormat(cell);
        const bool isLive = !cell.formula.isEmpty();
        lxw_format *&made = m_formats[{look, number, toRight, cell.isInput, isLive}];
        if (made)
            return made;
        made = workbook_add_format(m_book.get());
        format_set_num_format(made, number.constData());
        format_set_align(made, toRight ? LXW_ALIGN_RIGHT : LXW_ALIGN_LEFT);
        format_set_align(made, LXW_ALIGN_VERTICAL_TOP);
        format_set_text_wrap(made);
        format_set_font_size(made, look == CellLook::Title ? 18 : look == CellLook::Heading ? 13 : 11);
        format_set_font_color(made, look == CellLook::Header    ? unsigned(LXW_COLOR_WHITE)
                                    : look == CellLook::Heading ? ReportColours::accent
                                    : look == CellLook::Note    ? ReportColours::quiet
                                    : isLive                    ? ReportColours::formula
                                                                : ReportColours::ink);
        if (look != CellLook::Note && look != CellLook::Plain && look != CellLook::Striped)
            format_set_bold(made);
        if (look >= CellLook::Header && !toRight)
            format_set_indent(made, 1);
        static const std::map<CellLook, lxw_color_t> fills{{CellLook::Header, ReportColours::accent},
                                                           {CellLook::Striped, ReportColours::stripe},
                                                           {CellLook::Total, ReportColours::total}};
        if (cell.isInput || fills.contains(look))
            format_set_bg_color(made, cell.isInput ? ReportColours::input : fills.at(look));
        return made;
    }

    /// From column `first` across the sheet. Merged cells do not fit themselves to their text, so the height is
    /// reckoned.
    void spread(const QString &text, lxw_col_t first, CellLook look, double scale = 1)
    {
        const double room = std::accumulate(m_widths.begin() + first, m_widths.end(), 0.0);
        const double lines = std::clamp(std::ceil(double(text.size()) * scale * 1.1 / room), 1.0, 10.0);
        worksheet_set_row(m_sheet, m_row, lines * lineHeight * scale + 3, nullptr);
        check(worksheet_merge_range(m_sheet, m_row, first, m_row, lxw_col_t(m_widths.size() - 1),
                                    cellText(text).constData(), format(look, text)));
    }

    void addParagraph(const QString &text, CellLook look, double scale = 1)
    {
        spread(text, 0, look, scale);
        ++m_row;
    }

    void add(const ReportTable &table)
    {
        ++m_row;
        addParagraph(table.title, CellLook::Heading, 1.2);
        addParagraph(table.note, CellLook::Note);
        ReportRow titles;
        for (const ReportColumn &column : table.columns)
            titles.emplace_back(column.title);
        addRow(table, titles, CellLook::Header);
        for (size_t row = 0; row < table.rows.size(); ++row)
            addRow(table, table.rows[row], row % 2 ? CellLook::Striped : CellLook::Plain);
        if (const ReportRow totals = table.totals(); !totals.empty())
            addRow(table, totals, CellLook::Total);
    }

    void addRow(const ReportTable &table, const ReportRow &row, CellLook look)
    {
        // Where a long name wraps, its row grows.
        const auto longest =
            std::ranges::max(row, {}, [](const ReportCell &cell) { return cell.text.size(); }).text.size();
        if (const double lines = std::ceil(double(longest) * 1.1 / widestColumn); lines > 1)
            worksheet_set_row(m_sheet, m_row, std::min(lines, 10.0) * lineHeight, nullptr);
        m_job.throwIfCancelled();
        for (size_t index = 0; index < row.size(); ++index) {
            const ReportCell &cell = row[index];
            const auto column = lxw_col_t(index);
            lxw_format *style = format(look, cell, table.columns[index].isFigure());
            if (!cell.name.isEmpty())
                m_places[cell.name] = {m_sheet, m_row, column};
            if (table.columns[index].role == ReportColumn::Prose) {
                spread(cell.text, column, look);
            } else if (cell.kind == ReportCell::Kind::Text) {
                check(worksheet_write_string(m_sheet, m_row, column, cellText(cell.text).constData(), style));
            } else if (look == CellLook::Total) {
                char range[LXW_MAX_CELL_RANGE_LENGTH];
                lxw_rowcol_to_range(range, m_row - lxw_row_t(table.rows.size()), column, m_row - 1, column);
                const QByteArray formula = "=SUM(" + QByteArray(range) + ')';
                check(worksheet_write_formula_num(m_sheet, m_row, column, formula.constData(), style, cell.value));
            } else if (!cell.formula.isEmpty()) {
                m_formulas.emplace_back(CellPlace{m_sheet, m_row, column}, &cell, style);
            } else {
                check(worksheet_write_number(m_sheet, m_row, column, cell.value, style));
            }
        }
        ++m_row;
    }

    std::unique_ptr<lxw_workbook, void (*)(lxw_workbook *)> m_book;
    const Job &m_job;
    std::map<std::tuple<CellLook, QByteArray, bool, bool, bool>, lxw_format *> m_formats;
    std::map<QString, CellPlace> m_places;
    /// They are written last, when every cell has its place.
    std::vector<std::tuple<CellPlace, const ReportCell *, lxw_format *>> m_formulas;
    lxw_worksheet *m_sheet = nullptr;
    std::vector<double> m_widths;
    lxw_row_t m_row = 0;
};

/// The library ignores a failed write to its temporary files, and then packs XML that is cut short.
void requireWholeParts(const std::string &workbook, const QString &scratch)
{
    for (const auto &[name, xml] : unzipped(workbook)) {
        QXmlStreamReader reader(QByteArray::fromRawData(xml.data(), std::ssize(xml)));
        while (!reader.atEnd())
            reader.readNext();
        if (reader.hasError())
            throw Error(
                tr("the workbook could not be made, as its temporary files in %1 were cut short; is the disk full?")
                    .arg(QFileInfo(scratch).path().toStdString()));
    }
}

} // namespace

QByteArray reportAsXlsx(const ReportBook &report, const Job &job)
{
    // The library prints numbers with printf, which must not use the user's decimal comma.
    const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    const auto restore = qScopeGuard([plain, usual = uselocale(plain)] {
        uselocale(usual);
        freelocale(plain);
    });
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(tr("a temporary folder could not be made: %1").arg(folder.errorString().toStdString()));
    const QString file = folder.filePath("report.xlsx");
    Workbook book(file, job);
    for (const ReportSection &section : report.sections)
        book.add(report, section);
    book.close();
    const std::string bytes = readFile(file, largestPackageBytes);
    requireWholeParts(bytes, folder.path());
    return QByteArray::fromStdString(bytes);
}

} // namespace rw
