#include "qml/play/session.h"

#include "core/analysis/analyser.h"
#include "core/base/text.h"
#include "core/machine/validation.h"

#include <algorithm>

namespace rw {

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

void Session::setWager(const Wager &wager)
{
    m_wager = wager;
    m_round = {};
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
        return m_machine.stake(wager) <= m_balance;
    } catch (const Error &) {
        return false;
    }
}

void Session::addCredits()
{
    const Money gift = std::max(1000 * oneCredit, m_game ? 20 * m_game->stake : 0);
    m_balance = std::max(m_balance, std::min(m_balance, 1000 * largestSpinWin) + gift);
}

RoundEvent Session::startRound(const StepInput &input)
{
    if (!m_knownToEnd) {
        if (const Faults endless = endlessFeatures(*m_game); hasErrors(endless))
            throw Error(endless.front().message);
        m_knownToEnd = true;
    }
    RoundState round;
    RoundEvent event = stepRound(*m_game, round, *m_draws, input);
    m_balance = addMoney(m_balance - m_game->stake, round.win);
    m_round = round;
    return event;
}

RoundEvent Session::step(const StepInput &input)
{
    try {
        const Money before = m_round.win;
        RoundEvent event = stepRound(*m_game, m_round, *m_draws, input);
        m_balance = addMoney(m_balance, m_round.win - before);
        return event;
    } catch (const Error &) {
        m_round = {};
        throw;
    }
}

} // namespace rw
