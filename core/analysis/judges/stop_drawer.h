#pragma once

#include "core/base/weighted_draw.h"
#include "core/rules/window.h"

#include <span>

namespace rw {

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
