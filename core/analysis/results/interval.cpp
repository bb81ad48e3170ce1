#include "core/analysis/results/interval.h"

#include <algorithm>
#include <cmath>

namespace rw {

KnownSpread spreadOf(const Figures &figures)
{
    return {figures.stdDev, figures.exact, figures.unmeasuredPrizes};
}

RtpInterval rtpInterval(const RunShape &run, const std::optional<KnownSpread> &known)
{
    if (run.rounds == 0)
        return {};
    const auto rounds = double(run.rounds);
    const double seen = run.stdDev * run.stdDev;
    const double expected = known ? known->stdDev * known->stdDev : seen;
    const double variance = known && known->exact ? expected : std::max(expected, seen);
    const double error = halfInterval(variance / rounds);
    if (variance == 0)
        return {0, known && known->exact};

    // A run that has had its share of the rare wins shows the whole variance, and no one round makes up much of it.
    const double largestShare = (run.largest - run.mean) * (run.largest - run.mean) / (variance * rounds);
    if (!known)
        return {error, largestShare <= 0.02};
    return {error, largestShare <= 0.2 && seen >= expected * 2 / 3 && seen <= expected * 3 / 2
                       && known->unmeasuredPrizes * mostUnseenHits / rounds <= error};
}

double halfInterval(double variance)
{
    return 1.959963984540054 * std::sqrt(variance);
}

} // namespace rw
