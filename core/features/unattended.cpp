#include "core/features/unattended.h"

#include "core/base/text.h"

namespace rw {
namespace {

class NoDraws final : public Draws
{
public:
    std::uint64_t below(std::uint64_t /*bound*/) override { throw Error(tr("the round's record ends too soon")); }
};

bool isBehind(const RoundTape &tape, const RoundProgress &stored)
{
    const RoundProgress &now = tape.progress();
    return stored.finished || tape.hasRecordedChoice() || now.spins < stored.spins || now.bonusHits < stored.bonusHits
           || now.win < stored.win || now.potsWon.size() < stored.potsWon.size();
}

} // namespace

int usualChoice(const Game & /*game*/, const RoundState &state)
{
    return state.bonus->usualChoice();
}

RoundTape replayedTape(const Game &game, const RoundProgress &stored)
{
    RoundTape tape(stored.record);
    NoDraws none;
    while (!tape.state().finished() && !tape.needsChoice() && isBehind(tape, stored)) {
        try {
            tape.step(game, none);
        } catch (const Error &) {
            // A round that broke a limit was stored as it stood then.
            tape.cutShort();
            if (stored.spins == 0 || tape.progress() != stored)
                throw;
            break;
        }
    }
    return tape;
}

} // namespace rw
