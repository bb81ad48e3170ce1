#include "core/analysis/whole/settling.h"

#include "core/analysis/sample/rare_aims.h"
#include "core/analysis/tail/shape_odds.h"
#include "core/analysis/whole/sampled_choices.h"

namespace rw {
namespace {

struct PolicyReturn {
    double rtp = 0;
    /// Without the pots.
    double win = 0;
    std::vector<double> plays;
};

PolicyReturn returnOf(LawBook &book, const Policy &policy, int threads, Budget &budget)
{
    const Game &game = book.game();
    RoundModel model = roundModel(book, {policy, game.cap ? LawDetail::Wins : LawDetail::Means}, budget);
    if (game.cap && !model.shape)
        throw OutOfReach();
    const double win = game.cap ? sumsAtCap(game, *model.shape, threads, budget).win : model.sums.win();
    return {win / double(game.price) + sumOfShares(potsOf(game, model)), win, std::move(model.sums.plays)};
}

/// In the order of the choices and their options.
std::vector<Policy> everyPolicy(const Game &game)
{
    constexpr size_t mostPolicies = 1024;
    std::vector<Policy> all(1);
    for (const int feature : playerChoices(game)) {
        for (const Policy &earlier : std::exchange(all, {})) {
            for (int option = 0; option < std::ssize(choiceOf(game, feature)->options); ++option)
                all.emplace_back(earlier)[feature] = option;
        }
        if (all.size() > mostPolicies)
            throw OutOfReach();
    }
    return all;
}

void addStartable(const SpinRules &whole, std::vector<int> &features)
{
    for (const SpinRules *spin : whole.playedSpins()) {
        const Combinations combinations(*spin);
        for (int index = 0; index < combinations.size(); ++index) {
            if (const Combination &row = combinations[index]; row.times > 0 && mayWin(*spin, row))
                features.push_back(row.feature());
        }
        if (spin->parts.meter && spin->parts.meter->feature >= 0)
            features.push_back(spin->parts.meter->feature);
    }
}

std::set<int> startableFeatures(const Game &game, const Policy &policy)
{
    std::vector<int> waiting;
    if (game.bought.empty())
        addStartable(game.base, waiting);
    else
        waiting.push_back(game.bought.begin()->first);
    std::set<int> reached;
    for (size_t next = 0; next < waiting.size(); ++next) {
        const int feature = waiting[next];
        if (!reached.insert(feature).second)
            continue;
        if (const SpinRules *spin = game.features[size_t(feature)].spin()) {
            addStartable(*spin, waiting);
        } else if (const ChoiceRules *choice = choiceOf(game, feature); choice && choice->by == Chooser::Player) {
            waiting.push_back(optionsOf(*choice, feature, policy).values[0][0].feature);
        } else {
            for (const auto &[started, mean] : game.features[size_t(feature)].bonus()->meanStarts()) {
                if (mean > 0)
                    waiting.push_back(started);
            }
        }
    }
    return reached;
}

PotShares potsAmong(const Game &game, const std::set<int> &features)
{
    PotShares pots;
    for (const int feature : features) {
        if (const BonusRules *bonus = game.features[size_t(feature)].bonus(); bonus && bonus->potShare())
            pots[feature] = toDouble(*bonus->potShare());
    }
    return pots;
}

} // namespace

double exactReturn(LawBook &book, const Policy &policy, int threads, Budget &budget)
{
    return returnOf(book, policy, threads, budget).rtp;
}

Settlement exactSettlement(LawBook &book, int threads, Budget &budget)
{
    const Game &game = book.game();
    if (playerChoices(game).empty())
        return {};
    const std::vector<Policy> policies = everyPolicy(game);
    std::map<Policy, PolicyReturn> returns;
    double best = 0;
    for (const Policy &policy : policies)
        best = std::max(best, (returns[policy] = returnOf(book, policy, threads, budget)).rtp);
    Settlement settled{
        *std::ranges::find_if(policies, [&](const Policy &each) { return returns[each].rtp >= best - 1e-9; })};

    for (const int feature : playerChoices(game)) {
        Policy other = settled.policy;
        other[feature] = -1;
        const PolicyReturn without = returnOf(book, other, threads, budget);
        const double plays = without.plays[size_t(feature) + 1];
        for (int &option = other[feature] = 0; returns.contains(other); ++option)
            settled.options[feature].push_back(
                {plays > 0 ? (returns[other].win - without.win) / plays : 0, returns[other].rtp});
    }
    return settled;
}

Settlement settle(LawBook &book, int threads, Budget &budget, double seconds)
{
    if (!book.game().mechanics.areWithin(stackedRound))
        return {};
    try {
        return exactSettlement(book, threads, budget);
    } catch (const OutOfReach &) {
        if (budget.isPatient())
            throw;
    }
    return sampledSettlement(book.game(), seconds, budget.job());
}

PotShares potsOf(const Game &game, const RoundModel &model)
{
    return potsAmong(game, model.reached);
}

PotShares likelyPots(const Game &game, const Policy &policy, Job &job)
{
    if (!game.mechanics.has(Mechanic::Jackpots))
        return {};
    std::set<int> features = startableFeatures(game, policy);
    if (game.cap && game.mechanics.areWithin(stackedRound)) {
        for (const int feature : alwaysCutOff(game, policy, job))
            features.erase(feature);
    }
    return potsAmong(game, features);
}

SettledPlay::SettledPlay(const Game &game, double seconds, Job &job)
{
    const AnalysisOptions options{.threads = 1};
    LawBook book(game, options);
    Budget budget(job, seconds, size_t(256) << 20);
    budget.setProgressRange(0, 0);
    policy = settle(book, 1, budget, seconds).policy;
    if (!game.mechanics.has(Mechanic::Jackpots))
        return;
    try {
        Budget brief = budget.part(seconds / 10);
        if (!game.mechanics.areWithin(stackedRound))
            throw OutOfReach();
        const RoundModel model = roundModel(book, {policy, game.cap ? LawDetail::Wins : LawDetail::Means}, brief);
        jackpotShare = sumOfShares(potsOf(game, model));
    } catch (const OutOfReach &) {
        jackpotShare = sumOfShares(likelyPots(game, policy, job));
    }
}

Game SettledPlay::applied(Game game) const
{
    for (const auto &[feature, option] : policy) {
        ChoiceTerms terms = *choiceOf(game, feature);
        terms.usual = option;
        game.features[size_t(feature)].kind = std::make_shared<ChoiceRules>(std::move(terms));
    }
    return game;
}

} // namespace rw
