#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rw {

struct DecodedText {
    /// In UTF-8, without a byte-order mark.
    std::string text;
    /// Empty if the one that was asked for is not known.
    std::string encoding;
    /// False if some bytes are not of that encoding. They become U+FFFD.
    bool isWhole = true;
};

/// The one place where users' bytes become text. Unless `encoding` names one, it is the form of Unicode that ICU
/// recognises, or else Windows-1252.
DecodedText decode(std::string_view bytes, std::string encoding = {});
inline std::string decodedText(std::string_view bytes)
{
    return decode(bytes).text;
}

/// Turns byte offsets into lines and columns, both from 1. The text must outlive it.
class TextPositions
{
public:
    explicit TextPositions(std::string_view text);
    std::pair<int, int> at(size_t offset) const;

private:
    std::string_view m_text;
    std::vector<size_t> m_lineStarts{0};
};

} // namespace rw
