#include "core/analysis/results/totals.h"

#include "core/analysis/work/numbers.h"

#include <cmath>

namespace rw {

void SimulationTotals::add(const SimulationTotals &other)
{
    rounds += other.rounds;
    spins += other.spins;
    hits += other.hits;
    maxWin = std::max(maxWin, other.maxWin);
    wins += other.wins;
    squares += other.squares;
    capped += other.capped;
    cutShort += other.cutShort;
    jackpotShare = std::max(jackpotShare, other.jackpotShare);
}

double SimulationTotals::rtp(Money price) const
{
    return toDouble(wins, BigInt(rounds) * price) + (rounds > 0 ? jackpotShare : 0);
}

double SimulationTotals::hitFrequency() const
{
    return toDouble(hits, rounds);
}

double SimulationTotals::stdDev(Money price) const
{
    return std::sqrt(toDouble(squares * rounds - wins * wins, BigInt(rounds) * (rounds - 1) * price * price));
}

RunShape SimulationTotals::shape(Money price) const
{
    return {rounds, toDouble(wins, BigInt(rounds) * price), stdDev(price), double(maxWin) / double(price)};
}

double SimulationTotals::rtpError(Money price) const
{
    return rtpInterval(shape(price), std::nullopt).error;
}

} // namespace rw
