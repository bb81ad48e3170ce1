#pragma once

#include "qml/play/board.h"
#include "qml/play/bonus_screens.h"
#include "qml/play/session.h"
#include "qml/play/sounds.h"
#include "qml/play/timeline.h"

namespace rw {

/// What is on screen besides the reels. It runs behind the Session, which knows the outcome first.
struct Scene {
    /// The win of the round, as far as it has been shown.
    Money win = 0;
    QString message;
    /// "banner", "wheel" or "pick" while one of them covers the reels.
    std::string cover;
    QString coverTitle;
    QString coverDetail;
    /// The free spins in play, as far as they have been shown.
    std::optional<FeatureRun> freeSpins;
    /// The round's win when they began.
    Money winBeforeFreeSpins = 0;
    bool winning = false;
    /// From the press of Spin until the last win of the round has been counted.
    bool busy = false;
    bool awaitsPick = false;
};

/// Turns the events of a round into a show on the timeline.
class Director : public QObject
{
    Q_OBJECT

public:
    Director(Session &session, Look &look, Board &board, BonusScreens &screens, Sounds &sounds);

    const Scene &scene() const { return m_scene; }
    Timeline &timeline() { return m_timeline; }
    /// Stops whatever is playing and shows `scene`.
    void cut(const Scene &scene = {});

    /// The session must have a game that it can afford.
    void startRound();
    void pick(int box);
    /// The reels' next spins stop here, in place of a draw.
    void queueStops(const Stops &stops) { m_queuedStops.push_back(stops); }

    /// One win in words, such as "Line 3: 3 × Cherry pays 10".
    QString describe(const Win &win, const SpinRules &spin, const Window &window) const;

signals:
    void sceneChanged();
    void roundEnded();

private:
    void perform(const std::function<RoundEvent(const StepInput &)> &step, int choice = -1);
    void proceed();
    /// Changes the scene when the timeline gets here.
    void then(const std::function<void(Scene &)> &change);
    void countUp(Money amount, double duration);
    double timing(const std::string &key) const;

    void show(const ReelsSpun &spun);
    void show(const FeatureBegan &began);
    void show(const FeatureEnded &ended);
    void show(const WheelSpun &spun);
    void show(const BoxesOffered &offered);
    void show(const BoxOpened &opened);
    void showBanner(const QString &title, const QString &detail);
    void showReels(const SpinRules &spin, const Stops &stops);
    void showWindow(const SpinRules &spin, const JudgedWindow &judged);
    void showCascade(const SpinRules &spin, const JudgedWindow &judged, const Window &next);
    void showEachWin(const SpinRules &spin, const JudgedWindow &judged, double duration);

    Session &m_session;
    Look &m_look;
    Board &m_board;
    BonusScreens &m_screens;
    Sounds &m_sounds;
    Timeline m_timeline;
    Scene m_scene;
    /// The win once all that is on the timeline has been shown.
    Money m_scheduledWin = 0;
    /// The free spins that others have interrupted, with the round's win when each began.
    std::vector<std::pair<FeatureRun, Money>> m_outerFreeSpins;
    std::deque<Stops> m_queuedStops;
};

} // namespace rw
