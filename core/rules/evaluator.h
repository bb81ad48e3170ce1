#pragma once

#include "core/rules/modifiers.h"
#include "core/rules/win.h"

namespace rw {

/// A factor other than 1, from a boost or the meter.
struct Boosting {
    /// Indexes the spin's boosts; -1 for the meter.
    int boost = -1;
    Rational factor;
    /// The cells that the boost counted.
    std::vector<Cell> cells;
};

/// One judged window. A spin has one, and one more for each refill of a cascade.
struct JudgedWindow {
    /// As it landed, was modified or was refilled, without wilds expanded.
    Window window;
    /// The cascade multiplier of this window.
    Rational multiplier = 1;
    /// The wins that pay more than 0 or start a feature.
    std::vector<Win> wins;
    /// The cells that go before the next window; none on the last.
    std::vector<Cell> removed;
    /// What else multiplied its wins. A window without wins has none.
    std::vector<Boosting> boosts;
    /// The round's counter when it appeared.
    std::int64_t counter = 0;
};

/// A window before a modifier changed it.
struct Unmodified {
    int modifier = 0;
    Window window;
};

struct SpinResult {
    Stops stops;
    std::vector<JudgedWindow> windows;
    Money win = 0;
    /// How many times each feature is started, by its index.
    std::map<int, std::int64_t> starts;

    /// The variant that was played, or -1. Symbols and rules are numbered as in that.
    int variant = -1;
    /// The cells that were carried in.
    CellSet stuck;
    /// For each modifier that changed something, in order. The last of them left the first of `windows`.
    std::vector<Unmodified> modified;
    /// The boosts that were read from the last window, and multiplied every win. A spin without wins has none.
    std::vector<Boosting> lastBoosts;
    /// The round's counter afterwards.
    std::int64_t counter = 0;
    /// The round's special symbol, if this spin has such a rule; otherwise `emptyCell`.
    SymbolIndex special = emptyCell;
    bool drewSpecial = false;
    /// Of the draws that it made, those from the first of these and before the second gave its stops.
    std::pair<int, int> stopDraws;

    bool isHit() const { return win > 0 || !starts.empty(); }
};

struct StuckCell {
    Cell cell;
    std::string symbol;
    bool operator==(const StuckCell &) const = default;
};

/// What a round carries from one spin to the next.
struct Carried {
    /// Where they will lie in the next spin.
    std::vector<StuckCell> stuck;
    std::int64_t counter = 0;
    std::optional<std::string> special;
};

/// The plain evaluator: the one meaning of the rules, to which every faster path is held. It draws all that a spin
/// needs, but for `stops` if they are given. Throws Error if they do not fit, or the spin pays more than the limit.
SpinResult playSpin(const SpinRules &spin, Carried &carried, Draws &draws, const std::optional<Stops> &stops = {});
/// Its second half, once the spin has landed and been modified. `spin` has no variants.
SpinResult judgeLanding(const SpinRules &spin, Landing landing, const Carried &carried, Modifying &modifying);
/// A round's first spin at these stops. Whatever else it draws comes from the seed 1.
SpinResult evaluateSpin(const SpinRules &spin, const Stops &stops);

} // namespace rw
