#include "core/io/text_decoding.h"

#include <QStringDecoder>

#include <algorithm>
#include <span>
#include <unicode/ucsdet.h>

namespace rw {
namespace {

bool continuesCharacter(char byte)
{
    return (byte & 0xC0) == 0x80;
}

/// ICU tells old code pages apart by the language, which a few names among numbers do not show; so only what it says
/// of Unicode counts.
std::string encodingOf(std::string_view bytes)
{
    // Below this, ICU only means that nothing speaks against the encoding.
    constexpr int leastConfidence = 25;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.empty() ? "" : bytes.data(), std::int32_t(bytes.size()), &status);
    std::int32_t count = 0;
    const UCharsetMatch **matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch *match : std::span(matches, size_t(count))) {
        const std::string_view name = ucsdet_getName(match, &status);
        if (name.starts_with("UTF-") && ucsdet_getConfidence(match, &status) >= leastConfidence)
            return std::string(name);
    }
    return "windows-1252";
}

} // namespace

DecodedText decode(std::string_view bytes, std::string encoding)
{
    if (encoding.empty())
        encoding = encodingOf(bytes);
    QStringDecoder decoder(encoding.c_str(), QStringDecoder::Flag::Stateless);
    if (!decoder.isValid())
        return {};
    QString text = decoder.decode(QByteArrayView(bytes.data(), qsizetype(bytes.size())));
    while (text.startsWith(QChar::ByteOrderMark))
        text.remove(0, 1);
    return {text.toStdString(), encoding, !decoder.hasError()};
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
