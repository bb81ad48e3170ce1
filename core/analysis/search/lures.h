#pragma once

#include "core/features/round.h"

namespace rw {

// What tells a search that it is getting warmer.

/// 0 where a window of the spin shows the rule's symbols for that count, and about 1 less for each cell that is amiss.
double nearnessToRow(const SpinRules &spin, const SpinResult &result, const PayRule &rule, std::int64_t count);

/// How many starts of a feature lie between each part of a round and one of them.
class FeatureDistances
{
public:
    static constexpr int unreachable = 1000;

    /// `target` is a machine's feature, or -1 for the paid spin.
    FeatureDistances(const Game &game, int target);

    /// From an entry of the game's features, or from the paid spin.
    int from(int feature) const;
    /// From the nearest of what the round has yet to play.
    int ahead(const RoundState &state) const;

private:
    const Game &m_game;
    /// The paid spin, and then the machine's features.
    std::vector<int> m_steps;
};

/// The machine's features that this one, or the paid spin, names.
std::vector<int> featuresNamedBy(const Game &game, int feature);
bool hasPlaysAhead(const RoundState &state);

} // namespace rw
