#pragma once

#include "core/base/fault.h"
#include "core/features/game.h"

#include <future>

namespace rw {

/// What would stop a play of a script but lies too deep for validate(), at any of the machine's buttons: errors, and
/// warnings of what could not be ruled out. `machine` must be free of errors. Throws Cancelled.
Faults scriptFaults(const Machine &machine, const Job &job);
/// Throws Error with those errors, at the game's own wager, or Cancelled. Whatever plays or analyses calls it first.
void refuseFaultyScripts(const Game &game, const Job &job);

/// Does the work of refuseFaultyScripts() on a thread of its own, after which that answers at once. Destroying it
/// cancels the work.
class ScriptLookahead
{
public:
    explicit ScriptLookahead(const Game &game);
    ~ScriptLookahead() { m_job.cancel(); }

    /// Waits less than a frame for it.
    bool isDone() const;

private:
    Job m_job;
    std::future<void> m_done;
};

} // namespace rw
