#include "core/interchange/tables/csv.h"

#include "core/io/text_decoding.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace rw {
namespace {

/// The rarer inside a cell, the earlier.
constexpr std::array<char16_t, 4> guessedSeparators{'\t', ';', '|', ','};

QChar likelySeparator(const QString &text)
{
    // How many lines have each separator outside quotes.
    std::array<int, guessedSeparators.size()> lines{};
    std::array<bool, guessedSeparators.size()> seen{};
    int filled = 0, spaced = 0, words = 0;
    bool quoted = false, atStart = true;
    QChar previous = '\n';
    for (const QChar character : text + '\n') {
        const size_t which =
            size_t(std::ranges::find(guessedSeparators, character.unicode()) - guessedSeparators.begin());
        if (character == '"' && (quoted || atStart || previous == '"'))
            quoted = !quoted;
        if (!quoted && which < guessedSeparators.size())
            seen[which] = true;
        words += !quoted && !character.isSpace() && previous.isSpace();
        if (!quoted && character == '\n') {
            for (size_t each = 0; each < seen.size(); ++each)
                lines[each] += std::exchange(seen[each], false);
            filled += words > 0;
            spaced += std::exchange(words, 0) > 2;
        }
        atStart = which < guessedSeparators.size() || character == '\n' || (atStart && character == ' ');
        previous = character;
    }
    const int most = std::ranges::max(lines);
    if (spaced * 2 > filled && most * 3 < filled)
        return ' ';
    // Decimal commas may be on more lines than the separator is, but a bar is also how a cell lists symbols.
    for (size_t each = 0; each < lines.size() && most > 0; ++each) {
        if (guessedSeparators[each] == '|' ? lines[each] == most : lines[each] * 2 > most)
            return guessedSeparators[each];
    }
    return ',';
}

void split(const QString &text, int row, Worksheet &sheet)
{
    SheetCell cell{row, 0}, opened;
    bool quoted = false, started = false;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        const QChar character = at < text.size() ? text[at] : QChar('\n');
        if (character == '"' && quoted && at + 1 < text.size() && text[at + 1] == '"') {
            cell.text += text[at++];
        } else if (character == '"' && (quoted || !started)) {
            quoted = !quoted;
            started = true;
            opened = {cell.row, cell.column};
        } else if (!quoted && (character == sheet.separator || character == '\n')) {
            sheet.add(cell);
            if (character == '\n' && cell.column > 0 && (sheet.cells.empty() || sheet.cells.back().row < cell.row))
                sheet.emptyRows.insert(cell.row);
            cell = character == '\n' ? SheetCell{cell.row + 1, 0} : SheetCell{cell.row, cell.column + 1};
            started = false;
        } else if (started || !character.isSpace()) {
            cell.text += character;
            started = true;
        }
    }
    if (quoted)
        throw TableError(opened, tr("a quotation mark is opened and never closed"));
}

