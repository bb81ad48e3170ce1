#pragma once

#include "core/features/round_tape.h"

namespace rw {

/// What chance decided in one step of a round, besides the stops. A weighted draw is the place in its list of the entry
/// that came up, so this means the same whatever the weights are.
struct Happening {
    enum class Kind { Variant, Special, Heights, Modifiers, Wedge, Coins, Respin, Option, Other };
    /// In a respin, which has an entry for each empty cell.
    static constexpr std::int64_t noCoin = -1;

    Kind kind = Kind::Other;
    std::vector<std::int64_t> entries;
    bool operator==(const Happening &) const = default;
};

/// `record` is a whole round with the stops of every spin, as playOut() gives it. Throws Error if it does not fit.
std::vector<Happening> happeningsOf(const Game &game, const RoundRecord &record);
/// The draws that make these happen in the round that has the record's stops and choices. Throws Error if none do.
std::vector<std::uint64_t> drawsFor(const Game &game, const RoundRecord &record,
                                    const std::vector<Happening> &happenings);

} // namespace rw
