#include "core/analysis/round/plain_rounds.h"

#include "core/base/text.h"
#include "core/features/unattended.h"

namespace rw {

Money playPlainRound(const Game &game, Random &random, const Job &job, SimulationTotals &totals,
                     const std::function<void(const RoundEvent &)> &watch)
{
    RoundState state;
    std::int64_t spins = 0;
    bool isHit = false;
    for (std::int64_t steps = 0; !state.finished(); ++steps) {
        job.throwIfCancelled();
        if (steps == mostPlainSteps)
            throw Error(tr("the round has more than %1 steps").arg(grouped(mostPlainSteps)));
        const RoundEvent event = stepRound(game, state, random, {state.awaitsChoice() ? usualChoice(game, state) : -1});
        if (const auto *spun = std::get_if<ReelsSpun>(&event)) {
            ++spins;
            isHit = isHit || spun->result.isHit();
        }
        if (watch)
            watch(event);
    }
    ++totals.rounds;
    totals.spins += spins;
    totals.hits += isHit;
    totals.maxWin = std::max(totals.maxWin, state.win);
    if (state.win > 0) {
        totals.wins += state.win;
        totals.squares += BigInt(state.win) * state.win;
    }
    return state.win;
}

} // namespace rw
