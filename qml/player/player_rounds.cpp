// What the Player does around a round: taking a seat, resuming, replaying, autoplay and the forced cash-out.

#include "core/base/text.h"
#include "core/features/pinned_round.h"
#include "qml/art/words.h"
#include "qml/player/player.h"

namespace rw {
namespace {

constexpr double autoplayPause = 450;

} // namespace

void Player::takeSeat(std::unique_ptr<Till> till, std::shared_ptr<const Package> package, const std::string &themeId)
{
    const std::optional<Voucher> refund = till->install(package, themeId);
    m_session.setTill(std::move(till));
    m_own = {std::move(package), themeId};
    show(m_own);
    m_ownWager = m_session.wager();
    m_cabinet.rebuild();
    if (const std::optional<StoredRound> unfinished = m_session.till().unfinishedRound())
        reopen(*unfinished);
    else if (refund)
        m_cabinet.showVoucher(*refund, tr("This machine has changed its currency."));
    else if (m_session.balance() > m_session.till().rules().maxBalance)
        m_cabinet.cashOut(tr("The balance is above this machine's maximum."));
}

void Player::reopen(const StoredRound &round)
{
    const Showing then{m_session.till().packageOf(round), round.themeId};
    m_help.close();
    m_cabinet.close();
    m_director.timeline().clear();
    show(then);
    m_director.reopen(round);
}

void Player::replay(const RoundRecord &record, const QString &stamp)
{
    const Game game = compileGame(m_own.package->machine, record.wager);
    const StoredRound round{.stake = game.stake,
                            .balanceBefore = std::max(m_session.till().meters().balance, game.stake),
                            .progress = playOut(game, record).progress};
    rest();
    m_ownWager = m_session.wager();
    m_replayStamp = stamp;
    m_director.reopen(round);
}

void Player::recall(const StoredRound &round)
{
    if (!isReplaying())
        m_ownWager = m_session.wager();
    try {
        reopen(round);
        m_replayStamp = tr("REPLAY OF ROUND %1").arg(round.number);
        m_recalling = true;
        refresh();
    } catch (const Error &error) {
        m_cabinet.showNotice(qs(error.what()));
    }
}

void Player::returnToOwnMachine()
{
    m_replayStamp.clear();
    m_recalling = false;
    m_director.timeline().clear();
    m_session.setWager(m_ownWager);
    show(m_own);
    m_session.setMachine(m_own.package->machine);
    if (std::ranges::count(m_session.machine().offeredBets(), m_ownWager.bet) > 0
        && std::ranges::count(m_session.machine().offeredLines(), m_ownWager.lines) > 0)
        m_session.setWager(m_ownWager);
    m_board.reset(m_session.machine());
    m_director.cut();
}

void Player::endReplay()
{
    const bool recalled = m_recalling;
    returnToOwnMachine();
    if (recalled)
        m_cabinet.open("recall");
}

void Player::finishRound()
{
    // The signal is queued, so the machine may have moved on.
    if (m_director.scene().busy || isReplaying() || !m_session.game())
        return;
    stir();
    if (m_autoplay.isRunning()) {
        const QString reason = m_autoplay.count(m_session.game()->stake, m_session.round().progress());
        if (!reason.isEmpty())
            m_director.say(reason);
    }
    if (m_shown.package != m_own.package || m_shown.themeId != m_own.themeId) {
        const QString outcome = m_director.scene().message;
        returnToOwnMachine();
        m_director.say(outcome);
        try {
            if (const std::optional<Voucher> refund = m_session.till().install(m_own.package, m_own.themeId))
                m_cabinet.showVoucher(*refund, tr("This machine has changed its currency."));
        } catch (const Error &error) {
            m_cabinet.showNotice(qs(error.what()));
        }
    }
    if (m_session.balance() > m_session.till().rules().maxBalance)
        m_cabinet.cashOut(tr("That win passed the machine's maximum balance, and has been paid in full."));
    if (m_autoplay.isRunning() && canSpin())
        m_nextAutoSpin.start(int(autoplayPause / m_director.timeline().pace()));
    else
        m_autoplay.stop();
    refresh();
}

void Player::explain(const QString &failure)
{
    m_autoplay.stop();
    if (isReplaying())
        returnToOwnMachine();
    // A choice that could not be stored is asked for again, and another window's round is taken over.
    const std::optional<StoredRound> unfinished = m_session.till().unfinishedRound();
    if (unfinished && !m_session.isPractice() && !std::exchange(m_recovering, true)) {
        try {
            reopen(*unfinished);
        } catch (const Error &) {
            // The first failure is the one to tell.
        }
    }
    m_cabinet.showNotice(failure);
}

} // namespace rw
