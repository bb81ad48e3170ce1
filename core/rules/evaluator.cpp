#include "core/rules/evaluator.h"

#include "core/machine/limits.h"

#include <algorithm>
#include <set>

namespace rw {
namespace {

/// The wins of one rule, unless it competes for lines.
std::vector<Win> ruleWins(const SpinRules &spin, const PayRule &rule, const Window &window, const Rational &multiplier)
{
    switch (rule.kind) {
    case RuleKind::Pattern:
    case RuleKind::Run:
        break;
    case RuleKind::Ways:
        return waysWins(spin, rule, window, multiplier);
    case RuleKind::Cluster:
        return clusterWins(spin, rule, window, multiplier);
    case RuleKind::Scatter:
        if (const std::optional<Win> win = scatterWin(rule, window, multiplier))
            return {*win};
        break;
    }
    return {};
}

/// Everything but the rules that wait for the last window.
std::vector<Win> windowWins(const SpinRules &spin, const Window &landed, const Rational &multiplier)
{
    const Window expanded = expandedWindow(spin, landed);
    std::vector<Win> wins = lineWins(spin, expanded, multiplier);
    for (const PayRule &rule : spin.rules) {
        if (rule.cascades())
            std::ranges::move(ruleWins(spin, rule, rule.traits().takesWilds ? expanded : landed, multiplier),
                              std::back_inserter(wins));
    }
    return wins;
}

/// `tops` holds the strip position that last came in on each reel.
Window refilled(const SpinRules &spin, Window window, const std::vector<Cell> &removed, std::vector<int> &tops)
{
    for (const Cell cell : removed) {
        // Cells are in reel order, top first, so those still to go have not moved.
        std::vector<SymbolIndex> &cells = window[cell.reel];
        cells.erase(cells.begin() + cell.row);
        cells.insert(cells.begin(), spin.reels[cell.reel].at(--tops[cell.reel]));
    }
    return window;
}

void record(SpinResult &result, const Win &win)
{
    if (win.amount == 0 && win.times == 0)
        return;
    result.win = addSpinWins(result.win, win.amount);
    if (win.times > 0)
        result.starts[win.feature] += win.times;
    result.windows.back().wins.push_back(win);
}

} // namespace

SpinResult judgeLanding(const SpinRules &spin, Landing landing)
{
    auto &[stops, window, tops] = landing;
    SpinResult result{.stops = std::move(stops)};
    for (size_t refills = 0;; ++refills) {
        JudgedWindow &judged = result.windows.emplace_back();
        judged.window = window;
        if (spin.cascades())
            judged.multiplier = spin.cascadeMultipliers[std::min(refills, spin.cascadeMultipliers.size() - 1)];
        std::set<Cell> winning;
        for (const Win &win : windowWins(spin, window, judged.multiplier)) {
            winning.insert(win.cells.begin(), win.cells.end());
            record(result, win);
        }
        if (!spin.cascades() || winning.empty() || refills == limits::refills)
            break;
        judged.removed.assign(winning.begin(), winning.end());
        window = refilled(spin, window, judged.removed, tops);
    }

    for (const PayRule &rule : spin.rules) {
        if (rule.cascades())
            continue;
        for (const Win &win : ruleWins(spin, rule, window, 1))
            record(result, win);
    }
    return result;
}

SpinResult evaluateSpin(const SpinRules &spin, const Stops &stops)
{
    return judgeLanding(spin, landAt(spin, stops));
}

} // namespace rw
