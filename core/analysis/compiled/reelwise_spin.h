#pragma once

#include "core/analysis/compiled/automaton.h"

namespace rw {

/// A spin that can be judged reel by reel, from left to right: no cascades and no clusters. It points into the spin.
struct ReelwiseSpin {
    /// Throws OutOfReach for any other spin.
    ReelwiseSpin(const SpinRules &rules, Budget &budget);

    const SpinRules &spin;
    Combinations combinations;
    std::vector<ReelOdds> odds;
    std::optional<Automaton> lines;
    std::vector<WaysAutomaton> ways;
};

} // namespace rw
