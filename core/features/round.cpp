#include "core/features/round.h"

#include "core/base/text.h"

#include <algorithm>
#include <utility>

namespace rw {
namespace {

void pay(RoundState &state, Money amount)
{
    state.win = addMoney(state.win, amount);
    for (FeatureRun &run : state.runs)
        run.win += run.announced ? amount : 0;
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
        const auto running = std::ranges::find(state.runs, started->first, &FeatureRun::feature);
        if (running == state.runs.end())
            state.runs.push_back(
                {.feature = started->first, .total = started->second, .trigger = triggerOf(started->first)});
        else
            running->total = addMoney(running->total, started->second);
    }
}

ReelsSpun spinReels(const Game &game, int feature, RoundState &state, Draws &draws, const StepInput &input)
{
    const SpinRules &spin = game.spinOf(feature);
    if (input.stops)
        checkStops(spin, *input.stops);
    ReelsSpun spun{feature, evaluateSpin(spin, input.stops ? *input.stops : drawStops(spin, draws))};
    if (feature >= 0) {
        spun.number = state.runs.back().played;
        spun.total = state.runs.back().total;
    }
    pay(state, spun.result.win);
    start(state, game, spun.result.starts, [&](int started) { return triggerOf(spin, spun.result, started); });
    return spun;
}

BonusStepped stepBonus(const Game &game, std::unique_ptr<BonusPlay> play, RoundState &state, Draws &draws, int choice)
{
    BonusStepped stepped{state.runs.back().feature, play->step(draws, choice), !state.bonus, play->isOver()};
    pay(state, stepped.step.win);
    for (const auto &[feature, times] : stepped.step.starts)
        state.bonusStarts[feature] = addMoney(state.bonusStarts[feature], times);
    if (stepped.last)
        start(state, game, std::exchange(state.bonusStarts, {}), [](int) { return Trigger(); });
    state.bonus = stepped.last ? nullptr : std::move(play);
    return stepped;
}

RoundEvent playFeatureOnce(const Game &game, RoundState &state, Draws &draws, const StepInput &input)
{
    FeatureRun &run = state.runs.back();
    ++run.played;
    if (const BonusRules *bonus = game.features[size_t(run.feature)].bonus())
        return stepBonus(game, bonus->start(run.trigger), state, draws, -1);
    return spinReels(game, run.feature, state, draws, input);
}

RoundEvent advance(const Game &game, RoundState &state, Draws &draws, const StepInput &input)
{
    if (!std::exchange(state.spun, true))
        return spinReels(game, -1, state, draws, input);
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

RoundEvent stepRound(const Game &game, RoundState &state, Draws &draws, const StepInput &input)
{
    RoundState next = state;
    RoundEvent event = advance(game, next, draws, input);
    state = std::move(next);
    return event;
}

} // namespace rw
