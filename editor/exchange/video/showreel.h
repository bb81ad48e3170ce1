#pragma once

#include "editor/exchange/video/video.h"

namespace rw {

struct Showreel {
    /// At least one.
    std::vector<FilmedRound> rounds;
    /// The features for which no round was found.
    std::vector<std::string> missing;
};

/// Short rounds that can really happen: a small win, anticipation, each feature, and a win of the highest of the
/// theme's tiers that can be found. It is the same each time. At the machine's default wager, a feature that needs
/// another is played at that. Throws Cancelled or Error.
Showreel findShowreel(const Package &package, const std::string &theme, const Wager &wager, Job &job);

} // namespace rw
