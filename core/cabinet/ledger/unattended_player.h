#pragma once

#include "core/cabinet/ledger/profile.h"

namespace rw {

/// Plays one machine against a profile with nobody watching: it feeds in cash, tops up, cashes out and chooses. Others
/// may play on the same account meanwhile.
class UnattendedPlayer
{
public:
    /// Throws Error if the machine can never hold the stake.
    UnattendedPlayer(Profile profile, const QString &key, std::shared_ptr<const Package> package, Game game,
                     Draws &draws);

    /// Finishes any round that it finds unfinished, then plays one of its own and gives that. Throws Error.
    StoredRound playRound();

private:
    /// Makes one change. A refusal is an error only if nobody else has changed the account.
    void takeTurn();
    void begin();
    void playOn(const StoredRound &round);
    void findCash();

    Profile m_profile;
    QString m_key;
    std::shared_ptr<const Package> m_package;
    Game m_game;
    Draws &m_draws;
    std::unique_ptr<Till> m_till;
    /// The number of the round that it has begun, or 0.
    std::int64_t m_own = 0;
};

} // namespace rw
