#include "core/features/round.h"

#include "core/base/text.h"

#include <algorithm>
#include <utility>

namespace rw {
namespace {

void pay(const Game &game, RoundState &state, Money amount)
{
    if (game.cap && amount >= *game.cap - state.win) {
        state.capped = true;
        state.capToAnnounce = CapReached{amount - (*game.cap - state.win)};
        amount = *game.cap - state.win;
    }
    state.win = addMoney(state.win, amount);
    for (FeatureRun &run : state.runs)
        run.win += run.announced ? amount : 0;
}

/// Leaves nothing to play but the ends of the features under way.
void abandonPlays(RoundState &state)
{
    state.bonus = nullptr;
    std::erase_if(state.runs, [](const FeatureRun &run) { return !run.announced; });
    for (FeatureRun &run : state.runs)
        run.total = run.played;
}

/// As many of the plays as the feature's limit leaves.
std::int64_t award(const FeatureRules &feature, std::int64_t times, RoundState &state)
{
    if (!feature.mostPlays)
        return times;
    std::int64_t &awarded = state.awarded[feature.origin];
    times = std::min(times, *feature.mostPlays - awarded);
    awarded += times;
    return times;
}

Trigger triggerOf(const SpinRules &spin, const SpinResult &result, int feature)
{
    Trigger trigger;
    for (const JudgedWindow &judged : result.windows) {
        if (const auto win = std::ranges::find(judged.wins, feature, &Win::feature); win != judged.wins.end()) {
            trigger.cells = win->cells;
            for (const Cell cell : win->cells)
                trigger.symbols.push_back(spin.symbols[judged.window[cell.reel][cell.row]].id);
            break;
        }
    }
    return trigger;
}

/// A feature that is already on the stack grows; others go on top, the first in the file playing first.
template <typename TriggerOf>
void start(RoundState &state, const Game &game, const std::map<int, std::int64_t> &byFeature, TriggerOf triggerOf)
{
    std::vector<std::pair<int, std::int64_t>> starts(byFeature.begin(), byFeature.end());
    std::ranges::stable_sort(starts, {}, [&](const auto &entry) { return game.features[size_t(entry.first)].origin; });
    for (auto started = starts.rbegin(); started != starts.rend(); ++started) {
        const int feature = started->first;
        const std::int64_t times = award(game.features[size_t(feature)], started->second, state);
        if (const auto running = std::ranges::find(state.runs, feature, &FeatureRun::feature);
            running != state.runs.end())
            running->total = addMoney(running->total, times);
        else if (times > 0)
            state.runs.push_back({.feature = feature, .total = times, .trigger = triggerOf(feature)});
    }
}

ReelsSpun spinReels(const Game &game, int feature, RoundState &state, Draws &draws, const StepInput &input)
{
    ReelsSpun spun{feature, playSpin(game.spinOf(feature), state.carried, draws, input.stops)};
    if (feature >= 0) {
        spun.number = state.runs.back().played;
        spun.total = state.runs.back().total;
    }
    pay(game, state, spun.result.win);
    start(state, game, spun.result.starts,
          [&](int started) { return triggerOf(spun.rules(game), spun.result, started); });
    return spun;
}

BonusStepped stepBonus(const Game &game, std::unique_ptr<BonusPlay> play, RoundState &state, Draws &draws, int choice)
{
    BonusStepped stepped{state.runs.back().feature, play->step(draws, choice), !state.bonus, play->isOver()};
    pay(game, state, stepped.step.win);
    for (const auto &[feature, times] : stepped.step.starts)
        state.bonusStarts[feature] = addMoney(state.bonusStarts[feature], times);
    stepped.last = stepped.last || state.capped;
    if (stepped.last)
        start(state, game, std::exchange(state.bonusStarts, {}), [](int) { return Trigger(); });
    state.bonus = stepped.last ? nullptr : std::move(play);
    return stepped;
}

RoundEvent playFeatureOnce(const Game &game, RoundState &state, Draws &draws, const StepInput &input)
{
    FeatureRun &run = state.runs.back();
    ++run.played;
    ++state.plays;
    if (const BonusRules *bonus = game.features[size_t(run.feature)].bonus())
        return stepBonus(game, bonus->start(run.trigger), state, draws, -1);
    return spinReels(game, run.feature, state, draws, input);
}

RoundEvent advance(const Game &game, RoundState &state, Draws &draws, const StepInput &input)
{
    if (!std::exchange(state.spun, true)) {
        if (game.bought.empty())
            return spinReels(game, -1, state, draws, input);
        start(state, game, game.bought, [](int) { return Trigger(); });
    }
    if (state.capToAnnounce)
        return *std::exchange(state.capToAnnounce, std::nullopt);
    if (state.bonus) {
        if (state.awaitsChoice() && !state.accepts(input.choice))
            throw Error(tr("%1 is not a choice that this bonus offers").arg(input.choice));
        return stepBonus(game, state.bonus->clone(), state, draws, state.awaitsChoice() ? input.choice : -1);
    }
    if (state.runs.empty())
        throw Error(tr("the round is over"));
    if (!std::exchange(state.runs.back().announced, true))
        return FeatureBegan{state.runs.back()};
    if (state.runs.back().played < state.runs.back().total)
        return playFeatureOnce(game, state, draws, input);
    const FeatureEnded ended{state.runs.back()};
    state.runs.pop_back();
    return ended;
}

} // namespace

RoundEvent advanceRound(const Game &game, RoundState &state, Draws &draws, const StepInput &input)
{
    RoundEvent event = advance(game, state, draws, input);
    if (state.plays >= limits::plays && !state.bonus && !game.mechanics.areWithin(independentPlays))
        state.cutShort = state.cutShort || std::ranges::any_of(state.runs, [](const FeatureRun &run) {
                             return run.played < run.total;
                         });
    if (state.capped || state.cutShort)
        abandonPlays(state);
    return event;
}

RoundEvent stepRound(const Game &game, RoundState &state, Draws &draws, const StepInput &input)
{
    RoundState next = state;
    RoundEvent event = advanceRound(game, next, draws, input);
    state = std::move(next);
    return event;
}

} // namespace rw
