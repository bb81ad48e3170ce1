#pragma once

#include "core/analysis/judges/batch.h"
#include "core/analysis/judges/stop_drawer.h"
#include "core/analysis/work/vectors.h"

#include <optional>

namespace rw {

/// The luck of one block of rounds.
struct BlockRandom {
    BlockRandom(std::uint64_t seed, std::uint64_t block)
        : single(seed, block)
        , lanes(single)
    {
    }

    Random single;
    LaneRandom lanes;
};

/// Draws the stops of many spins at once, with the same odds as drawStops().
class BatchDrawer
{
public:
    explicit BatchDrawer(const SpinRules &spin);

    /// `spins` is a multiple of LaneRandom::numbersPerStep.
    void draw(BlockRandom &random, size_t spins, StopBatch &batch) const;

private:
    /// A reel as so many equally likely tickets. Where those would be too many, it is drawn one spin at a time.
    struct Reel {
        std::uint32_t length = 0;
        std::uint32_t tickets = 0;
        /// By ticket; empty where the tickets are the stops themselves.
        std::vector<std::uint32_t> stopOfTicket;
        std::optional<WeightedDraw> weighted;
    };

    static Reel ticketed(const ReelRules &reel, const Rational &halfStop);

    std::vector<Reel> m_reels;
    size_t m_dials = 0;
    std::vector<size_t> m_dialsOfReel;
    /// The chance of a half stop, out of 2^64.
    std::uint64_t m_halfBelow = 0;
};

} // namespace rw
