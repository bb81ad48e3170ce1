#include "core/analysis/search/round_goal.h"

#include "core/analysis/compiled/combinations.h"
#include "core/base/text.h"
#include "core/features/explanation.h"
#include "core/features/hold_and_spin/hold_and_spin.h"
#include "core/features/trigger_counts.h"
#include "core/features/wheel/wheel.h"
#include "core/rules/suspense.h"

#include <algorithm>

namespace rw {
namespace {

bool hasRowOf(const RoundGoal &goal, const SpinRules &spin, const SpinResult &result)
{
    const auto isIt = [&](const Win &win) { return win.rule == goal.rule && win.count == goal.count; };
    return (spin.hasOwnRules ? result.variant : -1) == goal.entry
           && std::ranges::any_of(result.windows,
                                  [&](const JudgedWindow &judged) { return std::ranges::any_of(judged.wins, isIt); });
}

bool hasPrizeOf(const RoundGoal &goal, const std::any &shown)
{
    if (const auto *wheel = std::any_cast<WheelSpun>(&shown))
        return wheel->wedge == goal.entry;
    const auto *hold = std::any_cast<HoldStep>(&shown);
    return hold && std::ranges::count(hold->landed, goal.entry, &HeldCell::entry) > 0;
}

bool isRowOfDesign(const Rule &rule, const Combination &row)
{
    if (!rule.traits().hasPays)
        return true;
    if (row.times > 0 && (rule.traits().byPosition || std::ranges::count(rule.times, row.count, &CountRow::count) > 0))
        return true;
    return row.pay && *row.pay != 0 && std::ranges::count(rule.payRows(), row.count, &CountRow::count) > 0;
}

std::string labelWithin(const std::string &label, const std::string &place)
{
    return place.empty() ? label : tr("%1, in %2").arg(label, place);
}

void addRowSights(std::vector<RoundSight> &sights, const std::vector<Rule> &rules, const SpinRules &spin,
                  RoundGoal goal, const std::string &place)
{
    const Combinations combinations(spin);
    for (int index = 0; index < combinations.size(); ++index) {
        const Combination &row = combinations[index];
        goal.rule = row.rule->index;
        goal.count = row.count;
        // Free spins often inherit a trigger whose symbol is not on their strips.
        const bool countsCells = row.rule->kind == RuleKind::Scatter && row.rule->counted.by == CountBy::Cells;
        if (!isRowOfDesign(rules[size_t(goal.rule)], row)
            || (countsCells && spin.variants.values.empty() && mostCells(spin, *row.rule) < row.count))
            continue;
        const std::string name = rowName(rules[size_t(goal.rule)], row.count);
        const bool isRepeated = std::any_of(rules.begin(), rules.begin() + goal.rule,
                                            [&](const Rule &earlier) { return rowName(earlier, row.count) == name; });
        sights.push_back({labelWithin(isRepeated ? tr("%1 (rule %2)").arg(name, goal.rule) : name, place), goal});
    }
}

void addSpinSights(std::vector<RoundSight> &sights, const Machine &machine, const Game &game, int feature)
{
    const SpinRules &spin = game.spinOf(feature);
    const SpinId id = game.idOf(feature);
    const bool isModesOwn = id.mode >= 0 && (machine.gives(id, SpinKey::Pays) || machine.gives(id, SpinKey::Variants));
    const std::string place = feature >= 0 ? machine.features[size_t(feature)].name
                              : isModesOwn ? game.wager.mode
                                           : std::string();
    if (!std::ranges::all_of(spin.playedSpins(), &SpinRules::hasOwnRules))
        addRowSights(sights, machine.rulesOf(id), spin, {RoundGoal::Kind::Row, feature}, place);
    for (int variant = 0; variant < std::ssize(spin.variants.values); ++variant) {
        if (spin.variants.weights[size_t(variant)] == 0)
            continue;
        const SpinRules &played = spin.variant(variant);
        const std::string label = labelWithin(
            played.name.empty() ? tr("Variant %1").arg(variant + 1) : tr("The variant %1").arg(played.name), place);
        sights.push_back({label, {RoundGoal::Kind::Variant, feature, variant}});
        std::vector<RoundSight> rows;
        if (played.hasOwnRules)
            addRowSights(rows, machine.rulesOf(game.idOf(feature, variant)), played,
                         {RoundGoal::Kind::Row, feature, variant}, {});
        for (const RoundSight &row : rows)
            sights.push_back({tr("%1: %2").arg(label, row.label), row.goal});
    }
}

void addPrizeSights(std::vector<RoundSight> &sights, const Machine &machine, int feature)
{
    const Bonus *bonus = machine.bonus(feature);
    const Wheel *wheel = bonus ? bonus->as<Wheel>() : nullptr;
    const HoldAndSpin *hold = bonus ? bonus->as<HoldAndSpin>() : nullptr;
    if (!wheel && !hold)
        return;
    const std::string &name = machine.features[size_t(feature)].name;
    const std::vector<Wedge> &prizes = wheel ? wheel->prizes : hold->values;
    for (int entry = 0; entry < std::ssize(prizes); ++entry) {
        const Wedge &prize = prizes[size_t(entry)];
        if (prize.weight > 0) {
            sights.push_back({wheel ? tr("%1 stops on wedge %2").arg(name, entry + 1)
                                    : tr("A coin of %1, in %2").arg(localDecimal(prize.pay.text()), name),
                              {RoundGoal::Kind::Prize, feature, entry}});
        }
    }
}

bool namesOwnFeature(const SpinRules &whole, int feature)
{
    return std::ranges::any_of(whole.playedSpins(), [&](const SpinRules *spin) {
        return std::ranges::count(spin->rules, feature, &PayRule::feature) > 0
               || (spin->parts.meter && spin->parts.meter->feature == feature);
    });
}

} // namespace

bool isShownBy(const RoundGoal &goal, const Game &game, const RoundEvent &event, const RoundState &after)
{
    const auto isItsFeature = [&](int entry) { return game.features[size_t(entry)].origin == goal.feature; };
    const auto *began = std::get_if<FeatureBegan>(&event);
    const auto *spun = std::get_if<ReelsSpun>(&event);
    const auto *stepped = std::get_if<BonusStepped>(&event);
    const bool isItsSpin = spun && spun->feature == goal.feature;
    const bool isItsBonus = stepped && isItsFeature(stepped->feature);
    switch (goal.kind) {
    case RoundGoal::Kind::AnyRound:
        return true;
    case RoundGoal::Kind::Row:
        return isItsSpin && hasRowOf(goal, spun->rules(game), spun->result);
    case RoundGoal::Kind::Variant:
        return isItsSpin && spun->result.variant == goal.entry;
    case RoundGoal::Kind::Anticipation:
        return isItsSpin
               && lastReelCouldTrigger(spun->rules(game), spun->result.modified.empty()
                                                              ? spun->result.windows.front().window
                                                              : spun->result.modified.front().window);
    case RoundGoal::Kind::Feature:
        return began && isItsFeature(began->run.feature);
    case RoundGoal::Kind::Prize:
        return isItsBonus && hasPrizeOf(goal, stepped->step.shown);
    case RoundGoal::Kind::Retrigger:
        return isItsSpin && std::ranges::any_of(after.runs, [&](const FeatureRun &run) {
                   return run.feature == goal.feature && run.total > spun->total;
               });
    case RoundGoal::Kind::FullScreen: {
        const auto *hold = isItsBonus ? std::any_cast<HoldStep>(&stepped->step.shown) : nullptr;
        return hold && hold->isFull;
    }
    case RoundGoal::Kind::Cap:
        return after.capped;
    }
    return false;
}

std::vector<RoundSight> peakSightsOf(const Machine &machine, const Game &game)
{
    std::vector<RoundSight> sights;
    for (int feature = 0; feature < game.designedFeatures(); ++feature) {
        const std::string &name = machine.features[size_t(feature)].name;
        const Bonus *bonus = machine.bonus(feature);
        if (!bonus && namesOwnFeature(game.spinOf(feature), feature))
            sights.push_back({tr("A retrigger of %1").arg(name), {RoundGoal::Kind::Retrigger, feature}});
        if (bonus && bonus->as<HoldAndSpin>())
            sights.push_back({tr("A full screen in %1").arg(name), {RoundGoal::Kind::FullScreen, feature}});
    }
    if (game.cap)
        sights.push_back({tr("A round that reaches the cap"), {RoundGoal::Kind::Cap}});
    return sights;
}

std::vector<RoundSight> roundSightsOf(const Machine &machine, const Game &game)
{
    std::vector<RoundSight> sights;
    if (game.mode >= 0)
        sights.push_back({tr("A round in the mode %1").arg(game.wager.mode)});
    for (const int feature : game.spins()) {
        if (feature >= 0 || game.bought.empty())
            addSpinSights(sights, machine, game, feature);
    }
    for (int feature = 0; feature < game.designedFeatures(); ++feature) {
        sights.push_back(
            {tr("The feature %1").arg(machine.features[size_t(feature)].name), {RoundGoal::Kind::Feature, feature}});
        addPrizeSights(sights, machine, feature);
    }
    std::ranges::move(peakSightsOf(machine, game), std::back_inserter(sights));
    return sights;
}

std::vector<Wager> sightWagersOf(const Machine &machine)
{
    const Wager usual = machine.defaultWager();
    std::vector<Wager> wagers{usual};
    if (const Money dearest = std::ranges::max(machine.offeredBets()); dearest != usual.bet)
        wagers.push_back({usual.lines, dearest});
    for (const BetMode &mode : machine.modes)
        wagers.push_back({usual.lines, usual.bet, mode.id});
    return wagers;
}

Money winOfStakes(const Game &game, const Decimal &stakes)
{
    const Rational hundredths = toRational(stakes) * game.stake;
    const BigInt roundedUp = (hundredths.get_num() + hundredths.get_den() - 1) / hundredths.get_den();
    return roundedUp.fits_slong_p() ? roundedUp.get_si() : INT64_MAX;
}

} // namespace rw
