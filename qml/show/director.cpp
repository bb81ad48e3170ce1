#include "qml/show/director.h"

#include "core/base/text.h"
#include "qml/art/words.h"

namespace rw {

Director::Director(Session &session, Look &look, Board &board, BonusScreens &screens, Sounds &sounds)
    : m_session(session)
    , m_look(look)
    , m_board(board)
    , m_screens(screens)
    , m_sounds(sounds)
{
}

void Director::cut(const Scene &scene)
{
    m_timeline.clear();
    m_sounds.setLooping("spin_loop", false);
    m_outerFreeSpins.clear();
    m_featuresInPlay = 0;
    m_scene = scene;
    m_scheduledWin = scene.win;
    emit sceneChanged();
}

void Director::begin(const std::function<void()> &decide)
{
    m_board.clearWins();
    m_timeline.clear();
    m_outerFreeSpins.clear();
    m_featuresInPlay = 0;
    m_scheduledWin = 0;
    m_scene = {.busy = true};
    perform(decide);
}

void Director::startRound()
{
    begin([this] { m_session.startRound(); });
}

void Director::reopen(const StoredRound &round)
{
    if (round.progress.finished) {
        begin([&] { m_session.reopen(round); });
        return;
    }
    // Skipping through the show rebuilds the screen of any kind of feature.
    const bool wasMuted = m_sounds.isMuted();
    m_sounds.setMuted(true);
    begin([&] { m_session.reopen(round); });
    const bool waits = m_session.round().needsChoice();
    while (waits && m_scene.busy && !m_scene.awaitsChoice)
        m_timeline.skip();
    m_sounds.setMuted(wasMuted);
}

void Director::choose(int choice)
{
    if (!m_scene.awaitsChoice || !m_session.round().state().accepts(choice))
        return;
    m_scene.awaitsChoice = false;
    perform([this, choice] { m_session.choose(choice); });
}

void Director::say(const QString &message)
{
    m_scene.message = message;
    emit sceneChanged();
    then([message](Scene &scene) { scene.message = message; });
}

void Director::perform(const std::function<void()> &decide)
{
    try {
        if (decide)
            decide();
        std::visit([this](const auto &event) { show(event); }, m_session.nextEvent());
        emit sceneChanged();
    } catch (const Error &error) {
        cut({.win = m_scene.win, .winLabel = m_scene.winLabel, .message = qs(error.what())});
        emit failed(qs(error.what()));
    }
}

void Director::proceed()
{
    if (!m_session.inRound())
        celebrate();
    then([this](Scene &scene) {
        if (m_session.awaitsChoice()) {
            scene.awaitsChoice = true;
        } else if (m_session.inRound()) {
            perform();
        } else {
            scene.busy = false;
            scene.singleWin.reset();
            scene.message = outcomeOf(scene.win);
            QMetaObject::invokeMethod(this, &Director::roundEnded, Qt::QueuedConnection);
        }
    });
}

void Director::then(const std::function<void(Scene &)> &change)
{
    m_timeline.call([this, change] {
        change(m_scene);
        emit sceneChanged();
    });
}

void Director::move(double duration, const std::function<void(double)> &tick)
{
    if (m_reducedMotion)
        m_timeline.add(std::min(duration, 500.0), [](double /*time*/) {});
    m_timeline.add(m_reducedMotion ? 0 : duration,
                   [tick, duration, still = m_reducedMotion](double time) { tick(still ? duration : time); });
}

double Director::timing(const std::string &key) const
{
    return m_look.art().theme().complete(Section::Timing).number(key);
}

} // namespace rw
