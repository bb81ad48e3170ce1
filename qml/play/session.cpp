#include "qml/play/session.h"

#include "core/analysis/analyser.h"
#include "core/base/text.h"
#include "core/machine/validation.h"

#include <algorithm>

namespace rw {
namespace {

/// A longer round is decided and stored in several goes, so that it cannot fill the memory.
constexpr size_t mostEventsAhead = 20'000;

} // namespace

void Session::setMachine(const Machine &machine)
{
    const bool playedAllLines = m_wager.lines == m_machine.defaultWager().lines;
    m_machine = machine;
    Wager wager = machine.defaultWager();
    if (!playedAllLines && std::ranges::count(machine.offeredLines(), m_wager.lines) > 0)
        wager.lines = m_wager.lines;
    if (m_game && std::ranges::count(machine.offeredBets(), m_wager.bet) > 0)
        wager.bet = m_wager.bet;
    setWager(wager);
}

void Session::queueStops(const Stops &stops)
{
    if (m_practice)
        m_queuedStops.push_back(stops);
}

void Session::setTill(std::unique_ptr<Till> till)
{
    m_till = std::move(till);
    m_practice = false;
    m_queuedStops.clear();
}

void Session::refill(std::shared_ptr<const Package> package, const std::string &themeId)
{
    if (!m_practice)
        return;
    const Money plenty = std::max(1000 * oneCredit, m_game ? 20 * m_game->stake : 0);
    m_till = practiceTill(std::min(plenty, cashRules(package->machine).maxBalance));
    m_till->install(std::move(package), themeId);
}

void Session::setWager(const Wager &wager)
{
    if (m_practice && m_till->unfinishedRound()) {
        RoundProgress progress = m_till->unfinishedRound()->progress;
        progress.finished = true;
        m_till->continueRound(progress.record, progress);
    }
    m_wager = wager;
    m_tape = RoundTape();
    m_stored.reset();
    m_events.clear();
    m_cutShort.clear();
    m_replaying = false;
    m_game.reset();
    m_refusal.clear();
    m_knownToEnd = false;
    try {
        if (hasErrors(validate(m_machine)))
            throw Error(tr("Mend the machine's faults to play it"));
        m_game = compileGame(m_machine, wager);
    } catch (const Error &error) {
        m_refusal = error.what();
    }
}

bool Session::canAfford(const Wager &wager) const
{
    try {
        return m_machine.stake(wager) <= balance();
    } catch (const Error &) {
        return false;
    }
}

Money Session::balance() const
{
    return m_replaying ? m_balanceInRound + m_stored->win : m_till->meters().balance;
}

void Session::startRound()
{
    if (!m_knownToEnd) {
        if (const Faults endless = endlessFeatures(*m_game); hasErrors(endless))
            throw Error(endless.front().message);
        m_knownToEnd = true;
    }
    m_stored.reset();
    m_events.clear();
    m_replaying = false;
    decide(RoundTape({m_wager}), -1);
    m_balanceInRound = balance() - m_stored->win;
}

void Session::choose(int choice)
{
    decide(m_tape, choice);
}

void Session::reopen(const StoredRound &round)
{
    setWager(round.progress.record.wager);
    if (!m_game)
        throw Error(m_refusal);
    m_stored = round.progress;
    m_replaying = round.progress.finished;
    m_balanceInRound = round.balanceBefore - round.stake;
    decide(RoundTape(round.progress.record), -1);
}

bool Session::inRound() const
{
    return !m_events.empty() || !m_cutShort.empty() || (m_stored && !m_tape.progress().finished);
}

RoundEvent Session::nextEvent()
{
    if (m_events.empty() && m_cutShort.empty())
        decide(m_tape, -1);
    if (m_events.empty())
        throw Error(std::exchange(m_cutShort, {}));
    RoundEvent event = std::move(m_events.front());
    m_events.pop_front();
    return event;
}

void Session::decide(RoundTape tape, int choice)
{
    std::deque<RoundEvent> events;
    std::deque<Stops> queued = std::exchange(m_queuedStops, {});
    std::string cutShort;
    while (!tape.progress().finished && events.size() < mostEventsAhead && (!tape.needsChoice() || events.empty())) {
        const bool forced = !queued.empty() && !m_replaying;
        try {
            events.push_back(
                tape.step(*m_game, *m_draws, {choice, forced ? std::optional(queued.front()) : std::nullopt}));
        } catch (const Error &error) {
            if (!m_stored && events.empty())
                throw;
            cutShort = error.what();
            queued.clear();
            tape.cutShort();
            break;
        }
        if (forced && std::holds_alternative<ReelsSpun>(events.back()))
            queued.pop_front();
    }

    const RoundProgress &progress = tape.progress();
    // A reopened round is behind what is stored until it has been played through again.
    const bool isNew = !m_stored
                       || (!m_stored->finished && progress != *m_stored && progress.spins >= m_stored->spins
                           && progress.win >= m_stored->win && progress.bonusHits >= m_stored->bonusHits);
    if (isNew) {
        if (m_stored)
            m_till->continueRound(m_stored->record, progress);
        else
            m_till->beginRound(m_game->stake, progress);
        m_net += progress.win - (m_stored ? m_stored->win : m_game->stake);
        m_stored = progress;
    }
    m_tape = std::move(tape);
    m_events = std::move(events);
    m_queuedStops = std::move(queued);
    m_cutShort = cutShort;
}

} // namespace rw
