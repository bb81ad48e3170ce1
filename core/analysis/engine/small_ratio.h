#pragma once

#include "core/base/rational.h"

namespace rw {

/// Thrown where a SmallRatio cannot hold a number.
struct RatioTooLarge {
};

/// A fraction in two machine words, which is never reduced.
struct SmallRatio {
    std::uint64_t numerator = 1;
    std::uint64_t denominator = 1;

    static SmallRatio of(const Rational &value)
    {
        if (!value.get_num().fits_ulong_p() || !value.get_den().fits_ulong_p())
            throw RatioTooLarge();
        return {value.get_num().get_ui(), value.get_den().get_ui()};
    }

    static std::uint64_t product(std::uint64_t a, std::uint64_t b)
    {
        if (__builtin_mul_overflow(a, b, &a))
            throw RatioTooLarge();
        return a;
    }

    static std::uint64_t sum(std::uint64_t a, std::uint64_t b)
    {
        if (__builtin_add_overflow(a, b, &a))
            throw RatioTooLarge();
        return a;
    }

    SmallRatio operator*(SmallRatio other) const
    {
        return {product(numerator, other.numerator), product(denominator, other.denominator)};
    }
    SmallRatio operator+(SmallRatio other) const
    {
        return {sum(product(numerator, other.denominator), product(other.numerator, denominator)),
                product(denominator, other.denominator)};
    }

    /// Half up.
    std::uint64_t rounded() const
    {
        if (denominator == 1)
            return numerator;
        const std::uint64_t rest = numerator % denominator;
        return numerator / denominator + (rest >= denominator - rest ? 1 : 0);
    }
};

} // namespace rw
