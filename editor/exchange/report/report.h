#pragma once

#include "core/base/job.h"

#include <QString>

#include <vector>

namespace rw {

/// Text or a number. Text is never read as markup or as a formula.
struct ReportCell {
    enum class Kind { Text, Number, Percent, Odds };

    ReportCell(QString words = {})
        : text(std::move(words))
    {
    }
    static ReportCell number(double value, int decimals = 0);
    /// 0.95 shows as 95.000%.
    static ReportCell percent(double share);
    /// 0.004 holds 250, and shows as "1 in 250".
    static ReportCell odds(double chance);

    /// Numbers from here on have more digits than a spreadsheet keeps, and show with an exponent.
    static constexpr double tooLong = 1e15;

    Kind kind = Kind::Text;
    /// As it is shown, for a number too.
    QString text;
    double value = 0;
    int decimals = 0;
};

struct ReportColumn {
    /// Prose comes last. Figures are set to the right, and those that are Summed have a total.
    enum Role { Name, Prose, Figure, Summed };

    QString title;
    Role role = Figure;

    bool isFigure() const { return role == Figure || role == Summed; }
};

using ReportRow = std::vector<ReportCell>;

struct ReportTable {
    QString title;
    /// What its figures mean, and whether they are exact.
    QString note;
    std::vector<ReportColumn> columns;
    std::vector<ReportRow> rows;

    /// The row under the others; empty if there is nothing to sum.
    ReportRow totals() const;
};

/// One sheet of a workbook.
struct ReportSection {
    QString title;
    std::vector<ReportTable> tables;
};

struct ReportBook {
    QString title;
    QString subtitle;
    /// For the foot of each page.
    QString footer;
    std::vector<ReportSection> sections;
};

/// The colours that the three formats share.
struct ReportColours {
    static constexpr unsigned accent = 0x4b39c4;
    static constexpr unsigned ink = 0x211e33;
    static constexpr unsigned quiet = 0x666280;
    static constexpr unsigned stripe = 0xf4f2fb;
    static constexpr unsigned total = 0xe3def7;
};

/// Each gives the bytes of a file, on any thread. They throw Cancelled or Error.
QByteArray reportAsHtml(const ReportBook &report, const Job &job);
QByteArray reportAsPdf(const ReportBook &report, const Job &job);
QByteArray reportAsXlsx(const ReportBook &report, const Job &job);

} // namespace rw