/// Where the words of a short line stand right under those of a longer one, they keep their columns.
void splitAtSpaces(const QString &text, int row, Worksheet &sheet)
{
    static const QRegularExpression word(R"re("([^"]*)"|(?:reel|line) \d+(?!\S)|\S+)re",
                                         QRegularExpression::CaseInsensitiveOption);
    std::vector<qsizetype> widest;
    for (const QString &line : text.split('\n')) {
        std::vector<qsizetype> starts;
        QStringList words;
        for (const QRegularExpressionMatch &match : word.globalMatch(line)) {
            starts.push_back(match.capturedStart());
            words << match.captured(match.lastCapturedIndex());
        }
        if (starts.size() >= widest.size())
            widest = starts;
        const bool aligned =
            std::ranges::all_of(starts, [&](qsizetype start) { return std::ranges::binary_search(widest, start); });
        for (size_t index = 0; index < starts.size(); ++index) {
            const auto column =
                aligned ? std::ranges::lower_bound(widest, starts[index]) - widest.begin() : long(index);
            sheet.add({row, int(column), words[qsizetype(index)]});
        }
        ++row;
    }
}

/// Lists in brackets, as programs and JSON have them, become a row each, with their label in the first column.
/// False if most of the text is something else.
bool splitLists(const QString &text, Worksheet &sheet)
{
    static const QRegularExpression list(
        R"((?<!")(?=.[^\[\]{}(), ]*+[, ])(?:\[[^\[\]{}]*+\]|\{[^\[\]{}]*+\}|\([^\[\]{}()]*+\)))"),
        punctuation(R"([\[\]{}(),;:="'`]|(?<!\S)-(?!\S))"),
        nested(R"([\]}]\s*,\s*["\d]\w*"?\s*[,\]}]|[\[{,]\s*"?\w+"?\s*,\s*[\[{]|([\]}]\s*){2},(\s*[\[{]){2})"),
        opening(R"([\[{(]\s*$)");
    const auto marksIn = [](const QString &part) { return part.count(',') + part.count(';') + part.count('\t'); };
    const QString outside = QString(text).remove(list);
    if (marksIn(text) == 0 ? outside.size() * 4 >= text.size() : marksIn(outside) * 2 >= marksIn(text))
        return false;
    const bool isNested = text.contains(nested);
    int row = -1, line = 0;
    qsizetype end = 0;
    // Returns the words on the last line, which label the list that follows.
    const auto addWordsUpTo = [&](qsizetype start) {
        const QStringList lines = text.mid(end, start - end).replace(punctuation, " ").split('\n');
        for (qsizetype index = 0; index + 1 < lines.size(); ++index, ++line) {
            if (!lines[index].trimmed().isEmpty())
                sheet.add({row = std::max(row + 1, line), 0, lines[index]});
        }
        row = std::max(row + 1, line);
        return lines.last();
    };
    for (const QRegularExpressionMatch &match : list.globalMatch(text)) {
        const QString label = addWordsUpTo(match.capturedStart()), items = match.captured().mid(1).chopped(1);
        if (items.contains(':') || items.contains('=') || isNested)
            throw TableError(tr("brackets are read only as plain lists, one for each row; save this as CSV"));
        const bool namesAll = text.mid(end, match.capturedStart() - end).contains(opening);
        sheet.add({row, 0, label});
        row += int(namesAll && !label.trimmed().isEmpty());
        int column = 0;
        for (const QString &item : items.contains(',') ? items.split(',') : items.simplified().split(' '))
            sheet.add({row, ++column, item.trimmed()});
        line += int(items.count('\n'));
        end = match.capturedEnd();
    }
    const QString rest = addWordsUpTo(text.size());
    sheet.add({row, 0, rest});
    return sheet.holdsLists = true;
}

} // namespace

Worksheet readCsv(std::string_view bytes, QChar separator, const QString &encoding)
{
    const DecodedText decoded = decode(bytes, encoding.toStdString());
    if (decoded.encoding.empty())
        throw TableError(tr("the encoding %1 is not known").arg(inQuotes(encoding.toStdString())));
    if (!decoded.isWhole && !encoding.isEmpty())
        throw TableError(tr("the file is not written in %1").arg(decoded.encoding),
                         {{"encoding", decode(bytes).encoding}});
    if (decoded.text.find('\0') != std::string::npos)
        throw TableError(tr("this is not a CSV, TSV or xlsx file: it holds binary data"));
    // Plain ASCII is every encoding at once.
    Worksheet sheet{.separator = separator,
                    .encoding = decoded.text == bytes ? "UTF-8" : QString::fromStdString(decoded.encoding)};
    QString text = QString::fromStdString(decoded.text).replace("\r\n", "\n").replace('\r', '\n');
    if (separator.isNull() && splitLists(text, sheet))
        return sheet;
    static const QRegularExpression declaration(R"re(\A"?sep=(.)"?[,;\t]*\n)re");
    const QRegularExpressionMatch declared = declaration.match(text);
    if (declared.hasMatch() && separator.isNull())
        sheet.separator = declared.captured(1)[0];
    const int firstRow = declared.hasMatch() ? 1 : 0;
    text = text.mid(declared.capturedLength());
    if (sheet.separator.isNull())
        sheet.separator = likelySeparator(text);
    static const QRegularExpression label(R"(^(\pL+ ?\d+) ?[:=] *(?=[^,;|\s]))", QRegularExpression::MultilineOption);
    text.replace(label, QString("\\1") + sheet.separator);
    (sheet.separator == ' ' ? splitAtSpaces : split)(text, firstRow, sheet);
    return sheet;
}

std::string csvText(const QList<QStringList> &rows)
{
    static const QRegularExpression special(R"([",;|\s])");
    QString text;
    for (QStringList row : rows) {
        for (QString &cell : row) {
            if (cell.contains(special))
                cell = '"' + cell.replace('"', "\"\"") + '"';
        }
        text += row.join(',') + "\r\n";
    }
    const bool isAscii = std::ranges::all_of(text, [](QChar character) { return character.unicode() < 128; });
    return (isAscii ? "" : "\xEF\xBB\xBF") + text.toStdString();
}

} // namespace rw
