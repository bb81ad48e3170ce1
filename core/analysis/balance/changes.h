#pragma once

#include "core/analysis/balance/constraints.h"

namespace rw {

/// One difference between a machine and its balanced form.
struct BalanceChange {
    /// "reel 2", "rule 3 of "free"" or "pay_scale".
    std::string place;
    /// The symbols that it is about, if any.
    SymbolSet symbols;
    /// "stops", "weight", "order", "pay for 3".
    std::string what;
    std::string before;
    std::string after;
};

/// The scale, then pays rule by rule, then counts and weights reel by reel.
std::vector<BalanceChange> balanceChanges(const Machine &before, const Machine &after, int firstReel);
/// The fewest stops that must be replaced, added or removed to turn the strips of one into those of the other.
int editedStops(const Machine &before, const Machine &after);

} // namespace rw
