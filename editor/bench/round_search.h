#pragma once

#include "core/analysis/search/sights.h"
#include "core/formats/scenarios.h"

namespace rw {

// Whole rounds for the preview to play. Each search takes a few seconds of modelled time at most, goes the same way
// every time, and throws Cancelled or Error.

using EventTest = std::function<bool(const RoundEvent &)>;

/// A round with a step that passes the test.
std::optional<Scenario> roundShowing(const Game &game, const EventTest &test, const Job &job,
                                     double seconds = usualSearchSeconds);
/// A round in which what was staged happens.
std::optional<Scenario> stagedRound(const Game &game, const Sight &sight, const Staging &staging, const Job &job,
                                    double seconds = usualSearchSeconds);

/// What a tester fixes by name, in every spin or play that it applies to. The rest is left to chance.
struct NamedChoices {
    /// By free spin, or -1 for the paid spin.
    std::map<int, int> variants;
    /// By reel.
    std::map<int, int> heights;
    std::string special;
    /// By feature.
    std::map<int, int> options;
};

/// The first round from `seed` on that makes all the choices. `stops` are for its first spin.
std::optional<Scenario> roundChoosing(const Game &game, const NamedChoices &choices, const std::optional<Stops> &stops,
                                      std::uint64_t seed, const Job &job);

} // namespace rw
