#include "core/features/script/fraction.h"

#include "core/base/decimal.h"

#include <numeric>
#include <utility>

namespace rw {

std::optional<Fraction> Fraction::of(Wide top, Wide bottom)
{
    if (bottom > 1 && bottom <= largest && top <= largest && top >= -largest) {
        // Several times as quick as dividing wide numbers.
        const std::int64_t common = std::gcd(std::int64_t(top), std::int64_t(bottom));
        return Fraction{std::int64_t(top) / common, std::int64_t(bottom) / common};
    }
    if (bottom != 1) {
        Wide common = top < 0 ? -top : top;
        for (Wide rest = bottom < 0 ? -bottom : bottom; rest != 0;)
            common = std::exchange(rest, common % rest);
        common = bottom < 0 ? -common : common;
        top /= common;
        bottom /= common;
    }
    if (top > largest || top < -largest || bottom > largest)
        return std::nullopt;
    return Fraction{std::int64_t(top), std::int64_t(bottom)};
}

std::string Fraction::text() const
{
    constexpr std::int64_t million = 1'000'000;
    if (bottom == 1)
        return std::to_string(top);
    if (const std::optional<Fraction> scaled = of(Wide(top) * million, bottom); scaled && scaled->bottom == 1)
        return Decimal::scaled(scaled->top, 6).text();
    return std::to_string(top) + '/' + std::to_string(bottom);
}

} // namespace rw
