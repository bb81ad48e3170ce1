#include "core/io/notices.h"

#include <QRegularExpression>

namespace rw {

bool isNotice(const std::string &path)
{
    static const QRegularExpression word(
        R"((?<!\pL)((un)?licen[cs]es?|licensing|licencias?|lizenz(en)?|copying|copyrights?|credits?|créditos|authors)"
        R"(|attributions?|acknowledge?ments|notices?|eula|ofl)(?!\pL))",
        QRegularExpression::CaseInsensitiveOption);
    // Or it would take credit-meter.psd for one.
    static const QRegularExpression document(
        R"((^|/)[^./]+$|\.(txt|md|markdown|rst|html?|pdf|rtf|docx?|odt|licen[cs]e|mit|bsd|apache|lesser|ofl|\d+)$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString whole = QString::fromStdString(path);
    const QString inner = whole.startsWith("themes/") ? whole.section('/', 2) : whole;
    return inner.contains(word) && inner.contains(document);
}

} // namespace rw
