#include "core/analysis/judges/batch_drawer.h"

#include <numeric>

namespace rw {

BatchDrawer::BatchDrawer(const SpinRules &spin)
    : m_halfBelow(halfStopThreshold(spin))
{
    for (const ReelRules &reel : spin.reels) {
        m_reels.push_back(ticketed(reel, spin.halfStop));
        m_dials += m_dialsOfReel.emplace_back(spin.independentCells ? size_t(reel.rows) : 1);
    }
}

BatchDrawer::Reel BatchDrawer::ticketed(const ReelRules &reel, const Rational &halfStop)
{
    // Small enough for the processor's cache.
    constexpr unsigned mostTickets = 1 << 15;
    Reel result{.length = std::uint32_t(reel.length())};
    std::uint64_t divisor = 0;
    for (const std::uint64_t weight : reel.weights)
        divisor = std::gcd(divisor, weight);
    const std::uint64_t wholeTickets = reel.totalWeight / std::max<std::uint64_t>(divisor, 1);

    if (halfStop == 0 && std::ranges::count(reel.weights, divisor) == reel.length()) {
        result.tickets = result.length;
    } else if (const BigInt tickets = halfStop.get_den() * wholeTickets; divisor > 0 && tickets <= mostTickets) {
        result.tickets = std::uint32_t(tickets.get_ui());
        const size_t each = BigInt(halfStop.get_den() - halfStop.get_num()).get_ui();
        for (std::uint32_t stop = 0; stop < result.length; ++stop)
            result.stopOfTicket.insert(result.stopOfTicket.end(), reel.weights[stop] / divisor * each, stop);
        result.stopOfTicket.resize(result.tickets, result.length);
    } else {
        result.weighted.emplace(reel.weights);
    }
    return result;
}

void BatchDrawer::draw(BlockRandom &random, size_t spins, StopBatch &batch) const
{
    batch.spins = spins;
    batch.stops.resize(m_dials * spins);
    std::uint32_t *first = batch.stops.data();
    for (size_t index = 0; index < m_reels.size(); ++index) {
        const Reel &reel = m_reels[index];
        const std::span stops(first, m_dialsOfReel[index] * spins);
        first += stops.size();
        if (reel.weighted) {
            for (std::uint32_t &stop : stops) {
                const bool isHalf = m_halfBelow != 0 && random.single.next() < m_halfBelow;
                stop = isHalf ? reel.length : std::uint32_t(reel.weighted->draw(random.single));
            }
            continue;
        }
        drawBelow(reel.tickets, random.lanes, random.single, stops);
        if (const std::uint32_t *stopOf = reel.stopOfTicket.data(); !reel.stopOfTicket.empty()) {
            for (std::uint32_t &stop : stops)
                stop = stopOf[stop];
        }
    }
}

} // namespace rw
