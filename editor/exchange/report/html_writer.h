#pragma once

#include "editor/exchange/report/report.h"

namespace rw {

/// What a page has before the report's tables. All but the titles are markup, in which users' text is escaped already.
struct HtmlOpening {
    QString style;
    /// Under the page's title.
    QString lead;
    /// Each with its title.
    std::vector<std::pair<QString, QString>> sections;
};

/// It escapes `text`, but not `attributes`, which begin with a space.
QString htmlElement(const QString &tag, const QString &text, const QString &attributes = {});
QByteArray reportAsPage(const ReportBook &report, const HtmlOpening &opening, const Job &job);

} // namespace rw
