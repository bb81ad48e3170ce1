#include "core/interchange/tables/worksheet.h"

#include <QRegularExpression>

#include <algorithm>

namespace rw {
namespace {

std::string withRemedies(const std::string &reason, const Remedies &remedies)
{
    static const QRegularExpression plain(R"(\A[\w:,.=-]*\z)");
    std::string advice;
    for (const Remedy &remedy : remedies) {
        QString value = QString::fromStdString(remedy.value);
        if (!value.contains(plain))
            value = '\'' + value.replace('\'', R"('\'')") + '\'';
        const std::string flag = "--" + remedy.key + (value.isEmpty() ? "" : ' ' + value.toStdString());
        advice = advice.empty() ? flag : tr("%1 or %2").arg(advice, flag);
    }
    return advice.empty() ? reason : tr("%1; settle it with %2").arg(reason, advice);
}

/// The text as it looks: without invisible marks, quotes, or the emphasis of Markdown and HTML.
QString tidied(QString text)
{
    static const QRegularExpression unseen(R"(\x1B\[[\d;]*m|[\x1A\x{200B}\x{200E}\x{200F}\x{2060}\x{FEFF}])"),
        wrapped(R"re(^(?|="(.*)"|"(.+)"|'(.+)'|`([^`]+)`|<(?:b|i|em|strong)>(.+)</\w+>(?:&nbsp;)*)re"
                R"re(|\*{1,3}([\pL\pN][^*]*)\*{1,3}|__([\pL\pN].*)__|_([\pL\pN][^_]*)_)$)re");
    if (std::ranges::all_of(text, [](QChar each) { return each.unicode() < 128 && each.isLetterOrNumber(); }))
        return text;
    // East Asian keyboards type wide forms of the ASCII characters.
    for (QChar &each : text)
        each = each >= QChar(0xFF01) && each <= QChar(0xFF5E) ? QChar(each.unicode() - 0xFEE0) : each;
    text = text.remove(unseen).simplified().normalized(QString::NormalizationForm_C);
    const QRegularExpressionMatch match = wrapped.match(text);
    return match.hasMatch() ? match.captured(1) : text;
}

SheetCell cornerAt(const QString &place)
{
    const QString text = place.trimmed().toUpper().remove('$');
    qsizetype letters = 0;
    int column = 0;
    for (; letters < std::min<qsizetype>(text.size(), 3) && text[letters] >= 'A' && text[letters] <= 'Z'; ++letters)
        column = column * 26 + text[letters].unicode() - 'A' + 1;
    return {std::clamp(text.mid(letters).toInt(), 0, 1 << 24) - 1, column - 1};
}

} // namespace

std::string SheetCell::place() const
{
    return columnLetters(column).toStdString() + (row < 0 ? "" : std::to_string(row + 1));
}

CellRange CellRange::parse(const QString &text)
{
    const qsizetype colon = text.indexOf(':');
    return {cornerAt(text.left(colon)), cornerAt(text.mid(colon + 1))};
}

bool CellRange::contains(const SheetCell &cell) const
{
    return cell.row >= from.row && cell.column >= from.column && (to.row < 0 || cell.row <= to.row)
           && (to.column < 0 || cell.column <= to.column);
}

std::string CellRange::text() const
{
    return from.place() == to.place() ? from.place() : from.place() + ':' + to.place();
}

void Worksheet::add(SheetCell cell)
{
    QString &text = cell.text;
    // 'Bar' is quoted, not literal; a literal that ends in an apostrophe is followed by a zero-width space.
    const bool isWrapped = text.size() > 2 && text.endsWith('\'');
    if (cell.type == SheetCell::Type::Text && text.startsWith('\'') && text.size() > 1 && !isWrapped) {
        cell.type = SheetCell::Type::Literal;
        text = text.mid(1, text.size() - (text.endsWith(QStringView(u"'\u200B")) ? 2 : 1));
    } else if (cell.type == SheetCell::Type::Text) {
        static const QString month =
            R"((jan|feb|m[aä]r|mrz|a[pb]r|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz]|ene|ago|dic)\.?)";
        static const QRegularExpression failure(R"(^#([¡¿]?[\p{Lu}/0]{3,}[!?]|N/[AD]|NV|###+)$|\x{FFFD})"),
            date(R"(^(\d{4}-\d\d-\d\d([ T][\d:]+)?|\d\d?([./])\d\d?\3\d{4}|\d\d?(-|\. ))" + month + R"((-\d+)?|)"
                     + month + R"(-\d\d)$)",
                 QRegularExpression::CaseInsensitiveOption);
        text = tidied(text);
        const bool isDate = text.size() > 4 && text.contains(date);
        if (isDate || text.contains(failure))
            cell.type = SheetCell::Type::Unusable;
        if (isDate)
            text += ' ' + QString::fromStdString(tr("(a date)"));
    }
    if (cell.isBlank())
        return;
    if (cells.size() == mostTableCells)
        throw TableError(tr("the table has more cells than the limit of %1").arg(grouped(mostTableCells)));
    cells.push_back(std::move(cell));
}

QString columnLetters(int column)
{
    QString letters;
    for (; column >= 0; column = column / 26 - 1)
        letters.prepend(QChar('A' + column % 26));
    return letters;
}

Remedies oneOf(const std::string &key, const std::vector<std::string> &values)
{
    Remedies remedies;
    for (const std::string &value : values)
        remedies.push_back({key, value});
    return remedies;
}

TableError::TableError(const std::string &reason, Remedies choices)
    : Error(withRemedies(reason, choices))
    , cause(reason)
    , remedies(std::move(choices))
{
}

TableError::TableError(const SheetCell &at, const std::string &reason, Remedies choices)
    : TableError(tr("cell %1 (row %2, column %3): %4").arg(at.place(), at.row + 1, at.column + 1, reason),
                 std::move(choices))
{
    cell = at;
}

} // namespace rw
