#pragma once

#include "core/analysis/sample/census.h"
#include "core/analysis/states/round_model.h"
#include "core/analysis/tail/inversion.h"

namespace rw {

/// One option of a choice that is the player's.
struct OptionWorth {
    /// What it wins to the end of the round, on average and in hundredths.
    double win = 0;
    /// Of the machine, where that is exact.
    std::optional<double> rtp;
};

/// How rounds are played with nobody there: at each choice, the option that returns most.
struct Settlement {
    Policy policy;
    std::map<int, std::vector<OptionWorth>> options;
    /// By a choice that a sample settled: how much more an option may win than the one that is taken.
    std::map<int, double> doubts;
};

/// The RTP under a policy, with its pots. Throws OutOfReach or Error.
double exactReturn(LawBook &book, const Policy &policy, int threads, Budget &budget);
/// Throws likewise.
Settlement exactSettlement(LawBook &book, int threads, Budget &budget);
/// That one or, where it is out of reach, one from a sample of about `seconds` in modelled time.
Settlement settle(LawBook &book, int threads, Budget &budget, double seconds);

/// For the jackpots that a model has reached.
PotShares potsOf(const Game &game, const RoundModel &model);
/// Without one: for those that the strips may start, unless a sample finds that the cap always comes first.
PotShares likelyPots(const Game &game, const Policy &policy, Job &job);

/// A quick settlement with its pots, the same every time, for a simulation.
struct SettledPlay {
    SettledPlay(const Game &game, double seconds, Job &job);

    /// The game whose players choose so, for stepRound().
    Game applied(Game game) const;

    Policy policy;
    double jackpotShare = 0;
};

} // namespace rw
