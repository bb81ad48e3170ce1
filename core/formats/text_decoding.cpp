#include "core/formats/text_decoding.h"

#include <QStringDecoder>

#include <algorithm>
#include <bit>

namespace rw {
namespace {

bool continuesCharacter(char byte)
{
    return (byte & 0xC0) == 0x80;
}

} // namespace

std::string decodedText(std::string_view bytes)
{
    const QByteArrayView view(bytes.data(), qsizetype(bytes.size()));
    std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(view);
    // Without a mark, UTF-16 shows itself by the zero half of its first, ASCII, character.
    if (!encoding && bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        encoding = bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    if (encoding && encoding != QStringConverter::Utf8)
        return QString(QStringDecoder(*encoding).decode(view)).toStdString();
    while (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);
    return std::string(bytes);
}

size_t firstUnreadableByte(std::string_view text)
{
    for (size_t at = 0; at < text.size();) {
        const auto length = size_t(std::countl_one(static_cast<unsigned char>(text[at])));
        if (text[at] == 0 || at + length > text.size()
            || (length > 0 && !QByteArrayView(text.data() + at, qsizetype(length)).isValidUtf8()))
            return at;
        at += std::max<size_t>(length, 1);
    }
    return std::string_view::npos;
}

TextPositions::TextPositions(std::string_view text)
    : m_text(text)
{
    for (size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\n' || (text[at] == '\r' && text.substr(at + 1, 1) != "\n"))
            m_lineStarts.push_back(at + 1);
    }
}

std::pair<int, int> TextPositions::at(size_t offset) const
{
    const auto next = std::ranges::upper_bound(m_lineStarts, offset);
    const std::string_view before = m_text.substr(next[-1], offset - next[-1]);
    return {int(next - m_lineStarts.begin()),
            int(std::ssize(before) - std::ranges::count_if(before, continuesCharacter)) + 1};
}

} // namespace rw
