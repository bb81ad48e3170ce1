#include "core/analysis/states/round_model.h"

namespace rw {

std::vector<Opening> openingsOf(LawBook &book, LawDetail detail, Budget &budget)
{
    if (!book.game().bought.empty())
        return {{turnOf(boughtStarts(book.game()), {{0, 1}})}};
    std::vector<Opening> openings;
    for (const LawBranch &branch : book.branchesOf(-1, {}, {}, detail, budget)) {
        for (const Turn &turn : branch.law->turns) {
            Turn &own = openings.emplace_back(Opening{turn, branch.after(turn, {})}).turn;
            own.starts = branch.startsOf(turn, {});
            for (double *sum : {&own.chance, &own.win, &own.square})
                *sum *= branch.share;
            for (WinChance &win : own.wins)
                win.probability *= branch.share;
        }
    }
    return openings;
}

void RoundModel::addPlays(const Game &game, const LawBranch &branch, double plays)
{
    const int feature = branch.key.spin.feature;
    const PlayMeans<double> &means = branch.law->means;
    sums.plays[size_t(feature + 1)] += plays;
    sums.wins[size_t(feature + 1)] += plays * means.win;
    for (const auto &[started, times] : means.starts)
        sums.addFlow(game, feature, started, plays * times);
    if (!branch.spin)
        return;
    uses[branch.key] += plays;
    RoundSums::Spin &spin = sums.spins[sums.indexOf(branch.key.spin)];
    spin.plays += plays;
    for (size_t row = 0; row < spin.rows.size(); ++row) {
        spin.rows[row].hits += plays * means.hits[row];
        spin.rows[row].win += plays * means.wins[row];
    }
}

RoundModel roundModel(LawBook &book, const ModelRequest &request, Budget &budget)
{
    using enum Mechanic;
    constexpr Mechanics independent =
        independentPlays | Mechanics{Variants,           Heights,      Modifiers,  CountOptions, Boosts,
                                     StartsByOtherRules, StartsOfZero, Collectors, Choices,      BoughtFeatures};
    // Whether the cap always comes before a jackpot depends on the order of the plays.
    const Mechanics used = book.game().mechanics;
    const bool isBranching =
        used.areWithin(independent | Mechanics{Jackpots}) || used.areWithin(independent | Mechanics{WinCap});
    return isBranching ? branchingModel(book, request, budget) : graphModel(book, request, budget);
}

} // namespace rw
