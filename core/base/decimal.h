#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rw {

/// An exact decimal number, as typed in a file: 0.1 is one tenth.
class Decimal
{
public:
    Decimal(std::int64_t whole = 0);
    /// Reads "12", "-0.5", ".5" or "1e3". Gives nothing for other text or for more than 400 places either side.
    static std::optional<Decimal> parse(std::string_view text);
    /// The decimal `units` / 10^`places`.
    static Decimal scaled(std::int64_t units, int places);

    /// Plain digits: no exponent and no needless zeros.
    const std::string &text() const { return m_text; }
    double toDouble() const;
    /// The number times 10^`places`, if that is whole and fits in 18 digits.
    std::optional<std::int64_t> toWhole(int places = 0) const;
    bool isWhole() const { return m_text.find('.') == std::string::npos; }

    bool operator==(const Decimal &) const = default;
    std::strong_ordering operator<=>(const Decimal &other) const;

private:
    std::string m_text;
};

} // namespace rw
