#include "core/rules/win.h"

#include <algorithm>
#include <map>

namespace rw {
namespace {

/// How many unfinished ways there are, by whether they hold a natural cell and by their wilds.
using Ways = std::map<std::pair<bool, WildTally>, std::int64_t>;

Ways extended(const Ways &ways, const SpinRules &spin, const Match &match, const std::vector<SymbolIndex> &cells)
{
    Ways longer;
    for (const auto &[state, count] : ways) {
        for (const SymbolIndex symbol : cells) {
            if (match.natural[symbol]) {
                longer[{true, state.second}] += count;
            } else if (match.helping[symbol]) {
                WildTally tally = state.second;
                tally.add(spin.matching.wildMultipliers, spin.symbols[symbol].multiplier);
                longer[{state.first, tally}] += count;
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

std::optional<Win> winFromOneSide(const SpinRules &spin, const PayRule &rule, const Window &window, bool fromRight,
                                  const Rational &multiplier)
{
    const Match &match = rule.matches[0];
    std::vector<int> reels;
    for (int position = 0; position < spin.reelCount(); ++position) {
        const int reel = fromRight ? spin.reelCount() - 1 - position : position;
        if (std::ranges::none_of(window[reel], [&](SymbolIndex symbol) { return match.fits(symbol); }))
            break;
        reels.push_back(reel);
    }
    const Tier<Rational> *tier = tierFor(rule.pays, std::ssize(reels));
    if (!tier)
        return std::nullopt;
    reels.resize(size_t(tier->count));

    Ways ways{{{false, WildTally()}, 1}};
    for (const int reel : reels)
        ways = extended(ways, spin, match, window[reel]);
    Win win{.rule = rule.index, .kind = rule.kind, .count = tier->count, .fromRight = fromRight};
    BigInt multiplied = 0;
    for (const auto &[state, count] : ways) {
        if (state.first) {
            win.ways += count;
            multiplied += state.second.value() * count;
        }
    }
    if (win.ways == 0)
        return std::nullopt;
    win.amount = roundedWin(tier->value * multiplied * multiplier);
    win.cells = cellsOnAWay(match, window, reels);
    return win;
}

} // namespace

std::vector<Win> waysWins(const SpinRules &spin, const PayRule &rule, const Window &window, const Rational &multiplier)
{
    std::vector<Win> wins;
    const std::optional<Win> left = winFromOneSide(spin, rule, window, false, multiplier);
    if (left)
        wins.push_back(*left);
    if (spin.matching.bothWays && !(left && left->count == spin.reelCount())) {
        if (const std::optional<Win> right = winFromOneSide(spin, rule, window, true, multiplier))
            wins.push_back(*right);
    }
    return wins;
}

} // namespace rw
