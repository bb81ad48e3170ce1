#include "core/formats/tables/csv.h"

#include "core/formats/text_decoding.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <array>

namespace rw {
namespace {

/// The rarer inside a cell, the earlier.
constexpr std::array<char16_t, 4> separators{'\t', ';', '|', ','};

QString decoded(std::string_view bytes, QString &encoding)
{
    if (encoding.isEmpty()) {
        const std::string text = decodedText(bytes);
        if (text.find('\0') != std::string::npos)
            throw TableError(tr("this is not a CSV, TSV or xlsx file: it holds binary data"));
        if (firstUnreadableByte(text) == std::string::npos) {
            encoding = bytes.ends_with(text) ? "UTF-8" : "UTF-16";
            return QString::fromStdString(text);
        }
        encoding = QStringDecoder("windows-1252").isValid() ? "windows-1252" : "ISO-8859-1";
    }
    QStringDecoder decoder(encoding.toLatin1().constData());
    if (!decoder.isValid())
        throw TableError(tr("the encoding %1 is not known").arg(inQuotes(encoding.toStdString())), "encoding",
                         "windows-1252");
    const QString text = decoder.decode(QByteArrayView(bytes.data(), qsizetype(bytes.size())));
    if (decoder.hasError())
        throw TableError(tr("the file is not written in %1").arg(encoding.toStdString()), "encoding", "NAME");
    return text;
}

QChar likelySeparator(const QString &text)
{
    // How many lines have each separator outside quotes.
    std::array<int, separators.size()> lines{};
    std::array<bool, separators.size()> seen{};
    int filled = 0, spaced = 0, words = 0;
    bool quoted = false, atStart = true;
    QChar previous = '\n';
    for (const QChar character : text + '\n') {
        const size_t which = size_t(std::ranges::find(separators, character.unicode()) - separators.begin());
        if (character == '"' && (quoted || atStart || previous == '"'))
            quoted = !quoted;
        if (!quoted && which < separators.size())
            seen[which] = true;
        words += !quoted && !character.isSpace() && previous.isSpace();
        if (!quoted && character == '\n') {
            for (size_t each = 0; each < seen.size(); ++each)
                lines[each] += std::exchange(seen[each], false);
            filled += words > 0;
            spaced += std::exchange(words, 0) > 2;
        }
        atStart = which < separators.size() || character == '\n' || (atStart && character == ' ');
        previous = character;
    }
    const int most = std::ranges::max(lines);
    if (spaced * 2 > filled && most * 3 < filled)
        return ' ';
    // Decimal commas may be on more lines than the separator is, but a bar is also how a cell lists symbols.
    for (size_t each = 0; each < lines.size() && most > 0; ++each) {
        if (separators[each] == '|' ? lines[each] == most : lines[each] * 2 > most)
            return separators[each];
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

} // namespace

Worksheet readCsv(std::string_view bytes, QChar separator, const QString &encoding)
{
    Worksheet sheet{.separator = separator, .encoding = encoding};
    QString text = decoded(bytes, sheet.encoding).replace("\r\n", "\n").replace('\r', '\n');
    static const QRegularExpression declaration(R"re(\A"?sep=(.)"?[,;\t]*\n)re");
    const QRegularExpressionMatch declared = declaration.match(text);
    if (declared.hasMatch() && separator.isNull())
        sheet.separator = declared.captured(1)[0];
    const int firstRow = declared.hasMatch() ? 1 : 0;
    text = text.mid(declared.capturedLength());
    if (sheet.separator.isNull())
        sheet.separator = likelySeparator(text);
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
