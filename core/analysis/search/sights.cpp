#include "core/analysis/search/sights.h"

#include "core/analysis/compiled/combinations.h"
#include "core/base/text.h"
#include "core/features/explanation.h"

namespace rw {
namespace {

void addRows(std::vector<Sight> &sights, const Machine &machine, const Game &game, int feature)
{
    const std::vector<Rule> rules = machine.spinOf(feature).pays;
    const Combinations combinations(game.spinOf(feature));
    for (int index = 0; index < combinations.size(); ++index) {
        const Combination &row = combinations[index];
        const bool isOwnRow = std::ranges::count(row.rule->pays, row.count, &Tier<Rational>::count) > 0;
        if (!isOwnRow || *row.pay == 0)
            continue;
        const std::string name = rowName(rules[size_t(row.rule->index)], row.count);
        sights.push_back({feature < 0 ? name : tr("%1, in %2").arg(name, machine.features[size_t(feature)].name),
                          feature,
                          {.rule = row.rule->index, .count = row.count}});
    }
}

} // namespace

std::vector<Sight> sightsOf(const Machine &machine, const Game &game, bool everyWedge)
{
    std::vector<Sight> sights;
    for (const int feature : machine.spins()) {
        if (feature < 0 || machine.spinOf(feature).pays != machine.spin.pays)
            addRows(sights, machine, game, feature);
    }
    for (int feature = 0; feature < game.designedFeatures(); ++feature) {
        const std::string &name = machine.features[size_t(feature)].name;
        sights.push_back({tr("The feature %1").arg(name), -1, {.feature = feature}});
        const BonusRules *bonus = game.features[size_t(feature)].bonus();
        for (const auto &[win, draws] : everyWedge &&bonus ? bonus->forcibleWins() : std::vector<ForcibleWin>()) {
            sights.push_back({tr("The feature %1, paying %2").arg(name, localDecimal(toCredits(win).text())),
                              -1,
                              {.feature = feature},
                              draws});
        }
    }
    return sights;
}

Staging stage(const Game &game, const Sight &sight, Job &job, double seconds)
{
    Staging staging{findSpin(game, sight.spinFeature, sight.goal, job, seconds)};
    if (staging.found.outcome != Found::Outcome::Met && sight.goal.feature >= 0) {
        staging.spins = routeTo(game, sight.goal.feature, job);
        if (!staging.spins.empty())
            staging.found = {Found::Outcome::Met};
        else if (!game.mechanics.areWithin(searchedMechanics))
            staging.found = {.outcome = Found::Outcome::GaveUp, .certain = false};
        return staging;
    }
    if (staging.found.outcome == Found::Outcome::Impossible)
        return staging;
    if (sight.spinFeature >= 0) {
        const bool isRouteCertain = !game.base.cascades() && game.mechanics.areWithin(searchedMechanics);
        staging.spins = routeTo(game, sight.spinFeature, job);
        if (staging.spins.empty())
            return {{isRouteCertain ? Found::Outcome::Impossible : Found::Outcome::GaveUp}};
    }
    staging.spins.push_back(staging.found.result.stops);
    return staging;
}

} // namespace rw
