#include "core/rules/win.h"

#include <algorithm>
#include <map>

namespace rw {
namespace {

/// How many unfinished ways there are, by whether they hold a natural cell and by their wilds.
using Ways = std::map<std::pair<bool, WildTally>, std::int64_t>;

Ways extended(const Ways &ways, const SpinRules &spin, const Match &match, const std::vector<SymbolIndex> &cells)
{
    const auto naturals = std::ranges::count_if(cells, [&](SymbolIndex symbol) { return match.natural[symbol]; });
    Ways longer;
    for (const auto &[state, count] : ways) {
        if (naturals > 0)
            longer[{true, state.second}] += count * naturals;
        for (const SymbolIndex symbol : cells) {
            if (match.helping[symbol]) {
                WildTally tally = state.second;
                tally.add(spin.matching.wildMultipliers, spin.symbols[symbol].multiplier);
                longer[{state.first, std::move(tally)}] += count;
            }
        }
    }
    return longer;
}

/// A helping wild is on a way only if another of the reels can supply the natural cell.
std::vector<Cell> cellsOnAWay(const Match &match, const Window &window, const std::vector<int> &reels)
{
    const auto showsNatural = [&](int reel) {
        return std::ranges::any_of(window[reel], [&](SymbolIndex symbol) { return match.natural[symbol]; });
    };
    const auto naturalReels = std::ranges::count_if(reels, showsNatural);
    std::vector<Cell> cells;
    for (const int reel : reels) {
        const bool naturalElsewhere = naturalReels > (showsNatural(reel) ? 1 : 0);
        for (int row = 0; row < int(window[reel].size()); ++row) {
            if (match.natural[window[reel][row]] || (naturalElsewhere && match.helping[window[reel][row]]))
                cells.push_back({reel, row});
        }
    }
    std::sort(cells.begin(), cells.end());
    return cells;
}

std::optional<Win> winFromOneSide(const SpinRules &spin, const PayRule &rule, const Window &window, bool fromRight)
{
    const Match &match = rule.matches[0];
    const auto reelAt = [&](int position) { return fromRight ? spin.reelCount() - 1 - position : position; };
    int length = 0;
    while (length < spin.reelCount()
           && std::ranges::any_of(window[reelAt(length)], [&](SymbolIndex symbol) { return match.fits(symbol); }))
        ++length;
    const Tier<Rational> *tier = tierFor(rule.pays, length);
    if (!tier)
        return std::nullopt;
    std::vector<int> reels(size_t(tier->count));
    for (int position = 0; position < tier->count; ++position)
        reels[position] = reelAt(position);

    Ways ways{{{false, WildTally()}, 1}};
    for (const int reel : reels)
        ways = extended(ways, spin, match, window[reel]);
    std::int64_t paying = 0;
    BigInt multiplied = 0;
    for (const auto &[state, count] : ways) {
        if (state.first) {
            paying += count;
            multiplied += state.second.value() * count;
        }
    }
    if (paying == 0)
        return std::nullopt;
    Win win = winOf(rule, tier->count, tier->value * multiplied, cellsOnAWay(match, window, reels));
    win.ways = paying;
    win.fromRight = fromRight;
    return win;
}

} // namespace

std::vector<Win> waysWins(const SpinRules &spin, const PayRule &rule, const Window &window)
{
    std::vector<Win> wins;
    if (std::optional<Win> left = winFromOneSide(spin, rule, window, false))
        wins.push_back(std::move(*left));
    if (spin.matching.bothWays && (wins.empty() || wins[0].count < spin.reelCount())) {
        if (std::optional<Win> right = winFromOneSide(spin, rule, window, true))
            wins.push_back(std::move(*right));
    }
    return wins;
}

} // namespace rw
