#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace rw {

/// A script's number: exact, in lowest terms, and with at most 18 digits above and below the line.
struct Fraction {
    using Wide = __int128_t;
    static constexpr std::int64_t largest = 999'999'999'999'999'999;

    std::int64_t top = 0;
    std::int64_t bottom = 1;

    /// Nothing if it is too large. `bottom` is not 0.
    static std::optional<Fraction> of(Wide top, Wide bottom);

    std::int64_t floor() const { return top / bottom - (top % bottom < 0); }
    /// "3", "0.25" or "1/3".
    std::string text() const;

    bool operator==(const Fraction &) const = default;
    bool operator<(const Fraction &other) const { return Wide(top) * other.bottom < Wide(other.top) * bottom; }
};

} // namespace rw
