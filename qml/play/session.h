#pragma once

#include "core/cabinet/till.h"

#include <deque>
#include <memory>

namespace rw {

class ScriptLookahead;

/// One machine being played: the wager, the till and the round in progress. A round is decided and stored as far as
/// it can be before the first of its events is handed out.
class Session
{
public:
    /// Keeps the wager if the machine still offers it, but never a mode that buys a feature.
    void setMachine(const Machine &machine);
    /// In place of the generator seeded by the operating system.
    void setDraws(std::unique_ptr<Draws> draws);

    // What a tester forces. None of it has any effect outside practice.
    /// The reels' next spins stop here, in place of a draw.
    void queueStops(const Stops &stops) { m_queue.stops.push_back(stops); }
    /// The features' next draws.
    void queueDraws(const std::vector<std::uint64_t> &draws)
    {
        m_queue.draws.insert(m_queue.draws.end(), draws.begin(), draws.end());
    }
    void setNextSeed(std::uint64_t seed) { m_queue.seed = seed; }
    void clearQueue() { m_queue = {}; }
    bool hasQueue() const { return !m_queue.stops.empty() || !m_queue.draws.empty() || m_queue.seed; }
    const std::deque<Stops> &queuedStops() const { return m_queue.stops; }
    const std::deque<std::uint64_t> &queuedDraws() const { return m_queue.draws; }
    bool isForced() const { return m_forced; }
    /// What the latest practice round drew from.
    std::optional<std::uint64_t> seed() const { return m_seed; }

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
    /// What the latest round has won so far, with its pots.
    Money roundWin() const { return m_stored ? m_stored->win + m_pots.paidInAll() : 0; }
    /// What the round's jackpot number `won`, from 0, took from its pot.
    Money potPaid(size_t won) const { return won < m_pots.paid.size() ? m_pots.paid[won] : 0; }
    /// A jackpot's pot at the present wager. With `wonSoFar`, as it stood after that many of the round's jackpots.
    Money pot(const std::string &jackpot, std::optional<size_t> wonSoFar = {}) const;
    /// Once the stake of the latest round was taken, and before any of its win.
    Money balanceInRound() const { return m_balanceInRound; }
    /// Wins less stakes since the session began.
    Money net() const { return m_net; }
    Money netBeforeWin() const { return m_netBeforeWin; }

    /// Whether startRound() would be quick. Until then, the machine's scripts are being examined in the background.
    bool prepare();
    /// Each throws Error, and then nothing has been taken, drawn or paid.
    void startRound();
    void choose(int choice);
    /// Plays a stored round again from its start, at its own wager; an unfinished one then goes on. The machine must
    /// be the one that it was played on. Throws Error.
    void reopen(const StoredRound &round);
    /// Hands out the latest round's events again from the first, with the choices that were made. Nothing is drawn or
    /// paid. There must have been a round since setWager().
    void rewind();
    bool isReplaying() const { return m_replaying; }

    /// Whether there are events or choices to come.
    bool inRound() const;
    bool awaitsChoice() const { return m_events.empty() && inRound() && m_tape.needsChoice(); }
    /// Only while inRound() and not awaitsChoice(). Throws Error where the round had to be cut short.
    RoundEvent nextEvent();
    /// The length of that feature's run after the latest event, with what the cap and its limit on plays have cut.
    std::int64_t playsOf(int feature) const { return m_plays.contains(feature) ? m_plays.at(feature) : 0; }
    /// As far as it has been decided.
    const RoundTape &round() const { return m_tape; }

private:
    struct Queue {
        std::deque<Stops> stops;
        std::deque<std::uint64_t> draws;
        std::optional<std::uint64_t> seed;
    };

    struct Decided {
        RoundEvent event;
        /// Of the features under way after it.
        std::map<int, std::int64_t> plays;
    };

    void decide(RoundTape tape, int choice);
    RoundEvent step(RoundTape &tape, int choice, Queue &queue);

    Machine m_machine;
    Wager m_wager;
    std::optional<Game> m_game;
    std::string m_refusal;
    bool m_knownToEnd = false;
    std::shared_ptr<ScriptLookahead> m_lookahead;
    std::unique_ptr<Till> m_till = practiceTill(1000 * oneCredit);
    bool m_practice = true;
    std::unique_ptr<Draws> m_draws = std::make_unique<Random>(Random::fromSystem());
    bool m_drawsGiven = false;
    Queue m_queue;
    bool m_forced = false;
    std::optional<std::uint64_t> m_seed;

    RoundTape m_tape;
    /// What the till holds of the round; nothing before it has begun.
    std::optional<RoundProgress> m_stored;
    PotMoves m_pots;
    std::deque<Decided> m_events;
    std::map<int, std::int64_t> m_plays;
    /// Why the round ends after `m_events`, if it breaks a limit.
    std::string m_cutShort;
    bool m_replaying = false;
    Money m_balanceInRound = 0;
    Money m_net = 0;
    Money m_netBeforeWin = 0;
};

} // namespace rw
