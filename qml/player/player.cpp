#include "qml/player/player.h"

#include "core/base/text.h"
#include "qml/art/words.h"

namespace rw {

using namespace std::chrono_literals;

Player::Player(QObject *parent)
    : QObject(parent)
{
    connect(&m_director, &Director::sceneChanged, this, &Player::refresh);
    connect(&m_director, &Director::roundEnded, this, &Player::finishRound);
    connect(&m_director, &Director::failed, this, &Player::explain, Qt::QueuedConnection);
    connect(&m_help, &HelpBook::changed, this, &Player::refresh);
    connect(&m_cabinet, &CabinetScreens::changed, this, &Player::refresh);
    connect(&m_cabinet, &CabinetScreens::pressed, this, [this](const QString &role) { press(role); });
    connect(&m_cabinet, &CabinetScreens::replayRequested, this, &Player::recall);

    m_nextAutoSpin.setSingleShot(true);
    connect(&m_nextAutoSpin, &QTimer::timeout, this, [this] {
        if (m_autoplay.isRunning())
            spin();
    });
    m_idleTimer.setSingleShot(true);
    m_idleTimer.setInterval(1min);
    connect(&m_idleTimer, &QTimer::timeout, this, &Player::goIdle);
    m_minuteTimer.setTimerType(Qt::PreciseTimer);
    m_minuteTimer.start(1min);
    connect(&m_minuteTimer, &QTimer::timeout, this, &Player::refresh);
}

void Player::setPackage(std::shared_ptr<const Package> package, const std::string &themeId)
{
    m_own = {std::move(package), themeId};
    m_session.till().install(m_own.package, themeId);
    if (isReplaying())
        returnToOwnMachine();
    else
        show(m_own);
    if (isAtRest() && m_session.balance() > m_session.till().rules().maxBalance)
        m_session.refill(m_own.package, themeId);
    m_cabinet.rebuild();
}

void Player::setPreferences(const Preferences &preferences)
{
    m_preferences = preferences;
    m_sounds.setVolumes(preferences.effectsVolume, preferences.musicVolume);
    m_director.setReducedMotion(preferences.reducedMotion);
    // The language may have changed too.
    applyLook();
    m_cabinet.rebuild();
}

BonusShow *Player::bonusShow(const QString &keyword)
{
    return &m_director.bonusShow(keyword.toStdString());
}

QString Player::bonusQmlFile(const QString &keyword) const
{
    return presenterOf(keyword.toStdString()).qmlType + ".qml";
}

void Player::show(const Showing &showing)
{
    m_shown = showing;
    const Machine &machine = m_shown.package->machine;
    if (machine == m_session.machine()) {
        applyLook();
        refresh();
        return;
    }
    // The timeline refers to the old game, so it goes first.
    m_director.timeline().clear();
    m_autoplay.stop();
    m_session.setMachine(machine);
    m_board.reset(machine);
    applyLook();
    const std::string screen = m_pose;
    if (hasScreen(screen)) {
        pose(screen);
        return;
    }
    m_pose = screen.empty() ? screen : "game";
    m_screens.showLadder(m_session.game() ? m_session.game()->base : SpinRules(), 0);
    m_director.cut();
}

void Player::applyLook()
{
    const Package &package = *m_shown.package;
    Theme theme = package.look(m_shown.themeId);
    if (const Theme *skin = package.findTheme(theme[Section::Stage].text("free_spin_skin")); skin && m_wearsSkin)
        theme = package.look(skin->id);
    m_sounds.setTheme(theme);
    m_look.show(package.machine, std::move(theme));
    m_help.rebuild();
}

void Player::refresh()
{
    if (const bool free = m_director.scene().freeSpins && (m_posesInSkin || !isPosing());
        std::exchange(m_wearsSkin, free) != free)
        applyLook();
    for (PartView *part : m_look.parts()) {
        PartStatus status = statusOf(*part);
        status.shown = isShown(*part);
        if (part->part().properties.contains("text")
            && (part->kind() == PartView::Button || part->kind() == PartView::Screen
                || part->kind() == PartView::Bonus)) {
            status.caption = qs(part->text("text"));
            status.detail.clear();
        }
        part->setStatus(status);
    }
    emit changed();
}

} // namespace rw
