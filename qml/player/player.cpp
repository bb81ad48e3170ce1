#include "qml/player/player.h"

#include "core/base/text.h"
#include "qml/art/words.h"
#include "qml/player/poses.h"
#include "qml/player/presenters.h"

#include <QMetaMethod>

namespace rw {

using namespace std::chrono_literals;

Player::Player(QObject *parent)
    : QObject(parent)
    , m_presenters(std::make_unique<Presenters>())
{
    m_presenters->rebuild(m_rig);
    connect(look(), &Look::changed, this, [this] { m_presenters->rebuild(m_rig); });
    connect(look(), &Look::reshaped, this, [this] {
        if (!m_seat.hasMachine())
            return;
        m_seat.dress();
        refresh();
    });
    connect(&director(), &Director::sceneChanged, this, &Player::refresh);
    connect(&director(), &Director::roundEnded, this, &Player::finishRound);
    connect(
        &director(), &Director::failed, this, [this](const QString &failure) { m_seat.explain(failure); },
        Qt::QueuedConnection);
    connect(help(), &HelpBook::changed, this, &Player::refresh);
    connect(cabinet(), &CabinetScreens::changed, this, &Player::refresh);
    connect(cabinet(), &CabinetScreens::pressed, this, &Player::press);
    connect(cabinet(), &CabinetScreens::replayRequested, this, &Player::recall);
    connect(cabinet(), &CabinetScreens::editionRequested, this, [this](const std::string &id) {
        try {
            m_seat.chooseEdition(id);
        } catch (const Error &error) {
            cabinet()->showNotice(error.what());
        }
    });

    m_idleTimer.setSingleShot(true);
    m_idleTimer.setInterval(1min);
    connect(&m_idleTimer, &QTimer::timeout, this, [this] { m_seat.goIdle(); });
    m_minuteTimer.setTimerType(Qt::PreciseTimer);
    m_minuteTimer.start(1min);
    connect(&m_minuteTimer, &QTimer::timeout, this, &Player::refresh);
}

Player::~Player() = default;

void Player::setPackage(std::shared_ptr<const Package> package, const std::string &themeId)
{
    m_seat.setPackage(std::move(package), themeId);
    stir();
}

void Player::takeSeat(std::unique_ptr<Till> till, std::shared_ptr<const Package> package, const std::string &themeId)
{
    m_seat.take(std::move(till), std::move(package), themeId);
    stir();
}

void Player::feedFirstNote()
{
    Till &till = session().till();
    if (!session().game() || !m_seat.isAtRest() || m_seat.canSpin() || !cabinet()->screen().empty())
        return;
    try {
        if (isDry(till.purse(), till.rules()))
            till.topUp();
        constexpr Money spinsWanted = 20;
        Money chosen = 0;
        for (const auto &[note, count] : till.purse()) {
            if (chosen / spinsWanted < session().game()->price
                && refusalOf(till.rules(), till.meters().balance, note).empty())
                chosen = note;
        }
        if (chosen > 0) {
            till.feed(chosen, 1);
            sounds().play("cash_in");
        }
        if (!m_seat.canSpin())
            cabinet()->open("cash");
    } catch (const Error &error) {
        cabinet()->showNotice(qs(error.what()));
    }
    refresh();
}

void Player::stir()
{
    m_idleTimer.start();
    look()->animator()->clock().setDozing(false);
}

QTransform Player::motionOf(const std::string &partId) const
{
    m_rig.look.animator()->frame();
    const PartView *part = m_rig.look.part(qs(partId));
    return part ? toQTransform(part->motion().transform) : QTransform();
}

void Player::setPreferences(const Preferences &preferences)
{
    m_rig.preferences = preferences;
    sounds().setVolumes(preferences.effectsVolume, preferences.musicVolume);
    director().performance().reducedMotion = preferences.reducedMotion;
    look()->animator()->clock().setReduced(preferences.reducedMotion);
    // The language may have changed too.
    m_seat.dress();
    cabinet()->rebuild();
}

void Player::press(const Control &control)
{
    if (isPosing())
        return;
    noteInput();
    cabinet()->setHasOptions(isSignalConnected(QMetaMethod::fromSignal(&Player::optionsRequested)));
    switch (m_controls.press(control)) {
    case Controls::Request::None:
        break;
    case Controls::Request::Quit:
        emit quitRequested();
        break;
    case Controls::Request::Options:
        emit optionsRequested();
        break;
    case Controls::Request::FullScreen:
        emit fullScreenRequested();
        break;
    }
    refresh();
}

void Player::pressPart(PartView *part)
{
    if (const std::optional<Control> control = m_presenters->controlOf(part))
        press(*control);
}

bool Player::pressKey(int key, bool repeated)
{
    stir();
    if (help()->isOpen() && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        help()->turn(key == Qt::Key_Left ? -1 : 1);
        return true;
    }
    const std::optional<Control> control = m_rig.preferences.controlOf(key);
    if (control && (!repeated || control->movesOn()))
        press(*control);
    return control.has_value();
}

void Player::choose(int choice)
{
    noteInput();
    if (cabinet()->screen().empty())
        director().choose(choice);
}

void Player::noteInput()
{
    stir();
    m_seat.noteInput();
}

BonusShow *Player::bonusShow(const QString &keyword)
{
    return &director().bonusShow(keyword.toStdString());
}

QString Player::bonusQmlFile(const QString &keyword) const
{
    return presenterOf(keyword.toStdString()).qmlType + ".qml";
}

void Player::spinInPractice()
{
    m_seat.preparePractice();
    m_controls.forgetLastPress();
    press({Control::Spin});
}

void Player::recall(const StoredRound &round)
{
    m_seat.recall(round);
    refresh();
}

void Player::rest()
{
    m_seat.rest();
    stir();
    refresh();
}

std::vector<std::pair<std::string, QString>> Player::screenNames() const
{
    return screensOf(m_rig.session);
}

bool Player::hasScreen(const std::string &screen) const
{
    return rw::hasScreen(m_rig.session, screen);
}

void Player::finishRound()
{
    // The signal is queued, so the machine may have moved on.
    if (scene().busy || m_seat.isReplaying() || !session().game())
        return;
    stir();
    m_seat.finishRound();
    refresh();
}

void Player::refresh()
{
    m_seat.followScene();
    m_presenters->update(takeReadings(m_rig, m_seat));
    sounds().setMusic(scene().music);
    // A part that moves may have come into view.
    emit look() -> animator()->clock().changed();
    emit changed();
}

} // namespace rw
