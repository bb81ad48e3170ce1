#pragma once

#include "core/analysis/search/find.h"

namespace rw {

/// Something that a tester may ask to see.
struct Sight {
    /// Translated.
    std::string label;
    /// The free spin that it happens in, or -1.
    int spinFeature = -1;
    Goal goal;
    /// What the goal's feature must draw, for a wedge of a wheel.
    std::vector<std::uint64_t> draws;
};

/// Every paying row of the paid spin and of each free spin with pays of its own, and then every feature; with
/// `everyWedge`, each wedge of a wheel too.
std::vector<Sight> sightsOf(const Machine &machine, const Game &game, bool everyWedge);

struct Staging {
    Found found;
    /// The stops to force, from the paid spin on; empty if there is nothing to show.
    std::vector<Stops> spins;
};

/// Throws as findSpin() does.
Staging stage(const Game &game, const Sight &sight, Job &job, double seconds = usualSearchSeconds);

} // namespace rw
