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
    /// The same cell, which formulas can then refer to if it is a number.
    ReportCell named(const QString &newName) const;

    /// Numbers from here on have more digits than a spreadsheet keeps, and show with an exponent.
    static constexpr double tooLong = 1e15;

    Kind kind = Kind::Text;
    /// As it is shown, for a number too.
    QString text;
    double value = 0;
    int decimals = 0;
    /// Unique in the book, and never the user's text.
    QString name;
    /// In a workbook it gives the number. {name} stands for the address of a cell.
    QString formula;
    /// Formulas follow a change to it.
    bool isInput = false;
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
    /// It is there for its formulas, so the other formats leave it out.
    bool isForWorkbook = false;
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
    static constexpr unsigned input = 0xfff3c4;
    static constexpr unsigned formula = 0x0b6b3f;
};

/// Each gives the bytes of a file, on any thread. They throw Cancelled or Error.
QByteArray reportAsHtml(const ReportBook &report, const Job &job);
QByteArray reportAsPdf(const ReportBook &report, const Job &job);
QByteArray reportAsXlsx(const ReportBook &report, const Job &job);

} // namespace rw
