#pragma once

#include "core/analysis/balance/constraints.h"
#include "core/base/job.h"

namespace rw {

/// How many stops of each symbol one reel has.
using StopCounts = std::map<std::string, int>;

StopCounts stopCountsOf(const Strip &strip);

struct StripOrder {
    SpinId spin;
    /// One for each reel.
    std::vector<StopCounts> counts;
    StripConstraints constraints;
    std::uint64_t seed = 1;
    /// The number that messages give the first reel.
    int firstReel = 0;
};

/// Strips with those counts, of weight 1, with each symbol spread out. Locked reels and the stops of locked symbols
/// stay as the machine has them. Throws Cancelled, or Error, naming the reel, if the constraints cannot be kept.
std::vector<Strip> buildStrips(const Machine &machine, const StripOrder &order, const Job &job);

} // namespace rw
