#pragma once

#include "core/analysis/compiled/combinations.h"
#include "core/features/game.h"

namespace rw {

/// What must be decided of a game before its rounds are played with nobody there.
struct SettledGame {
    /// At each choice of the player's, it takes the option that returns most.
    Game game;
    /// By such a choice: what each option wins to the end of the round, on average and in hundredths.
    std::map<int, std::vector<double>> optionWins;
    /// Likewise: how much more an option may win than the one that is taken, for all that the sample shows.
    std::map<int, double> doubts;
    /// By jackpot, for those that can be won: its share.
    std::map<int, double> potShares;

    double jackpotShare() const;
};

constexpr double usualSettlingSeconds = 3;

/// The same every time, in about `seconds` of modelled time at most. Throws Cancelled or Error.
SettledGame settle(const Game &game, const Job &job, double seconds = usualSettlingSeconds);

/// Whether the strips and parts of the spin may give that combination. True where in doubt.
bool mayWin(const SpinRules &spin, const Combination &combination);

} // namespace rw
