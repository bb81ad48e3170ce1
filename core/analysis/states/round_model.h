#pragma once

#include "core/analysis/engine/round_sums.h"
#include "core/analysis/law/law_book.h"
#include "core/analysis/tail/generating.h"

namespace rw {

/// One turn of the paid spin, or the buy.
struct Opening {
    /// Its starts include the meter's.
    Turn turn;
    CarryKey carry;
};

/// `detail` is more than the means.
std::vector<Opening> openingsOf(LawBook &book, LawDetail detail, Budget &budget);

struct ModelRequest {
    const Policy &policy;
    /// With LawDetail::Wins it gives the spread too; otherwise the means.
    LawDetail detail = LawDetail::Means;
    bool wantsFraction = false;
    /// The laws that an earlier model of the round took, for a forecast.
    size_t expectedLaws = 0;
};

/// What is known exactly of a round before its cap. Wins are in hundredths.
struct RoundModel {
    /// The rows' spins are not there, and the runs only if it `hasRuns`.
    RoundSums sums;
    bool hasRuns = false;
    /// The plays in a round of each law of a spin.
    std::map<LawKey, double> uses;
    /// The entries of the game's features that have a chance of being played, even with the cap.
    std::set<int> reached;
    std::optional<Rational> meanWin;

    /// These two come with LawDetail::Wins; the second only for a cap or the whole round, if all bonuses give their
    /// odds.
    std::optional<double> meanSquare;
    std::optional<RoundShape> shape;

    /// Adds so many plays in a round of one branch of a feature, or of the paid spin.
    void addPlays(const Game &game, const LawBranch &branch, double plays);
};

/// For a game of `stackedRound`. Throws OutOfReach, and Error for a win over the limit or rounds that never end.
RoundModel roundModel(LawBook &book, const ModelRequest &request, Budget &budget);

/// For rounds in which no play depends on another.
RoundModel branchingModel(LawBook &book, const ModelRequest &request, Budget &budget);
/// For any, by their states.
RoundModel graphModel(LawBook &book, const ModelRequest &request, Budget &budget);

} // namespace rw
