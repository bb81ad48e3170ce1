#include "core/analysis/judges/stop_drawer.h"

#include <numeric>

namespace rw {

std::uint64_t halfStopThreshold(const SpinRules &spin)
{
    return BigInt((spin.halfStop.get_num() << 64) / spin.halfStop.get_den()).get_ui();
}

StopDrawer::StopDrawer(const SpinRules &spin)
    : m_halfBelow(halfStopThreshold(spin))
{
    for (const ReelRules &reel : spin.reels) {
        m_reelOfStop.insert(m_reelOfStop.end(), spin.independentCells ? size_t(reel.rows) : 1, m_reels.size());
        m_reels.emplace_back(reel.weights);
    }

    // Well under 2^64, so that a number is seldom thrown away.
    constexpr std::uint64_t largestCycle = std::uint64_t(1) << 60;
    std::uint64_t cycle = 1;
    for (const size_t reel : m_reelOfStop) {
        const auto length = std::uint64_t(spin.reels[reel].length());
        if (!m_reels[reel].isEven() || cycle > largestCycle / length) {
            m_evenLengths.clear();
            return;
        }
        cycle *= length;
        m_evenLengths.push_back(length);
    }
    m_surplus = -cycle % cycle;
}

} // namespace rw
