#include "core/analysis/tail/marks.h"

#include <cmath>

namespace rw {

WinMarks::WinMarks(const Game &game, std::span<const double> thresholds)
    : stakes(thresholds.begin(), thresholds.end())
{
    const auto stake = double(game.stake);
    const double reach = game.cap ? double(*game.cap) / stake : usualReach;
    for (int tenths = 0; tenths < 100; ++tenths)
        stakes.push_back(tenths / 10.0);
    for (std::int64_t decade = 1; double(decade) < reach; decade *= 10) {
        for (int digits = 10; digits < 100 && double(digits * decade) <= reach; ++digits)
            stakes.push_back(double(digits * decade));
    }
    stakes.push_back(reach);
    std::erase_if(stakes, [&](double each) { return !(each >= 0) || (game.cap && each > reach); });
    std::ranges::sort(stakes);
    stakes.erase(std::unique(stakes.begin(), stakes.end()), stakes.end());
    for (const double each : stakes)
        wins.push_back(Money(std::clamp(std::ceil(each * stake * (1 - 1e-15)), 1.0, 4e18)));
    if (game.cap)
        wins.back() = std::max<Money>(*game.cap, 1);
}

void finishOdds(WinOdds &odds, const Game &game, const WinMarks &marks)
{
    TopWin &top = odds.top;
    if (game.cap && (top.kind == TopWin::Unbounded || top.win >= *game.cap || odds.atLeast.back().chance > 0)) {
        const double least = top.kind == TopWin::Known && top.win == *game.cap ? top.chance : 0;
        top = {TopWin::Known, *game.cap, std::max(odds.atLeast.back().chance, least)};
    }
    if (top.kind == TopWin::Unbounded)
        top = {TopWin::Unbounded};
    if (top.kind != TopWin::Known)
        return;
    odds.atLeast.resize(
        size_t(std::max<std::ptrdiff_t>(std::ranges::upper_bound(marks.wins, top.win) - marks.wins.begin(), 1)));
    if (TailPoint &last = odds.atLeast.back(); marks.wins[odds.atLeast.size() - 1] == top.win)
        last = {last.stakes, top.chance, top.chance * double(top.win) / double(game.stake)};
}

} // namespace rw
