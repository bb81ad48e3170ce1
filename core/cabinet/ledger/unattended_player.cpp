#include "core/cabinet/ledger/unattended_player.h"

#include "core/cabinet/ledger/database.h"
#include "core/features/script/script_faults.h"
#include "core/features/unattended.h"

namespace rw {
namespace {

auto accountSeenBy(const Till &till)
{
    const std::optional<StoredRound> &round = till.unfinishedRound();
    return std::tuple(till.meters(), till.purse(), round ? std::optional(round->progress) : std::nullopt);
}

} // namespace

UnattendedPlayer::UnattendedPlayer(Profile profile, const QString &key, std::shared_ptr<const Package> package,
                                   Game game, Draws &draws)
    : m_profile(std::move(profile))
    , m_key(key)
    , m_package(std::move(package))
    , m_game(std::move(game))
    , m_draws(draws)
    , m_till(m_profile.till(key, m_game.price))
{
    refuseFaultyScripts(m_game, Job());
    const CashRules rules = cashRules(m_package->machine, m_game.price);
    if (m_game.price > fullestBalance(rules)) {
        throw Error(tr("A spin costs %1, but this machine can be filled only to %2.")
                        .arg(amountText(m_game.price, rules.label), amountText(fullestBalance(rules), rules.label)));
    }
    m_till->install(m_package, m_package->theme().id);
}

StoredRound UnattendedPlayer::playRound()
{
    m_own = 0;
    while (m_own == 0 || (m_till->unfinishedRound() && m_till->unfinishedRound()->number == m_own))
        takeTurn();
    return m_profile.round(m_key, m_own).value();
}

void UnattendedPlayer::takeTurn()
{
    const auto seen = accountSeenBy(*m_till);
    const Money balance = m_till->meters().balance;
    try {
        if (const std::optional<StoredRound> round = m_till->unfinishedRound())
            playOn(*round);
        else if (balance > m_till->rules().maxBalance)
            m_till->cashOut();
        else if (balance < m_game.price)
            findCash();
        else
            begin();
    } catch (const StorageError &) {
        throw;
    } catch (const Error &) {
        m_till->reload();
        if (accountSeenBy(*m_till) == seen)
            throw;
    }
}

void UnattendedPlayer::begin()
{
    RoundTape tape({m_game.wager});
    tape.runOn(m_game, m_draws);
    m_till->beginRound(m_game.price, tape.progress());
    m_own = m_till->meters().rounds;
}

void UnattendedPlayer::playOn(const StoredRound &round)
{
    const RoundProgress &stored = round.progress;
    const std::shared_ptr<const Package> playedOn = round.number == m_own ? m_package : m_till->packageOf(round);
    const Game game = round.number == m_own ? m_game : compileGame(playedOn->machine, stored.record.wager);
    RoundTape tape = replayedTape(game, stored);
    tape.runOn(game, m_draws);
    if (tape.needsChoice() && tape.progress() == stored) {
        tape.step(game, m_draws, {.choice = usualChoice(game, tape.state())});
        tape.runOn(game, m_draws);
    }
    m_till->continueRound(stored.record, tape.progress());
    // A change of currency has had to wait for the round's end.
    if (playedOn != m_package && tape.progress().finished)
        m_till->install(m_package, m_package->theme().id);
}

void UnattendedPlayer::findCash()
{
    const CashRules &rules = m_till->rules();
    const Money balance = m_till->meters().balance;
    const Notes handful = fullestHandful(takenNotes(m_till->purse(), rules), rules.maxBalance - balance);
    if (balance + valueOf(handful) >= m_game.price)
        m_till->feed(handful.rbegin()->first, handful.rbegin()->second);
    else if (isDry(m_till->purse(), rules))
        m_till->topUp();
    else // The change in the machine is in the way of the notes that would fit.
        m_till->cashOut();
}

} // namespace rw
