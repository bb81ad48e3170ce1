#pragma once

#include "core/cabinet/till.h"

#include <deque>
#include <memory>

namespace rw {

/// One machine being played: the wager, the till and the round in progress. A round is decided and stored as far as
/// it can be before the first of its events is handed out.
class Session
{
public:
    /// Keeps the wager if the machine still offers it.
    void setMachine(const Machine &machine);
    /// In place of the generator seeded by the operating system.
    void setDraws(std::unique_ptr<Draws> draws) { m_draws = std::move(draws); }
    /// The reels' next spins stop here, in place of a draw. Only in practice.
    void queueStops(const Stops &stops);

    /// In place of the practice till that it starts with.
    void setTill(std::unique_ptr<Till> till);
    Till &till() const { return *m_till; }
    bool isPractice() const { return m_practice; }
    /// Starts the practice till afresh on `package`, with enough for a good while at the present stake.
    void refill(std::shared_ptr<const Package> package, const std::string &themeId);

    /// Null if the machine cannot be played; refusal() then says why.
    const Game *game() const { return m_game ? &*m_game : nullptr; }
    const std::string &refusal() const { return m_refusal; }
    const Machine &machine() const { return m_machine; }
    const Wager &wager() const { return m_wager; }
    /// Drops the round in progress. A stored one can be reopened; a practice one ends with what it has won.
    void setWager(const Wager &wager);
    bool canAfford(const Wager &wager) const;

    /// With all that the round has won so far, shown or not.
    Money balance() const;
    /// Once the stake of the latest round was taken, and before any of its win.
    Money balanceInRound() const { return m_balanceInRound; }
    /// Wins less stakes since the session began.
    Money net() const { return m_net; }
    Money netBeforeWin() const { return m_net - (m_replaying ? 0 : m_tape.progress().win); }

    /// Each throws Error, and then nothing has been taken, drawn or paid.
    void startRound();
    void choose(int choice);
    /// Plays a stored round again from its start, at its own wager; an unfinished one then goes on. The machine must
    /// be the one that it was played on. Throws Error.
    void reopen(const StoredRound &round);
    bool isReplaying() const { return m_replaying; }

    /// Whether there are events or choices to come.
    bool inRound() const;
    bool awaitsChoice() const { return m_events.empty() && inRound() && m_tape.needsChoice(); }
    /// Only while inRound() and not awaitsChoice(). Throws Error where the round had to be cut short.
    RoundEvent nextEvent();
    /// As far as it has been decided.
    const RoundTape &round() const { return m_tape; }

private:
    void decide(RoundTape tape, int choice);

    Machine m_machine;
    Wager m_wager;
    std::optional<Game> m_game;
    std::string m_refusal;
    bool m_knownToEnd = false;
    std::unique_ptr<Till> m_till = practiceTill(1000 * oneCredit);
    bool m_practice = true;
    std::unique_ptr<Draws> m_draws = std::make_unique<Random>(Random::fromSystem());
    std::deque<Stops> m_queuedStops;

    RoundTape m_tape;
    /// What the till holds of the round; nothing before it has begun.
    std::optional<RoundProgress> m_stored;
    std::deque<RoundEvent> m_events;
    /// Why the round ends after `m_events`, if it breaks a limit.
    std::string m_cutShort;
    bool m_replaying = false;
    Money m_balanceInRound = 0;
    Money m_net = 0;
};

} // namespace rw
