#include "core/rules/suspense.h"

#include <algorithm>

namespace rw {

std::pair<int, int> mostShown(const SpinRules &spin, int reel, const Match &match)
{
    const ReelRules &strip = spin.reels[reel];
    std::pair<int, int> best{-1, 0};
    for (int stop = 0; stop < strip.length(); ++stop) {
        int shown = 0;
        for (int row = 0; row < strip.rows; ++row)
            shown += match.natural[strip.at(spin.independentCells ? stop : strip.topOf(stop) + row)] ? 1 : 0;
        if (strip.weights[stop] > 0 && shown > best.first)
            best = {shown, stop};
    }
    return best;
}

bool lastReelCouldTrigger(const SpinRules &spin, const Window &window)
{
    const int last = spin.reelCount() - 1;
    return std::ranges::any_of(spin.rules, [&](const PayRule &rule) {
        if (rule.times.empty() || rule.kind != RuleKind::Scatter || rule.counted.hasOptions())
            return false;
        std::int64_t landed = 0;
        for (int reel = 0; reel < last; ++reel)
            landed +=
                std::ranges::count_if(window[reel], [&](SymbolIndex cell) { return rule.matches[0].natural[cell]; });
        const std::int64_t missing = rule.times.front().count - landed;
        return landed > 0 && missing > 0 && missing <= mostShown(spin, last, rule.matches[0]).first;
    });
}

} // namespace rw
