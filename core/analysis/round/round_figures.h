#pragma once

#include "core/analysis/results/interval.h"
#include "core/analysis/round/branching.h"

namespace rw {

/// The figures of the paid spin under -1, and of free spins under their feature's index. Those of a free spin that no
/// round can reach may be left out, or be without outcomes.
using SpinsByFeature = std::map<int, SpinFigures>;

/// The means of a whole round.
struct RoundMeans {
    /// Throws Error if rounds never end.
    RoundMeans(const Game &game, const SpinsByFeature &spins, const Job &job);

    Rational baseWin;
    Rational rtp;
    /// As meanPlays().
    Matrix playsFrom;
    /// By feature: its starts by one paid spin, its plays in a round, and the win of one play alone.
    std::vector<Rational> starts;
    std::vector<Rational> plays;
    std::vector<Rational> ownWins;
};

struct RoundFigures {
    Figures figures;
    /// By feature: the mean win of one play with all that follows from it.
    std::vector<double> worths;
};

/// Adds a bonus's other ways of being played. `share` of the feature's plays are of this entry of the game's.
void addStyles(FeatureFigures &feature, const BonusWorth &worth, double share, double playsPerStake, double rtp);

/// Sets `exact`, `rounds` and the error for the bonuses alone: the caller knows how the spins were studied.
RoundFigures roundFigures(const Game &game, const SpinsByFeature &spins, const Job &job);

} // namespace rw
