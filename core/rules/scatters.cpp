#include "core/rules/win.h"

namespace rw {

std::optional<Win> scatterWin(const PayRule &rule, const Window &window, const Rational &multiplier)
{
    Win win{.rule = rule.index, .kind = rule.kind};
    for (int reel = 0; reel < std::ssize(window); ++reel) {
        for (int row = 0; row < std::ssize(window[reel]); ++row) {
            if (rule.matches[0].natural[window[reel][row]])
                win.cells.push_back({reel, row});
        }
    }
    if (const Tier<std::int64_t> *start = tierFor(rule.times, std::ssize(win.cells))) {
        win.feature = rule.featureAt(start->count);
        win.times = start->value;
        win.count = start->count;
    }
    if (const Tier<Rational> *pay = tierFor(rule.pays, std::ssize(win.cells))) {
        win.amount = roundedWin(pay->value * multiplier);
        win.count = std::max(win.count, pay->count);
    }
    return win.amount > 0 || win.times > 0 ? std::optional(win) : std::nullopt;
}

} // namespace rw
