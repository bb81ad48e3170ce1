#include "core/rules/win.h"

#include <algorithm>

namespace rw {
namespace {

/// Takes the fitting cells that `start` reaches out of `remaining`.
std::vector<Cell> takeGroup(Window &remaining, const Match &match, Cell start)
{
    std::vector<Cell> group;
    const auto take = [&](int reel, int row) {
        if (reel >= 0 && reel < std::ssize(remaining) && row >= 0 && row < std::ssize(remaining[reel])
            && match.fits(remaining[reel][row])) {
            remaining[reel][row] = emptyCell;
            group.push_back({reel, row});
        }
    };
    take(start.reel, start.row);
    for (size_t next = 0; next < group.size(); ++next) {
        const Cell cell = group[next];
        take(cell.reel - 1, cell.row);
        take(cell.reel + 1, cell.row);
        take(cell.reel, cell.row - 1);
        take(cell.reel, cell.row + 1);
    }
    std::sort(group.begin(), group.end());
    return group;
}

} // namespace

std::vector<Win> clusterWins(const SpinRules &spin, const PayRule &rule, const Window &window)
{
    const Match &match = rule.matches[0];
    std::vector<Win> wins;
    Window remaining = window;
    for (int reel = 0; reel < spin.reelCount(); ++reel) {
        for (int row = 0; row < std::ssize(window[reel]); ++row) {
            if (!match.natural[remaining[reel][row]])
                continue;
            const std::vector<Cell> group = takeGroup(remaining, match, {reel, row});
            const Tier<Rational> *tier = tierFor(rule.pays, std::ssize(group));
            if (!tier)
                continue;
            WildTally tally;
            for (const Cell cell : group) {
                if (const SymbolIndex symbol = window[cell.reel][cell.row]; match.helping[symbol])
                    tally.add(spin.matching.wildMultipliers, spin.symbols[symbol].multiplier);
            }
            wins.push_back(winOf(rule, tier->count, tier->value * tally.value(), group));
        }
    }
    return wins;
}

} // namespace rw
