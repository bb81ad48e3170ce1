#include "core/analysis/engine/round_position.h"

namespace rw {

[[gnu::noinline]] void RoundPosition::start(const Game &game, const Starts &starts)
{
    if (starts.size() == 1) {
        startOne(game, starts[0]);
    } else if (!starts.empty()) {
        Starts inFileOrder = starts;
        std::ranges::stable_sort(inFileOrder, {},
                                 [&](Start each) { return game.features[size_t(each.feature)].origin; });
        std::for_each(inFileOrder.rbegin(), inFileOrder.rend(), [&](Start each) { startOne(game, each); });
    }
}

void RoundPosition::startOne(const Game &game, Start start)
{
    if (const FeatureRules &rules = game.features[size_t(start.feature)]; rules.mostPlays) {
        awarded.resize(std::max(awarded.size(), size_t(rules.origin) + 1));
        start.times = std::min(start.times, *rules.mostPlays - awarded[size_t(rules.origin)]);
        awarded[size_t(rules.origin)] += start.times;
    }
    if (const auto running = std::ranges::find(runs, start.feature, &Run::feature); running != runs.end())
        running->left = addMoney(running->left, start.times);
    else if (start.times > 0)
        runs.push_back({start.feature, start.times});
}

const ChoiceRules *choiceOf(const Game &game, int feature)
{
    return dynamic_cast<const ChoiceRules *>(game.features[size_t(feature)].bonus());
}

std::vector<int> playerChoices(const Game &game)
{
    std::vector<int> choices;
    for (int feature = 0; feature < game.designedFeatures(); ++feature) {
        if (const ChoiceRules *choice = choiceOf(game, feature); choice && choice->by == Chooser::Player)
            choices.push_back(feature);
    }
    return choices;
}

Lottery<Starts> optionsOf(const ChoiceRules &choice, int feature, const Policy &policy)
{
    Lottery<Starts> options{{}, choice.weights};
    for (const ChoiceTerms::Option &option : choice.options)
        options.values.push_back({{option.feature, option.times}});
    if (choice.by == Chooser::Chance)
        return options;
    const int taken = policy.contains(feature) ? policy.at(feature) : 0;
    return {{taken < 0 ? Starts() : options.values[size_t(taken)]}, {1}};
}

Starts boughtStarts(const Game &game)
{
    Starts starts;
    for (const auto &[feature, times] : game.bought)
        starts.push_back({feature, times});
    return starts;
}

} // namespace rw
