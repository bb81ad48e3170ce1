#pragma once

#include "core/rules/win.h"

#include <map>

namespace rw {

/// One judged window. A spin has one, and one more for each refill of a cascade.
struct JudgedWindow {
    /// As it landed or was refilled, without wilds expanded.
    Window window;
    /// The cascade multiplier of this window.
    Rational multiplier = 1;
    /// The wins that pay more than 0 or start a feature.
    std::vector<Win> wins;
    /// The cells that go before the next window; none on the last.
    std::vector<Cell> removed;
};

struct SpinResult {
    Stops stops;
    std::vector<JudgedWindow> windows;
    Money win = 0;
    /// How many times each feature is started, by its index.
    std::map<int, std::int64_t> starts;

    bool isHit() const { return win > 0 || !starts.empty(); }
};

/// The plain evaluator: the one meaning of the rules, to which every faster path is held.
/// Throws Error if the spin pays more than the limit.
SpinResult judgeLanding(const SpinRules &spin, Landing landing);
/// The same for what lands at these stops, which must pass checkStops().
SpinResult evaluateSpin(const SpinRules &spin, const Stops &stops);

} // namespace rw
