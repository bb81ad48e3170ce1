#include "qml/player/seat.h"

#include "core/base/text.h"
#include "core/features/pinned_round.h"
#include "core/formats/editions.h"
#include "core/theme/skins.h"
#include "qml/art/words.h"
#include "qml/player/poses.h"
#include "qml/player/rehearsal.h"

namespace rw {
namespace {

constexpr double autoplayPause = 450;

} // namespace

Seat::Seat(Rig &rig)
    : m_rig(rig)
{
    m_nextAutoSpin.setSingleShot(true);
    m_nextAutoSpin.callOnTimeout([this] {
        if (m_rig.autoplay.isRunning())
            spin();
    });
    m_afterBuy.setSingleShot(true);
    m_afterBuy.callOnTimeout([this] { leaveBuy(); });
}

void Seat::setPackage(std::shared_ptr<const Package> package, const std::string &themeId)
{
    // A replay ends with an edit, but not when the editor only turns to another spin.
    if (isReplaying() && package == m_own.package && themeId == m_own.themeId)
        return;
    m_own = {std::move(package), themeId};
    m_rig.session.till().install(m_own.package, themeId);
    if (isReplaying())
        returnToOwnMachine();
    else
        show(m_own);
    if (isAtRest() && isOverMaximum())
        m_rig.session.refill(m_own.package, themeId);
    m_rig.cabinet.rebuild();
}

void Seat::take(std::unique_ptr<Till> till, std::shared_ptr<const Package> package, const std::string &themeId)
{
    bool lostEdition = false;
    if (!package->inUse) {
        till->reload();
        const std::shared_ptr<const Package> chosen = inSoundEdition(package, till->meters().edition);
        lostEdition = !chosen;
        package = chosen ? chosen : package;
    }
    const std::optional<Voucher> refund = till->install(package, themeId);
    m_rig.session.setTill(std::move(till));
    m_own = {std::move(package), themeId};
    show(m_own);
    m_ownWager = m_rig.session.wager();
    m_rig.cabinet.rebuild();
    if (const std::optional<StoredRound> unfinished = m_rig.session.till().unfinishedRound())
        reopen(*unfinished);
    else if (refund)
        m_rig.cabinet.showVoucher(*refund, tr("This machine has changed its currency."));
    else if (isOverMaximum())
        m_rig.cabinet.cashOut(tr("The balance is above this machine's maximum."));
    else if (lostEdition)
        m_rig.cabinet.showNotice(tr("The edition “%1” is gone or faulty, so this machine plays its own maths. The "
                                    "admin screen chooses another.")
                                     .arg(qs(m_rig.session.till().meters().edition)));
}

void Seat::chooseEdition(const std::string &id)
{
    const std::shared_ptr<const Package> chosen = inSoundEdition(m_own.package, id);
    if (!chosen)
        throw Error(tr("That edition is faulty, and cannot be played.").toStdString());
    if (!isAtRest() || m_rig.session.till().unfinishedRound())
        throw Error(tr("The edition can be changed only between rounds.").toStdString());
    m_rig.session.till().chooseEdition(id);
    setPackage(chosen, m_own.themeId);
}

void Seat::show(const Showing &showing)
{
    m_shown = showing;
    m_rig.cabinet.setPackage(m_own.package);
    m_rig.help.setEdition(m_shown.package->editions.empty() ? std::nullopt : std::optional(m_shown.package->edition()));
    const Machine &machine = m_shown.package->machine;
    if (machine == m_rig.session.machine()) {
        dress();
        // What such a pose shows follows from the theme.
        if (m_poseTime || m_pose == "big_win" || kindOfMoment(m_pose))
            setPoseTime(m_poseTime);
        return;
    }
    // The timeline refers to the old game, so it goes first.
    m_rig.director.timeline().clear();
    m_rig.autoplay.stop();
    m_rig.session.setMachine(machine);
    m_rig.look.animator()->clock().restart();
    m_rig.board.reset(machine);
    dress();
    const std::string screen = m_pose;
    if (hasScreen(m_rig.session, screen)) {
        const std::optional<double> time = m_poseTime;
        pose(screen);
        if (time)
            setPoseTime(time);
        return;
    }
    m_poseTime.reset();
    m_pose = screen.empty() ? screen : "game";
    m_rig.board.showLadder(m_rig.session.game() ? m_rig.session.game()->base : SpinRules(), 0);
    m_rig.director.cut();
}

void Seat::dress()
{
    const Package &package = *m_shown.package;
    Theme theme = m_wearsSkin ? freeSpinLook(package, m_shown.themeId) : package.look(m_shown.themeId);
    m_rig.sounds.setTheme(theme);
    m_rig.look.show(package.machine, std::move(theme));
    m_rig.help.rebuild();
}

void Seat::followScene()
{
    const bool free = m_rig.director.scene().freeSpins && (m_posesInSkin || !isPosing());
    if (std::exchange(m_wearsSkin, free) != free)
        dress();
}

bool Seat::isAtRest() const
{
    return !m_rig.director.scene().busy && !isReplaying() && !m_rig.autoplay.isRunning();
}

bool Seat::canSpin() const
{
    return m_rig.session.game() && m_rig.session.canAfford(m_rig.session.wager())
           && !m_rig.session.till().meters().locked;
}

bool Seat::isOverMaximum() const
{
    return m_rig.session.balance() > m_rig.session.till().rules().maxBalance;
}

void Seat::spin()
{
    if (!canSpin() || m_rig.director.scene().busy)
        return;
    m_rig.help.close();
    m_rig.cabinet.close();
    m_ownWager = m_rig.session.wager();
    m_rig.director.startRound();
}

void Seat::buy(const Wager &wager)
{
    if (!isAtRest() || !m_rig.session.canAfford(wager) || m_rig.session.till().meters().locked)
        return;
    m_rig.help.close();
    m_rig.cabinet.close();
    m_rig.director.timeline().clear();
    m_ownWager = m_rig.session.wager();
    m_modeBeforeBuy = m_ownWager.mode;
    m_rig.session.setWager(wager);
    if (m_rig.session.game()) {
        m_rig.director.startRound();
        return;
    }
    m_rig.cabinet.showNotice(qs(m_rig.session.refusal()));
    leaveBuy();
}

void Seat::leaveBuy()
{
    if (!m_modeBeforeBuy || m_rig.director.scene().busy || isReplaying())
        return;
    Wager wager = m_rig.session.wager();
    wager.mode = *std::exchange(m_modeBeforeBuy, {});
    if (m_rig.session.machine().findMode(wager.mode) < 0)
        wager.mode.clear();
    m_rig.director.timeline().clear();
    m_rig.session.setWager(wager);
    m_rig.director.cut(Scene(m_rig.director.scene()));
}

void Seat::preparePractice()
{
    leaveBuy();
    if (isReplaying())
        returnToOwnMachine();
    if (isAtRest() && (!canSpin() || isOverMaximum()))
        m_rig.session.refill(m_own.package, m_own.themeId);
}

void Seat::goIdle()
{
    m_rig.look.animator()->clock().setDozing(true);
    if (m_rig.director.scene().busy || isPosing())
        return;
    if (isReplaying())
        returnToOwnMachine();
    m_rig.help.close();
    // A voucher may not have been saved yet, nor a notice read.
    if (m_rig.cabinet.screen() != "voucher" && m_rig.cabinet.screen() != "notice")
        m_rig.cabinet.close();
    m_rig.director.cut();
    m_rig.board.clearWins();
}

void Seat::pose(const std::string &screen, const std::optional<Stops> &stops)
{
    requireScreen(m_rig.session, screen);
    if (isReplaying())
        returnToOwnMachine();
    m_rig.autoplay.stop();
    m_rig.director.timeline().clear();
    m_rig.session.setWager(m_rig.session.wager());
    m_pose = screen;
    m_poseStops = stops;
    setPoseTime(std::nullopt);
}

void Seat::setPoseTime(std::optional<double> time)
{
    if (!isPosing())
        return;
    m_poseTime = time;
    m_poseLength = rehearse(m_rig, m_pose, m_poseStops, time);
}

void Seat::rest()
{
    pose("game");
    m_pose.clear();
    m_rig.director.timeline().clear();
    m_rig.look.animator()->clock().setPosed(false, false);
}

QString Seat::stamp() const
{
    return !isReplaying() && m_rig.session.isForced() ? tr("FORCED") : m_replayStamp;
}

void Seat::reopen(const StoredRound &round)
{
    const Showing then{m_rig.session.till().packageOf(round), round.themeId};
    m_rig.help.close();
    m_rig.cabinet.close();
    m_rig.director.timeline().clear();
    show(then);
    const int mode = then.package->machine.findMode(round.progress.record.wager.mode);
    if (!round.progress.finished && mode >= 0 && then.package->machine.modes[size_t(mode)].feature)
        m_modeBeforeBuy = m_ownWager.mode;
    m_rig.look.animator()->clock().restart();
    m_rig.director.reopen(round);
}

void Seat::replay(const RoundRecord &record, const QString &stamp)
{
    const Game game = compileGame(m_own.package->machine, record.wager);
    const StoredRound round{.stake = game.price,
                            .balanceBefore = std::max(m_rig.session.till().meters().balance, game.price),
                            .progress = playOut(game, record).progress};
    rest();
    m_ownWager = m_rig.session.wager();
    m_replayStamp = stamp;
    m_rig.look.animator()->clock().restart();
    m_rig.director.reopen(round);
}

void Seat::recall(const StoredRound &round)
{
    if (!isReplaying())
        m_ownWager = m_rig.session.wager();
    try {
        reopen(round);
        m_replayStamp = tr("REPLAY OF ROUND %1").arg(round.number);
        m_recalling = true;
    } catch (const Error &error) {
        m_rig.cabinet.showNotice(qs(error.what()));
    }
}

void Seat::returnToOwnMachine()
{
    m_replayStamp.clear();
    m_recalling = false;
    m_rig.director.timeline().clear();
    m_rig.session.setWager(m_ownWager);
    show(m_own);
    m_rig.session.setMachine(m_own.package->machine);
    if (std::ranges::count(m_rig.session.machine().offeredBets(), m_ownWager.bet) > 0
        && std::ranges::count(m_rig.session.machine().offeredLines(), m_ownWager.lines) > 0
        && (m_ownWager.mode.empty() || m_rig.session.machine().findMode(m_ownWager.mode) >= 0))
        m_rig.session.setWager(m_ownWager);
    m_rig.board.reset(m_rig.session.machine());
    m_rig.director.cut();
}

void Seat::endReplay()
{
    const bool recalled = m_recalling;
    returnToOwnMachine();
    if (recalled)
        m_rig.cabinet.open("recall");
}

void Seat::finishRound()
{
    if (m_rig.autoplay.isRunning()) {
        const Session &session = m_rig.session;
        const QString reason =
            m_rig.autoplay.count(session.game()->price, session.roundWin(), session.round().progress().bonusHits > 0);
        if (!reason.isEmpty())
            m_rig.director.say(reason);
    }
    if (m_shown.package != m_own.package || m_shown.themeId != m_own.themeId) {
        const QString outcome = m_rig.director.scene().message;
        returnToOwnMachine();
        m_rig.director.say(outcome);
        try {
            if (const std::optional<Voucher> refund = m_rig.session.till().install(m_own.package, m_own.themeId))
                m_rig.cabinet.showVoucher(*refund, tr("This machine has changed its currency."));
        } catch (const Error &error) {
            m_rig.cabinet.showNotice(qs(error.what()));
        }
    }
    if (isOverMaximum())
        m_rig.cabinet.cashOut(tr("That win passed the machine's maximum balance, and has been paid in full."));
    if (m_rig.autoplay.isRunning() && canSpin())
        m_nextAutoSpin.start(int(autoplayPause / m_rig.director.timeline().pace()));
    else
        m_rig.autoplay.stop();
    // Not at once: others who are told of the round's end still read it from the session.
    m_afterBuy.start(0);
}

void Seat::explain(const QString &failure)
{
    m_rig.autoplay.stop();
    if (isReplaying())
        returnToOwnMachine();
    // A choice that could not be stored is asked for again, and another window's round is taken over.
    const std::optional<StoredRound> unfinished = m_rig.session.till().unfinishedRound();
    if (unfinished && !m_rig.session.isPractice() && !std::exchange(m_recovering, true)) {
        try {
            reopen(*unfinished);
        } catch (const Error &) {
            // The first failure is the one to tell.
        }
    }
    leaveBuy();
    m_rig.cabinet.showNotice(failure);
}

} // namespace rw
