#include "core/analysis/results/round_odds.h"

#include <algorithm>

namespace rw {

TailPoint WinOdds::at(double stakes) const
{
    const auto point = std::ranges::lower_bound(atLeast, stakes, {}, &TailPoint::stakes);
    return point == atLeast.end() ? TailPoint{stakes} : *point;
}

std::vector<double> headlineStakes(const WinOdds &odds)
{
    const double most = odds.atLeast.empty() ? 0 : std::min(odds.atLeast.back().stakes, usualReach);
    std::vector<double> all;
    for (int decade = 1; decade <= most; decade *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * decade <= most)
                all.push_back(digit * decade);
        }
    }
    return all;
}

} // namespace rw
