#include "core/features/round.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"

#include <algorithm>

namespace rw {
namespace {

void pay(RoundState &state, Money amount)
{
    state.win = addMoney(state.win, amount);
    for (FeatureRun &run : state.runs)
        run.win += run.announced ? amount : 0;
}

/// A feature that is already on the stack grows; others go on top, the first in the file playing first.
void start(RoundState &state, const std::map<int, std::int64_t> &starts)
{
    for (auto started = starts.rbegin(); started != starts.rend(); ++started) {
        const auto running = std::ranges::find(state.runs, started->first, &FeatureRun::feature);
        if (running == state.runs.end())
            state.runs.push_back({.feature = started->first, .total = started->second});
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
    start(state, spun.result.starts);
    return spun;
}

RoundEvent playFeatureOnce(const Game &game, RoundState &state, Draws &draws, const StepInput &input)
{
    const int feature = state.runs.back().feature;
    ++state.runs.back().played;
    return std::visit(
        Overloaded{
            [&](const SpinRules &) -> RoundEvent { return spinReels(game, feature, state, draws, input); },
            [&](const WheelRules &wheel) -> RoundEvent {
                const WheelSpun spun = spinWheel(feature, wheel, draws);
                pay(state, spun.win);
                return spun;
            },
            [&](const PickRules &pick) -> RoundEvent {
                state.pick = shuffleBoxes(pick, draws);
                return BoxesOffered{feature, int(pick.prizes.size()), pick.picks};
            },
        },
        game.features[feature].kind);
}

RoundEvent advance(const Game &game, RoundState &state, Draws &draws, const StepInput &input)
{
    if (!std::exchange(state.spun, true))
        return spinReels(game, -1, state, draws, input);
    if (state.pick) {
        if (!canOpen(*state.pick, input.choice))
            throw Error(tr("box %1 cannot be opened").arg(input.choice));
        const BoxOpened opened = openBox(*state.pick, input.choice);
        pay(state, opened.held.value_or(0));
        if (opened.picksLeft == 0)
            state.pick.reset();
        return opened;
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
