#include "core/base/text.h"
#include "editor/exchange/report/report.h"
#include "qml/art/words.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <numeric>

namespace rw {
namespace {

/// Lengths are in dots of this many to the inch.
constexpr int resolution = 300;
constexpr double padX = 18;
constexpr double padY = 7;
constexpr double footerHeight = 90;
constexpr QRgb white = 0xffffff;

struct TextStyle {
    double points = 8;
    bool bold = false;
    QRgb colour = ReportColours::ink;
};

constexpr TextStyle titleStyle{20, true};
constexpr TextStyle sectionStyle{13, true, ReportColours::accent};
constexpr TextStyle tableStyle{9.5, true};
constexpr TextStyle noteStyle{7.5, false, ReportColours::quiet};
constexpr TextStyle headerStyle{7.5, true, white};
constexpr TextStyle cellStyle{7.5};
constexpr TextStyle totalStyle{7.5, true};

struct Piece {
    QRectF box;
    QString text;
    TextStyle style;
    Qt::Alignment align = Qt::AlignLeft;
};

/// Pieces side by side, which a page break does not part.
struct Shelf {
    std::vector<Piece> pieces;
    double height = 0;
    QRgb fill = white;
    double top = 0;
};

/// Lays every page out before it draws any, so that the footer knows how many there are.
class PdfPages
{
public:
    PdfPages(QPdfWriter &writer, const Job &job)
        : m_writer(writer)
        , m_painter(&writer)
        , m_job(job)
        , m_width(writer.width())
        , m_height(writer.height() - footerHeight)
    {
    }

    void add(const ReportBook &report)
    {
        place({paragraph(report.title, titleStyle), paragraph(report.subtitle, {9, false, ReportColours::quiet})});
        for (const ReportSection &section : report.sections) {
            if (section.isForWorkbook)
                continue;
            for (const ReportTable &table : section.tables) {
                std::vector<Shelf> lead{{.height = 40}};
                if (&table == &section.tables.front())
                    lead.push_back(paragraph(section.title, sectionStyle));
                lead.push_back(paragraph(table.title, tableStyle));
                lead.push_back(paragraph(table.note, noteStyle));
                add(table, std::move(lead));
            }
        }
    }

    void draw(const QString &footer)
    {
        for (size_t page = 0; page < m_pages.size(); ++page) {
            m_job.throwIfCancelled();
            if (page > 0)
                m_writer.newPage();
            for (const Shelf &shelf : m_pages[page]) {
                if (shelf.fill != white)
                    m_painter.fillRect(QRectF(0, shelf.top, m_width, shelf.height), QColor(shelf.fill));
                for (const Piece &piece : shelf.pieces)
                    draw(piece, shelf.top);
            }
            const QRectF foot(0, footerHeight / 2, m_width, footerHeight / 2);
            const TextStyle small{6.5, false, ReportColours::quiet};
            draw({foot, footer, small}, m_height);
            draw({foot, qs(tr("Page %1 of %2").arg(page + 1, m_pages.size())), small, Qt::AlignRight}, m_height);
        }
    }

private:
    void use(const TextStyle &style)
    {
        QFont font;
        font.setPointSizeF(style.points);
        font.setBold(style.bold);
        // A search of the file does not find "fi" in a ligature.
        font.setStyleStrategy(QFont::PreferNoShaping);
        m_painter.setFont(font);
        m_painter.setPen(QColor(style.colour));
    }

    static QTextOption wrapping(Qt::Alignment align)
    {
        QTextOption option(align);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        return option;
    }

    void draw(const Piece &piece, double top)
    {
        use(piece.style);
        m_painter.drawText(piece.box.translated(0, top), piece.text, wrapping(piece.align));
    }

    void put(Shelf &shelf, Piece piece)
    {
        use(piece.style);
        piece.box.moveTop(padY);
        piece.box.setHeight(m_height / 4);
        const double needed = m_painter.boundingRect(piece.box, piece.text, wrapping(piece.align)).height();
        shelf.height = std::max(shelf.height, std::min(needed, piece.box.height()) + 2 * padY);
        shelf.pieces.push_back(std::move(piece));
    }

    Shelf paragraph(const QString &text, const TextStyle &style)
    {
        Shelf shelf;
        put(shelf, {QRectF(0, 0, m_width, 0), text, style});
        return shelf;
    }

