#include "core/interchange/tables/cell_numbers.h"

#include "core/machine/limits.h"

#include <QRegularExpression>

namespace rw {
namespace {

/// The digits and marks of "$1 000,50" or "x25"; empty if it is no number.
QString digitsOf(const SheetCell &cell)
{
    static const QRegularExpression form(
        R"(^(?:(?:bet ?)?[xX×\p{Sc}] ?)?\+?(-?(?:[0-9]{1,3}(?:[ '’][0-9]{3})+(?:[.,][0-9]+)?|[.,]?[0-9][0-9.,]*)(?:[eE][-+]?[0-9]+)?) ?(?:[xX×\p{Sc}]|credits?|coins?|for 1|-?fach|veces|(?:[x×]|times|veces) ?(?:the |la )?(?:(?:line |total )?bet|stake|(?:linien)?einsatz|apuesta))?$)",
        QRegularExpression::CaseInsensitiveOption),
        spacing("[ '’]");
    if (cell.type == SheetCell::Type::Number)
        return cell.text;
    return cell.text.size() > 60
               ? QString()
               : form.match(QString(cell.text).replace(QChar(0x2212), '-')).captured(1).remove(spacing);
}

/// Null if the number has no mark, or one that could as well group thousands.
QChar evidentMark(const QString &digits)
{
    static const QRegularExpression eitherWay(R"(^-?[1-9]\d{0,2}[.,]\d{3}$)");
    const qsizetype last = std::max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
    if (last < 0 || digits.contains(eitherWay))
        return {};
    return digits.count(digits[last]) == 1 ? digits[last] : QChar(digits[last] == '.' ? ',' : '.');
}

} // namespace

bool saysNothing(const SheetCell &cell)
{
    static const QRegularExpression nothing(R"(^([-–—]+|n/a|na|nan|null|none|\\n)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return cell.isBlank() || (!cell.isLiteral() && cell.text.size() <= 4 && cell.text.contains(nothing));
}

bool isNumeric(const SheetCell &cell)
{
    return !cell.isLiteral() && !digitsOf(cell).isEmpty();
}

std::optional<int> plainWhole(const SheetCell &cell)
{
    static const QRegularExpression form(R"(^([-+−]?[0-9]{1,9})(?:[.,]00?)?$)");
    if (cell.isLiteral() || cell.isBlank() || !cell.text.back().isDigit())
        return std::nullopt;
    const QRegularExpressionMatch match = form.match(cell.text);
    return match.hasMatch() ? std::optional(match.captured(1).replace(QChar(0x2212), '-').toInt()) : std::nullopt;
}

std::optional<double> roughValue(const SheetCell &cell)
{
    QString digits = cell.isLiteral() ? QString() : digitsOf(cell);
    const QChar mark = cell.type == SheetCell::Type::Number ? QChar('.') : evidentMark(digits);
    digits.removeIf([&](QChar each) { return (each == '.' || each == ',') && each != mark; });
    return digits.isEmpty() ? std::nullopt : std::optional(digits.replace(',', '.').toDouble());
}

void requireUsable(const SheetCell &cell)
{
    if (cell.type == SheetCell::Type::Unusable)
        throw TableError(
            cell, tr("it holds %1; mend or recalculate it in the spreadsheet and save that again").arg(cell.shown()));
}

CellNumbers::CellNumbers(TableContext &context, const std::vector<CellRow> &rows)
    : m_context(context)
{
    if (const std::optional<bool> isComma = context.options.is("decimal", "comma")) {
        m_mark = *isComma ? ',' : '.';
        return;
    }
    for (const CellRow &row : rows) {
        for (const SheetCell &cell : row) {
            m_hasPlainNumber =
                m_hasPlainNumber
                || (&cell != &row[0] && !cell.text.contains('.') && !cell.text.contains(',') && plainWhole(cell) > 0);
            const bool hasMark =
                cell.type == SheetCell::Type::Text && (cell.text.contains('.') || cell.text.contains(','));
            const QChar mark = hasMark ? evidentMark(digitsOf(cell)) : QChar();
            // With both marks in use, each number must speak for itself.
            if (!mark.isNull() && !m_mark.isNull() && mark != m_mark) {
                m_mark = '?';
                return;
            }
            m_mark = mark.isNull() ? m_mark : mark;
        }
    }
    if (!m_mark.isNull())
        context.reading.guesses["decimal"] = m_mark == ',' ? "comma" : "point";
}

QChar CellNumbers::decimalMarkOf(const SheetCell &cell, const QString &digits) const
{
    if (cell.type == SheetCell::Type::Number || (!digits.contains('.') && !digits.contains(',')))
        return '.';
    if (m_mark == '.' || m_mark == ',')
        return m_mark;
    if (const QChar mark = evidentMark(digits); !mark.isNull())
        return mark;
    // Spreadsheets write semicolons where the mark is a comma, and no zero at the end of a fraction unless told to.
    const QChar separator = m_context.reading.sheet.separator;
    const QChar used = digits.contains('.') ? '.' : ',', other = used == '.' ? ',' : '.';
    const QChar usual = separator == ',' ? QChar('.') : separator == ';' ? QChar(',') : QChar();
    if (m_mark.isNull() && m_hasPlainNumber && (digits.endsWith("000") || (digits.endsWith('0') && usual == other)))
        return other;
    if (m_mark.isNull() && usual == used && (!digits.endsWith('0') || !m_hasPlainNumber))
        return used;
    throw TableError(cell, tr("the mark in %1 could be a decimal mark or could group thousands").arg(cell.shown()),
                     oneOf("decimal", {"point", "comma"}));
}

Decimal CellNumbers::amount(const SheetCell &cell) const
{
    requireUsable(cell);
    QString digits = digitsOf(cell);
    const QChar mark = decimalMarkOf(cell, digits), group = mark == '.' ? ',' : '.';
    static const QRegularExpression wellGrouped(R"(^-?[1-9]\d{0,2}([.,]\d{2,3})*[.,]\d{3}$)");
    const bool fits = !digits.contains(group)
                      || (digits.section(mark, 0, 0).contains(wellGrouped) && !digits.section(mark, 1).contains(group));
    const std::optional<Decimal> number = Decimal::parse(digits.remove(group).replace(mark, '.').toStdString());
    if (!number || !fits)
        throw TableError(cell, tr("expected a number, but found %1").arg(cell.shown()));
    if (*number < 0 || *number > limits::number)
        throw TableError(cell, tr("%1 is not from 0 to %2").arg(cell.shown(), grouped(limits::number)));
    m_context.mark(cell, CellRole::Data);
    return *number;
}

std::int64_t CellNumbers::whole(const SheetCell &cell) const
{
    const std::optional<std::int64_t> number = amount(cell).toWhole();
    if (!number)
        throw TableError(cell, tr("expected a whole number, but found %1").arg(cell.shown()));
    return *number;
}

} // namespace rw
