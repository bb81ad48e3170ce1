#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

namespace rw {

/// Where a round gets its luck. Tests and testers supply their own.
class Draws
{
public:
    virtual ~Draws() = default;
    /// A whole number from 0 to `bound` - 1, each as likely as the next. `bound` is at least 1.
    virtual std::uint64_t below(std::uint64_t bound) = 0;
    /// The index of one of `weights`, in proportion to them, from one draw below their sum.
    virtual int among(std::span<const std::uint64_t> weights);
};

/// The xoshiro256** generator, with Lemire's unbiased mapping to a range.
class Random final : public Draws
{
public:
    /// Each `stream` of a seed is a sequence of its own, so that work can be cut into blocks.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0);
    /// Seeded with 256 bits from the operating system, for real play.
    static Random fromSystem();

    std::uint64_t next()
    {
        const std::uint64_t result = std::rotl(m_state[1] * 5, 7) * 9;
        const std::uint64_t shifted = m_state[1] << 17;
        m_state[2] ^= m_state[0];
        m_state[3] ^= m_state[1];
        m_state[1] ^= m_state[2];
        m_state[0] ^= m_state[3];
        m_state[2] ^= shifted;
        m_state[3] = std::rotl(m_state[3], 45);
        return result;
    }

    std::uint64_t below(std::uint64_t bound) override
    {
        __uint128_t product = __uint128_t(next()) * bound;
        if (std::uint64_t(product) < bound) {
            const std::uint64_t surplus = -bound % bound;
            while (std::uint64_t(product) < surplus)
                product = __uint128_t(next()) * bound;
        }
        return std::uint64_t(product >> 64);
    }

private:
    std::array<std::uint64_t, 4> m_state{};
};

} // namespace rw
