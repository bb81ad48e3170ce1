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
}

double SimulationTotals::rtp(Money stake) const
{
    return toDouble(wins, BigInt(rounds) * stake);
}

double SimulationTotals::hitFrequency() const
{
    return toDouble(hits, rounds);
}

double SimulationTotals::stdDev(Money stake) const
{
    return std::sqrt(toDouble(squares * rounds - wins * wins, BigInt(rounds) * (rounds - 1) * stake * stake));
}

RunShape SimulationTotals::shape(Money stake) const
{
    return {rounds, rtp(stake), stdDev(stake), double(maxWin) / double(stake)};
}

double SimulationTotals::rtpError(Money stake) const
{
    return rtpInterval(shape(stake), std::nullopt).error;
}

} // namespace rw
