#pragma once

#include "core/base/random.h"
#include "core/rules/spin_rules.h"

namespace rw {

struct Stop {
    int index = 0;
    /// The reel stopped half a step further, between two symbols.
    bool half = false;
    bool operator==(const Stop &) const = default;
};

/// One stop per reel or, with independent cells, one per cell, reel by reel.
using Stops = std::vector<Stop>;

/// The cells of each reel, top first.
using Window = std::vector<std::vector<SymbolIndex>>;

struct Cell {
    int reel = 0;
    int row = 0;
    auto operator<=>(const Cell &) const = default;
};

/// What a spin has come to before it is judged. Rules read the window, and never the stops.
struct Landing {
    Stops stops;
    Window window;
    /// By reel: the strip position on its top row, above which a cascade finds what comes in.
    std::vector<int> tops;
};

/// The index of one of `weights`, drawn in proportion to them.
int drawWeighted(const std::vector<std::uint64_t> &weights, Draws &draws);
Stops drawStops(const SpinRules &spin, Draws &draws);

/// Reads "3,0,7.5"; nothing if the text has another form.
std::optional<Stops> parseStops(std::string_view text);
std::string stopsText(const Stops &stops);
/// Throws Error unless the spin has such stops. It names the reel, where the first has the number `firstReel`.
void checkStops(const SpinRules &spin, const Stops &stops, int firstReel = 0);

Window landedWindow(const SpinRules &spin, const Stops &stops);
/// `stops` must pass checkStops().
Landing landAt(const SpinRules &spin, const Stops &stops);
/// The window as line, ways and cluster rules see it: a reel that shows an expanding wild is filled with it.
Window expandedWindow(const SpinRules &spin, Window window);

} // namespace rw
