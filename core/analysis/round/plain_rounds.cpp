#include "core/analysis/round/plain_rounds.h"

#include "core/analysis/judges/judge.h"
#include "core/features/unattended.h"

namespace rw {

void finishRound(const Game &game, RoundState &state, Random &random, const Job &job, const RoundWatcher &watch)
{
    while (!state.finished()) {
        job.throwIfCancelled();
        const RoundEvent event =
            advanceRound(game, state, random, {state.awaitsChoice() ? usualChoice(game, state) : -1});
        if (watch)
            watch(event);
    }
}

double plainNanos(const Game &game, const RoundEvent &event)
{
    if (const auto *stepped = std::get_if<BonusStepped>(&event))
        return game.features[size_t(stepped->feature)].bonus()->isQuicklyExact() ? 600 : 20'000;
    const auto *spun = std::get_if<ReelsSpun>(&event);
    return spun ? plainNanos(spun->rules(game), spun->result) : 100;
}

Money playPlainRound(const Game &game, Random &random, const Job &job, SimulationTotals &totals,
                     const RoundWatcher &watch)
{
    RoundState state;
    std::int64_t spins = 0;
    bool isHit = !game.bought.empty();
    const auto count = [&](const RoundEvent &event) {
        if (const auto *spun = std::get_if<ReelsSpun>(&event)) {
            ++spins;
            isHit = isHit || spun->result.isHit();
        }
        if (watch)
            watch(event);
    };
    finishRound(game, state, random, job, std::ref(count));
    ++totals.rounds;
    totals.spins += spins;
    totals.hits += isHit;
    totals.capped += state.capped;
    totals.cutShort += state.cutShort;
    totals.maxWin = std::max(totals.maxWin, state.win);
    if (state.win > 0) {
        totals.wins += state.win;
        totals.squares += BigInt(state.win) * state.win;
    }
    return state.win;
}

} // namespace rw
