#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rw {

/// UTF-16 and UTF-32 become UTF-8 and a byte-order mark is dropped; other bytes are passed on as they are.
std::string decodedText(std::string_view bytes);
/// The offset of the first byte that is NUL or not valid UTF-8, or npos.
size_t firstUnreadableByte(std::string_view text);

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
