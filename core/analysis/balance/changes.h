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

/// The scale, then pays rule by rule, counts and weights reel by reel, other weights, and the costs of modes.
std::vector<BalanceChange> balanceChanges(const Machine &before, const Machine &after, int firstReel);
/// The fewest stops that must be replaced, added or removed to turn the strips of one into those of the other.
int editedStops(const Machine &before, const Machine &after);
/// By stop of `after`: whether it is new, or stands where a stop was removed.
std::vector<bool> editedPlaces(const Strip &before, const Strip &after);

} // namespace rw
