#pragma once

#include "core/rules/window.h"

#include <span>

namespace rw {

/// Draws an index in exact proportion to its weight, in constant time (Walker's alias method, in whole numbers).
class WeightedDraw
{
public:
    explicit WeightedDraw(const std::vector<std::uint64_t> &weights);

    int draw(Random &random) const
    {
        const std::uint64_t index = random.below(m_buckets.size());
        if (m_even)
            return int(index);
        return random.below(m_total) < m_buckets[index].own ? int(index) : m_buckets[index].alias;
    }

    bool isEven() const { return m_even; }

private:
    struct Bucket {
        /// Out of `m_total`; the rest goes to `alias`.
        std::uint64_t own = 0;
        int alias = 0;
    };

    std::vector<Bucket> m_buckets;
    std::uint64_t m_total = 0;
    bool m_even = true;
};

/// The chance of a half stop, out of 2^64.
std::uint64_t halfStopThreshold(const SpinRules &spin);

/// Draws the stops of one kind of spin with the same odds as drawStops(), but from fewer random numbers.
class StopDrawer
{
public:
    explicit StopDrawer(const SpinRules &spin);

    /// How many stops draw() must be given to fill.
    size_t stopCount() const { return m_reelOfStop.size(); }

    void draw(Random &random, std::span<Stop> stops) const
    {
        if (m_evenLengths.empty()) {
            for (size_t stop = 0; stop < stops.size(); ++stop)
                stops[stop].index = m_reels[m_reelOfStop[stop]].draw(random);
        } else {
            drawTogether(random, stops);
        }
        if (m_halfBelow != 0) {
            for (Stop &stop : stops)
                stop.half = random.next() < m_halfBelow;
        }
    }

private:
    /// Lemire's mapping, for the whole cycle: each multiplication takes one stop from the top of a single number.
    void drawTogether(Random &random, std::span<Stop> stops) const
    {
        std::uint64_t rest = 0;
        do {
            rest = random.next();
            Stop *stop = stops.data();
            for (const std::uint64_t length : m_evenLengths) {
                stop++->index = int(__uint128_t(rest) * length >> 64);
                rest *= length;
            }
        } while (rest < m_surplus);
    }

    std::vector<WeightedDraw> m_reels;
    std::vector<size_t> m_reelOfStop;
    /// By stop, if no strip is weighted and the cycle fits one number; otherwise empty.
    std::vector<std::uint64_t> m_evenLengths;
    std::uint64_t m_surplus = 0;
    std::uint64_t m_halfBelow = 0;
};

} // namespace rw
