#include "core/formats/tables/worksheet.h"

#include <QRegularExpression>

namespace rw {
namespace {

std::string withRemedy(const std::string &reason, const std::string &key, const std::string &values)
{
    return key.empty() ? reason
                       : tr("%1; settle it with %2").arg(reason, "--" + key + (values.empty() ? "" : ' ' + values));
}

bool isInvisible(QChar character)
{
    return character == QChar(0x200B) || character == QChar(0xFEFF) || character == QChar(0x200E)
           || character == QChar(0x200F) || character == QChar(0x2060) || character == QChar(0x1A);
}

} // namespace

std::string SheetCell::place() const
{
    return columnLetters(column).toStdString() + std::to_string(row + 1);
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
        // East Asian keyboards type wide forms of the ASCII characters.
        for (QChar &character : text)
            character = character >= QChar(0xFF01) && character <= QChar(0xFF5E) ? QChar(character.unicode() - 0xFEE0)
                                                                                 : character;
        text = text.removeIf(isInvisible).simplified().normalized(QString::NormalizationForm_C);
        if (text.size() > 2 && text.startsWith("=\"") && text.endsWith('"'))
            text = text.mid(2).chopped(1);
        else if (text.size() > 2 && text.front() == text.back() && (text.front() == '\'' || text.front() == '"'))
            text = text.mid(1).chopped(1);
        static const QRegularExpression failure(R"(^#(REF!|DIV/0!|VALUE!|NAME\?|NUM!|NULL!|###+)$)");
        if (text.startsWith('#') && text.contains(failure))
            cell.type = SheetCell::Type::Unusable;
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

std::optional<SheetCell> cellAt(const QString &place)
{
    const QString text = place.trimmed().toUpper().remove('$');
    qsizetype letters = 0;
    int column = 0;
    for (; letters < std::min<qsizetype>(text.size(), 3) && text[letters] >= 'A' && text[letters] <= 'Z'; ++letters)
        column = column * 26 + text[letters].unicode() - 'A' + 1;
    const int row = text.mid(letters).toInt();
    if (text.isEmpty() || (letters < text.size() && (row < 1 || row > 1 << 24)))
        return std::nullopt;
    return SheetCell{row - 1, column - 1};
}

TableError::TableError(const std::string &reason, std::string key, const std::string &values)
    : Error(withRemedy(reason, key, values))
    , cause(reason)
    , setting(std::move(key))
{
}

TableError::TableError(const SheetCell &at, const std::string &reason, std::string key, const std::string &values)
    : TableError(tr("cell %1 (row %2, column %3): %4").arg(at.place(), at.row + 1, at.column + 1, reason),
                 std::move(key), values)
{
    cell = at;
}

} // namespace rw
