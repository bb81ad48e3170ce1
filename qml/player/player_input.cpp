// What the Player does with a click or a key.

#include "core/base/text.h"
#include "qml/art/words.h"
#include "qml/player/player.h"

#include <QMetaMethod>

namespace rw {
namespace {

constexpr double fastPace = 3;
/// A press this soon after one that stopped the reels is the second half of a double press.
constexpr double doublePress = 250;

} // namespace

bool Player::pressKey(int key, bool repeated)
{
    stir();
    if (m_help.isOpen() && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        m_help.turn(key == Qt::Key_Left ? -1 : 1);
        return true;
    }
    const QString action = key == Qt::Key_Escape ? "back" : m_preferences.actionOf(key);
    if (!action.isEmpty() && (!repeated || action.endsWith("-less") || action.endsWith("-more")))
        press(action);
    return !action.isEmpty();
}

void Player::choose(int choice)
{
    stir();
    m_recovering = false;
    if (m_cabinet.screen().empty())
        m_director.choose(choice);
}

bool Player::pressAnyTime(const QString &role)
{
    if (role == "spin") {
        pressSpin();
    } else if (role == "back") {
        goBack();
    } else if (role == "fast") {
        m_fast = !m_fast;
        m_director.timeline().setHaste(m_fast ? fastPace : 1);
    } else if (role == "autoplay" && m_autoplay.isRunning()) {
        m_autoplay.stop();
    } else if (role == "mute") {
        m_sounds.setMuted(!m_sounds.isMuted());
        m_cabinet.rebuild();
    } else if (role == "full-screen") {
        emit fullScreenRequested();
    } else if (role == "options") {
        m_autoplay.stop();
        emit optionsRequested();
    } else if (role == "leave") {
        emit quitRequested();
    } else {
        return false;
    }
    return true;
}

void Player::press(const QString &role, int index)
{
    if (isPosing())
        return;
    stir();
    m_recovering = false;
    const std::string name = role.toStdString();
    if (pressAnyTime(role) || !(isAtRest() || (name == "menu" && isChoosing()))) {
        refresh();
        return;
    }
    try {
        m_session.till().reload();
    } catch (const Error &error) {
        m_cabinet.showNotice(qs(error.what()));
        return;
    }
    const std::string screen = name == "cash-slot" ? "cash" : name;
    if (name == "help") {
        m_sounds.play("button");
        m_cabinet.close();
        m_help.toggle();
    } else if (name == "cash-out") {
        m_help.close();
        if (m_session.balance() > 0)
            m_cabinet.cashOut();
        else
            emit quitRequested();
    } else if (name == "autoplay-start") {
        if (canSpin())
            m_autoplay.start();
        m_cabinet.close();
        spin();
    } else if (const PartView *part = m_look.part(qs(screen)); part && part->kind() == PartView::Screen) {
        m_sounds.play("button");
        m_help.close();
        m_cabinet.setHasOptions(isSignalConnected(QMetaMethod::fromSignal(&Player::optionsRequested)));
        m_cabinet.open(m_cabinet.screen() == screen ? std::string() : screen);
    } else {
        pressWager(name, index);
    }
}

void Player::pressSpin()
{
    if (m_director.scene().busy) {
        m_sinceSkip.start();
        m_director.timeline().skip();
    } else if (m_sinceSkip.isValid() && double(m_sinceSkip.elapsed()) < doublePress / m_director.timeline().speed()) {
        return;
    } else if (isReplaying()) {
        endReplay();
    } else if (m_autoplay.isRunning()) {
        m_autoplay.stop();
    } else if (m_session.game() && !m_session.canAfford(m_session.wager()) && !m_session.till().meters().locked) {
        m_help.close();
        m_cabinet.open("cash");
    } else {
        spin();
    }
}

void Player::pressWager(const std::string &role, int index)
{
    const std::optional<Wager> wager = wagerOf(role, index);
    if (!wager || !wagerButtonStatus(role, index).enabled)
        return;
    m_sounds.play("button");
    m_director.timeline().clear();
    m_session.setWager(*wager);
    m_board.showLines(role.starts_with("line") ? wager->lines : 0);
    m_help.rebuild();
    m_cabinet.rebuild();
    m_director.cut();
    if (m_session.machine().cabinet.betStartsSpin && (role == "bet" || role == "bet-now"))
        spin();
}

void Player::goBack()
{
    if (isReplaying())
        endReplay();
    else if (m_autoplay.isRunning())
        m_autoplay.stop();
    else if (m_help.isOpen())
        m_help.close();
    else if (!m_cabinet.screen().empty())
        m_cabinet.close();
    else
        press("menu");
}

void Player::spin()
{
    if (!canSpin() || m_director.scene().busy)
        return;
    m_help.close();
    m_cabinet.close();
    m_ownWager = m_session.wager();
    m_director.startRound();
}

void Player::spinInPractice()
{
    if (isReplaying())
        returnToOwnMachine();
    if (isAtRest() && (!canSpin() || m_session.balance() > m_session.till().rules().maxBalance))
        m_session.refill(m_own.package, m_own.themeId);
    m_sinceSkip.invalidate();
    press("spin");
}

void Player::goIdle()
{
    if (m_director.scene().busy || isPosing())
        return;
    if (isReplaying())
        returnToOwnMachine();
    m_help.close();
    // A voucher may not have been saved yet, nor a notice read.
    if (m_cabinet.screen() != "voucher" && m_cabinet.screen() != "notice")
        m_cabinet.close();
    m_director.cut();
    m_board.clearWins();
}

} // namespace rw
