#include "core/analysis/round/settling.h"

#include "core/analysis/round/plain_rounds.h"
#include "core/analysis/spin/rare_prizes.h"
#include "core/analysis/work/numbers.h"
#include "core/features/choice/choice.h"
#include "core/features/unattended.h"

#include <cmath>
#include <set>

namespace rw {
namespace {

/// Rounds that have come to this choice, from fair play; failing any, one that begins with it.
std::vector<RoundState> roundsAtChoice(const Game &game, int feature, double nanos, const Job &job)
{
    constexpr size_t enough = 256;
    std::vector<RoundState> found;
    Random random(2);
    for (RoundState state; nanos > 0 && found.size() < enough;
         state = state.finished() ? RoundState() : std::move(state)) {
        job.throwIfCancelled();
        const bool isThere = state.awaitsChoice() && state.runs.back().feature == feature;
        if (isThere)
            found.push_back(std::exchange(state, {}));
        else
            nanos -= plainNanos(
                game, advanceRound(game, state, random, {state.awaitsChoice() ? usualChoice(game, state) : -1}));
    }
    if (found.empty()) {
        found.push_back({.spun = true, .runs = {{.feature = feature, .total = 1, .announced = true}}});
        advanceRound(game, found[0], random);
    }
    return found;
}

/// Takes the first option that the sample cannot tell from the best.
void settleChoice(SettledGame &settled, int feature, const ChoiceRules &choice, double nanos, const Job &job)
{
    constexpr double errors = 2.5, mostTrials = 200'000;
    const Game &game = settled.game;
    const std::vector<RoundState> rounds = roundsAtChoice(game, feature, nanos / 8, job);
    const size_t options = choice.options.size();
    std::vector<double> means(options), squares(options);
    double trials = 0;
    const RoundWatcher spend = [&](const RoundEvent &event) { nanos -= plainNanos(game, event); };
    for (; trials < mostTrials && (nanos > 0 || trials < 2); ++trials) {
        for (size_t option = 0; option < options; ++option) {
            Random random(3, std::uint64_t(trials));
            RoundState state = rounds[size_t(trials) % rounds.size()];
            const Money before = state.win;
            spend(advanceRound(game, state, random, {int(option)}));
            finishRound(game, state, random, job, spend);
            means[option] += double(state.win - before);
            squares[option] += std::pow(double(state.win - before), 2);
        }
    }
    std::vector<double> variances;
    for (size_t option = 0; option < options; ++option) {
        means[option] /= trials;
        variances.push_back(std::max(squares[option] / trials - means[option] * means[option], 0.0) / trials);
    }
    const auto best = size_t(std::ranges::max_element(means) - means.begin());
    size_t taken = 0;
    while (means[best] - means[taken] > errors * std::sqrt(variances[best] + variances[taken]))
        ++taken;
    settled.doubts[feature] = means[best] - means[taken];
    settled.optionWins[feature] = means;
    ChoiceTerms terms = choice;
    terms.usual = int(taken);
    settled.game.features[size_t(feature)].kind = std::make_shared<ChoiceRules>(std::move(terms));
}

void addStartable(const SpinRules &whole, std::vector<int> &features)
{
    for (const SpinRules *spin : whole.playedSpins()) {
        const Combinations combinations(*spin);
        for (int index = 0; index < combinations.size(); ++index) {
            if (const Combination &row = combinations[index]; row.times > 0 && mayWin(*spin, row))
                features.push_back(row.rule->featureAt(row.count));
        }
        if (spin->parts.meter && spin->parts.meter->feature >= 0)
            features.push_back(spin->parts.meter->feature);
    }
}

std::set<int> startableFeatures(const Game &game)
{
    std::vector<int> waiting;
    if (game.bought.empty())
        addStartable(game.base, waiting);
    else
        waiting.push_back(game.bought.begin()->first);
    std::set<int> reached;
    for (size_t next = 0; next < waiting.size(); ++next) {
        const FeatureRules &feature = game.features[size_t(waiting[next])];
        if (!reached.insert(waiting[next]).second)
            continue;
        if (feature.spin())
            addStartable(*feature.spin(), waiting);
        for (const auto &[started, mean] :
             feature.bonus() ? feature.bonus()->meanStarts() : std::map<int, Rational>()) {
            if (mean > 0)
                waiting.push_back(started);
        }
    }
    return reached;
}

/// The features that a sample of rounds started, and in which the cap always came first.
std::set<int> alwaysCutOff(const Game &game, double nanos, const Job &job)
{
    std::set<int> started, played;
    const RoundWatcher watch = [&](const RoundEvent &event) {
        nanos -= plainNanos(game, event);
        if (const auto *spun = std::get_if<ReelsSpun>(&event)) {
            for (const auto &[feature, times] : spun->result.starts)
                started.insert(feature);
        } else if (const auto *began = std::get_if<FeatureBegan>(&event)) {
            played.insert(began->run.feature);
        }
    };
    for (Random random(4); nanos > 0;) {
        RoundState state;
        finishRound(game, state, random, job, watch);
    }
    std::erase_if(started, [&](int feature) { return played.contains(feature); });
    return started;
}

} // namespace

bool mayWin(const SpinRules &spin, const Combination &combination)
{
    return !spin.parts.modifiers.empty() || spin.parts.sticky || mayHappen(spin, combination);
}

double SettledGame::jackpotShare() const
{
    double sum = 0;
    for (const auto &[feature, share] : potShares)
        sum += share;
    return sum;
}

SettledGame settle(const Game &game, const Job &job, double seconds)
{
    SettledGame settled{game};
    std::vector<std::pair<int, const ChoiceRules *>> choices;
    for (int feature = game.designedFeatures() - 1; feature >= 0; --feature) {
        const auto *choice = dynamic_cast<const ChoiceRules *>(game.features[size_t(feature)].bonus());
        if (choice && choice->by == Chooser::Player)
            choices.emplace_back(feature, choice);
    }
    for (const auto &[feature, choice] : choices)
        settleChoice(settled, feature, *choice, seconds * 1e9 / double(choices.size()), job);

    if (!game.mechanics.has(Mechanic::Jackpots))
        return settled;
    const std::set<int> cutOff = game.cap ? alwaysCutOff(settled.game, 1e8, job) : std::set<int>();
    for (const int feature : startableFeatures(settled.game)) {
        const BonusRules *bonus = game.features[size_t(feature)].bonus();
        if (bonus && bonus->potShare() && !cutOff.contains(feature))
            settled.potShares[feature] = toDouble(*bonus->potShare());
    }
    return settled;
}

} // namespace rw
