#pragma once

#include "core/base/random.h"

#include <algorithm>
#include <vector>

namespace rw {

/// A weighted list, ready to be drawn from often.
class Picker
{
public:
    Picker() = default;
    explicit Picker(std::vector<std::uint64_t> weights)
        : m_weights(std::move(weights))
    {
        constexpr std::uint64_t mostListed = 4096;
        for (const std::uint64_t weight : m_weights)
            m_ends.push_back(m_total += weight);
        m_isEven = std::ranges::count(m_weights, 1U) == std::ssize(m_weights);
        for (size_t index = 0; !m_isEven && m_total <= mostListed && index < m_weights.size(); ++index)
            m_byDraw.resize(m_ends[index], std::uint16_t(index));
    }

    const std::vector<std::uint64_t> &weights() const { return m_weights; }
    double chanceOf(size_t index) const { return double(m_weights[index]) / double(m_total); }

    /// Of those that can be drawn.
    double leastChance() const
    {
        std::uint64_t least = m_total;
        for (const std::uint64_t weight : m_weights)
            least = weight > 0 ? std::min(least, weight) : least;
        return double(least) / double(m_total);
    }

    /// The same as Draws::among() gives.
    int draw(Random &random) const
    {
        const std::uint64_t drawn = random.below(m_total);
        if (m_isEven)
            return int(drawn);
        return m_byDraw.empty() ? int(std::ranges::upper_bound(m_ends, drawn) - m_ends.begin()) : m_byDraw[drawn];
    }

private:
    std::vector<std::uint64_t> m_weights;
    std::vector<std::uint64_t> m_ends;
    std::vector<std::uint16_t> m_byDraw;
    std::uint64_t m_total = 0;
    bool m_isEven = false;
};

/// An engine's draws: from a generator, with no call, unless a `guide` decides them.
struct Luck {
    Random random{0};
    Draws *guide = nullptr;

    std::uint64_t below(std::uint64_t bound) { return guide ? guide->below(bound) : random.below(bound); }
    int pick(const Picker &picker) { return guide ? guide->among(picker.weights()) : picker.draw(random); }
    Draws &draws() { return guide ? *guide : random; }
};

/// From 0 up to 1.
inline double drawShare(Random &random)
{
    return double(random.next() >> 11) * 0x1p-53;
}

} // namespace rw