    /// Columns share spare room evenly. Where there is too little, the widest give way and wrap.
    std::vector<double> columnWidths(const ReportTable &table, const ReportRow &titles, const ReportRow &totals)
    {
        std::vector<double> widths(titles.size());
        const auto fit = [&](const ReportRow &row) {
            const QFontMetricsF metrics(m_painter.font(), &m_writer);
            for (size_t column = 0; column < row.size(); ++column)
                widths[column] = std::max(widths[column], metrics.horizontalAdvance(row[column].text) + 2 * padX + 4);
        };
        use(totalStyle);
        fit(titles);
        fit(totals);
        use(cellStyle);
        std::ranges::for_each(table.rows, fit);
        const auto sum = [&] { return std::accumulate(widths.begin(), widths.end(), 0.0); };
        // A figure that wraps is hard to read, so words give way first.
        constexpr double figureAllowance = 2;
        for (double most = m_width; sum() > m_width; most *= 0.98) {
            for (size_t column = 0; column < widths.size(); ++column)
                widths[column] =
                    std::min(widths[column], most * (table.columns[column].isFigure() ? figureAllowance : 1));
        }
        const double spare = (m_width - sum()) / double(widths.size());
        std::ranges::transform(widths, widths.begin(), [spare](double width) { return width + spare; });
        return widths;
    }

    void add(const ReportTable &table, std::vector<Shelf> lead)
    {
        ReportRow titles;
        for (const ReportColumn &column : table.columns)
            titles.emplace_back(column.title);
        const ReportRow totals = table.totals();
        const std::vector<double> widths = columnWidths(table, titles, totals);
        const auto shelfOf = [&](const ReportRow &row, const TextStyle &style, QRgb fill) {
            m_job.throwIfCancelled();
            Shelf shelf{.fill = fill};
            double left = 0;
            for (size_t column = 0; column < row.size(); left += widths[column++]) {
                put(shelf, {QRectF(left + padX, 0, widths[column] - 2 * padX, 0), row[column].text, style,
                            table.columns[column].isFigure() ? Qt::AlignRight : Qt::AlignLeft});
            }
            return shelf;
        };
        const Shelf header = shelfOf(titles, headerStyle, ReportColours::accent);
        std::vector<Shelf> rows;
        for (const ReportRow &row : table.rows)
            rows.push_back(shelfOf(row, cellStyle, rows.size() % 2 ? ReportColours::stripe : white));
        if (!totals.empty())
            rows.push_back(shelfOf(totals, totalStyle, ReportColours::total));

        // A short table stays whole, and a long one keeps its first rows with its headings.
        const auto kept = std::ssize(rows) <= 14 ? std::ssize(rows) : 4;
        lead.push_back(header);
        lead.insert(lead.end(), rows.begin(), rows.begin() + kept);
        if (heightOf(lead) > m_height)
            lead.resize(lead.size() - size_t(kept));
        else
            rows.erase(rows.begin(), rows.begin() + kept);
        place(lead);
        for (const Shelf &row : rows) {
            if (m_used + row.height > m_height)
                place({paragraph(qs(tr("%1 (continued)")).arg(table.title), tableStyle), header, row});
            else
                place({row});
        }
    }

    static double heightOf(const std::vector<Shelf> &shelves)
    {
        return std::transform_reduce(shelves.begin(), shelves.end(), 0.0, std::plus(), std::mem_fn(&Shelf::height));
    }

    /// All on one page.
    void place(std::vector<Shelf> shelves)
    {
        if (m_pages.empty() || m_used + heightOf(shelves) > m_height) {
            m_pages.emplace_back();
            m_used = 0;
        }
        for (Shelf &shelf : shelves) {
            shelf.top = std::exchange(m_used, m_used + shelf.height);
            m_pages.back().push_back(std::move(shelf));
        }
    }

    QPdfWriter &m_writer;
    QPainter m_painter;
    const Job &m_job;
    double m_width;
    double m_height;
    std::vector<std::vector<Shelf>> m_pages;
    double m_used = 0;
};

} // namespace

QByteArray reportAsPdf(const ReportBook &report, const Job &job)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setTitle(report.title);
        writer.setCreator("Reelwright");
        writer.setResolution(resolution);
        writer.setPageLayout(
            {QPageSize(QPageSize::A4), QPageLayout::Portrait, {15, 15, 15, 10}, QPageLayout::Millimeter});
        PdfPages pages(writer, job);
        pages.add(report);
        pages.draw(report.footer);
    }
    return buffer.data();
}

} // namespace rw
