#include "editor/exchange/report/html_writer.h"

#include <QColor>

namespace rw {
namespace {

const char *const pageStyle = R"(
body { font: 15px/1.45 system-ui, sans-serif; color: var(--ink); background: white; max-width: 64em; margin: 2em auto; padding: 0 1em; }
h1 { margin: 0; overflow-wrap: anywhere; }
h2 { color: var(--accent); border-bottom: 2px solid; margin: 1.6em 0 0; }
h3 { margin: 1.2em 0 0; }
p, footer { color: var(--quiet); margin: .2em 0 .6em; }
footer { margin-top: 2em; font-size: 85%; overflow-wrap: anywhere; }
nav { display: flex; flex-wrap: wrap; gap: .2em 1em; }
nav a { color: var(--accent); }
div { overflow-x: auto; }
table { border-collapse: collapse; min-width: 50%; font-variant-numeric: tabular-nums; }
th, td { padding: .25em .7em; text-align: left; vertical-align: top; }
th { background: var(--accent); color: white; }
tbody tr:nth-child(even) { background: var(--stripe); }
tfoot { background: var(--total); font-weight: bold; }
.figure { text-align: right; white-space: nowrap; }
.prose { color: var(--quiet); overflow-wrap: anywhere; min-width: 14em; }
@media (max-width: 40em) { body { margin-top: 1em; font-size: 14px; } table { min-width: 100%; } th, td { padding: .25em .45em; } }
@media print { nav { display: none; } * { print-color-adjust: exact; } h2, h3, p { break-after: avoid; } }
)";

QString rowHtml(const ReportTable &table, const ReportRow &row, bool isHeader = false)
{
    QString html = "<tr>";
    for (size_t index = 0; index < row.size(); ++index) {
        const ReportColumn &column = table.columns[index];
        const char *style = column.isFigure()                                 ? " class=\"figure\""
                            : column.role == ReportColumn::Prose && !isHeader ? " class=\"prose\""
                                                                              : "";
        html += htmlElement(isHeader ? "th" : "td", row[index].text, style);
    }
    return html + "</tr>\n";
}

QString tableHtml(const ReportTable &table)
{
    ReportRow titles;
    for (const ReportColumn &column : table.columns)
        titles.emplace_back(column.title);
    QString html = htmlElement("h3", table.title) + htmlElement("p", table.note) + "\n<div><table><thead>"
                   + rowHtml(table, titles, true) + "</thead><tbody>\n";
    for (const ReportRow &row : table.rows)
        html += rowHtml(table, row);
    html += "</tbody>";
    if (const ReportRow totals = table.totals(); !totals.empty())
        html += "<tfoot>" + rowHtml(table, totals) + "</tfoot>";
    return html + "</table></div>\n";
}

} // namespace

QString htmlElement(const QString &tag, const QString &text, const QString &attributes)
{
    return '<' + tag + attributes + '>' + text.toHtmlEscaped() + "</" + tag + '>';
}

QByteArray reportAsHtml(const ReportBook &report, const Job &job)
{
    return reportAsPage(report, {}, job);
}

QByteArray reportAsPage(const ReportBook &report, const HtmlOpening &opening, const Job &job)
{
    QString links;
    QString body;
    int index = 0;
    const auto begin = [&](const QString &title) {
        ++index;
        links += htmlElement("a", title, QString(" href=\"#part%1\"").arg(index)) + '\n';
        body += htmlElement("h2", title, QString(" id=\"part%1\"").arg(index)) + '\n';
    };
    for (const auto &[title, markup] : opening.sections) {
        begin(title);
        body += markup;
    }
    for (const ReportSection &section : report.sections) {
        if (section.isForWorkbook)
            continue;
        begin(section.title);
        for (const ReportTable &table : section.tables) {
            job.throwIfCancelled();
            body += tableHtml(table);
        }
    }
    const QString colours = QString(":root { --accent: %1; --ink: %2; --quiet: %3; --stripe: %4; --total: %5; }")
                                .arg(QColor(ReportColours::accent).name(), QColor(ReportColours::ink).name(),
                                     QColor(ReportColours::quiet).name(), QColor(ReportColours::stripe).name(),
                                     QColor(ReportColours::total).name());
    return QString("<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                   + htmlElement("title", report.title) + "\n<style>\n" + colours + pageStyle + opening.style
                   + "</style></head><body>\n" + htmlElement("h1", report.title) + htmlElement("p", report.subtitle)
                   + "\n<nav>" + links + "</nav>\n" + opening.lead + body + htmlElement("footer", report.footer)
                   + "\n</body></html>\n")
        .toUtf8();
}

} // namespace rw
