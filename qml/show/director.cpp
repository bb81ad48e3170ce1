#include "qml/show/director.h"

#include "core/base/text.h"
#include "qml/art/words.h"
#include "qml/show/symbol_values.h"

#include <QScopeGuard>

namespace rw {

Director::Director(Session &session, const Look &look, Board &board, Sounds &sounds)
    : m_session(session)
    , m_performance{session, look, board, sounds, [this] { emit sceneChanged(); }}
{
    MotionClock *clock = &look.animator()->clock();
    timeline().onAdvance([clock](double passed, bool skipped) { clock->advance(passed, skipped); });
    connect(&timeline(), &Timeline::stateChanged, clock,
            [clock](Timeline::State state) { clock->setDriven(state == Timeline::Running); });
    connect(look.animator(), &Animator::soundCued, &sounds,
            [&sounds](const QString &file) { sounds.playFile(file.toStdString()); });
}

BonusShow &Director::bonusShow(const std::string &keyword)
{
    BonusShow *&made = m_bonusShows[keyword];
    if (!made)
        made = presenterOf(keyword).makeShow(*this);
    return *made;
}

void Director::setScene(const Scene &scene)
{
    m_performance.sounds.setLooping("spin_loop", false);
    m_performance.sounds.setLooping("anticipation", false);
    m_performance.motion().clock().end();
    m_performance.scene = scene;
    const Game *game = m_session.game();
    m_performance.board.setValues(game ? valueTags(*game, game->base) : QHash<QString, QString>());
    m_features.reset();
    m_wins.reset();
}

void Director::cut(const Scene &scene)
{
    timeline().clear();
    setScene(scene);
    emit sceneChanged();
}

void Director::rehearse(const std::function<void()> &script)
{
    timeline().clear();
    setScene({});
    m_performance.motion().clock().restart();
    const auto hold = qScopeGuard([this] {
        timeline().stop();
        emit sceneChanged();
    });
    silently(script);
}

void Director::begin(const std::function<void()> &decide)
{
    m_hasEnded = false;
    timeline().play([this, decide, tapes = m_performance.board.tapes(), motion = m_performance.motion().time()] {
        m_performance.board.setTapes(tapes);
        m_performance.motion().clock().restart(motion);
        setScene({.busy = true});
        if (timeline().isSeeking()) {
            // This takes off a skin, whose timing the round did not start with.
            emit sceneChanged();
            perform([this] { m_session.rewind(); });
        } else {
            perform(decide);
        }
    });
}

void Director::startRound()
{
    if (m_session.prepare()) {
        begin([this] { m_session.startRound(); });
        return;
    }
    cut({.message = tr("Checking the bonus…"), .busy = true});
    timeline().wait(100);
    timeline().call([this] { startRound(); });
}

void Director::reopen(const StoredRound &round)
{
    const auto open = [this, round] { m_session.reopen(round); };
    if (round.progress.finished) {
        begin(open);
        return;
    }
    // Skipping through the show rebuilds the screen of any kind of feature.
    silently([&] {
        begin(open);
        const bool waits = m_session.round().needsChoice();
        while (waits && scene().busy && !scene().awaitsChoice)
            timeline().skip();
    });
}

void Director::choose(int choice)
{
    if (!scene().awaitsChoice || !m_session.round().state().accepts(choice))
        return;
    m_performance.scene.awaitsChoice = false;
    perform([this, choice] { m_session.choose(choice); });
}

void Director::seek(double time)
{
    silently([&] { timeline().seek(time); });
}

void Director::silently(const std::function<void()> &run)
{
    const bool wasMuted = m_performance.sounds.isMuted();
    m_performance.sounds.setMuted(true);
    const auto restore = qScopeGuard([this, wasMuted] { m_performance.sounds.setMuted(wasMuted); });
    run();
}

void Director::say(const QString &message)
{
    m_performance.scene.message = message;
    emit sceneChanged();
    m_performance.then([message](Scene &scene) { scene.message = message; });
}

void Director::perform(const std::function<void()> &decide)
{
    try {
        if (decide)
            decide();
        std::visit([this](const auto &event) { show(event); }, m_session.nextEvent());
        emit sceneChanged();
    } catch (const Error &error) {
        cut({.win = scene().win, .winLabel = scene().winLabel, .message = qs(error.what())});
        emit failed(qs(error.what()));
    }
}

void Director::proceed()
{
    if (!m_session.inRound())
        m_wins.celebrate();
    m_performance.then([this](Scene &scene) {
        if (m_session.awaitsChoice()) {
            scene.awaitsChoice = true;
        } else if (m_session.inRound()) {
            perform();
        } else {
            scene.busy = false;
            scene.singleWin.reset();
            scene.meter.reset();
            m_performance.board.setStuck({});
            scene.message = m_wins.outcomeOf(scene.win);
            if (!std::exchange(m_hasEnded, true))
                QMetaObject::invokeMethod(this, &Director::roundEnded, Qt::QueuedConnection);
        }
    });
}

void Director::show(const ReelsSpun &spun)
{
    m_features.beforeSpin(spun);
    m_spins.show(spun);
    m_features.afterSpin(spun);
    proceed();
    if (!m_session.inRound())
        m_spins.linger(spun);
}

void Director::show(const FeatureBegan &began)
{
    m_features.begin(began.run);
    proceed();
}

void Director::show(const FeatureEnded &ended)
{
    m_features.end(ended.run);
    proceed();
}

void Director::show(const CapReached & /*reached*/)
{
    m_features.reachCap();
    proceed();
}

void Director::show(const BonusStepped &stepped)
{
    const FeatureRules &feature = m_session.game()->features[size_t(stepped.feature)];
    const std::string keyword = keywordOf(m_session.machine(), feature);
    if (stepped.first) {
        m_performance.motion().clock().end("win");
        m_performance.scene.cover = keyword;
        m_performance.scene.coverTitle = presenterOf(keyword).headlineFor(*feature.bonus());
        m_performance.scene.message.clear();
    }
    bonusShow(keyword).show(stepped, *feature.bonus());
    proceed();
}

} // namespace rw
