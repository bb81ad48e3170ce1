#pragma once

#include "qml/play/session.h"
#include "qml/play/sounds.h"
#include "qml/reels/board.h"
#include "qml/show/bonus_screens.h"
#include "qml/show/bonus_show.h"
#include "qml/show/timeline.h"

namespace rw {

/// What is on screen besides the reels. It runs behind the Session, which knows the outcome first.
struct Scene {
    /// The win of the round, as far as it has been shown.
    Money win = 0;
    /// What kind of win that is; empty hides the display's third line.
    QString winLabel;
    /// Takes the place of both while the wins of a spin are shown one by one.
    std::optional<std::pair<QString, Money>> singleWin;
    QString message;
    /// "banner", "wheel", "pick" or a bonus's keyword while one of them covers the reels.
    std::string cover;
    QString coverTitle;
    QString coverDetail;
    /// The free spins in play, as far as they have been shown.
    std::optional<FeatureRun> freeSpins;
    /// The round's win when they began.
    Money winBeforeFreeSpins = 0;
    bool winning = false;
    /// The round has paid at least its stake.
    bool cheered = false;
    /// How many coins a large win throws up, and from 0 to 1 how far they have flown.
    int coins = 0;
    double shower = 0;
    /// From the press of Spin until the last win of the round has been counted.
    bool busy = false;
    bool awaitsChoice = false;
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
    /// Replays a finished round, or goes straight to where an unfinished one waits for the player.
    void reopen(const StoredRound &round);
    void choose(int choice);
    /// Now, and again once the wins that are being shown in turn have been.
    void say(const QString &message);
    void setReducedMotion(bool on) { m_reducedMotion = on; }

    /// For the display: "Line 3 win" or "Scatter win".
    static QString labelOf(const Win &win);

    /// One win in words, such as "Line 3: 3 × Cherry pays 10".
    QString describe(const Win &win, const SpinRules &spin, const Window &window) const;

    /// Made when it is first asked for.
    BonusShow &bonusShow(const std::string &keyword);

    // What a BonusShow works with.
    const Session &session() const { return m_session; }
    Sounds &sounds() { return m_sounds; }
    /// Changes the scene when the timeline gets here.
    void then(const std::function<void(Scene &)> &change);
    /// A step that is only motion. With reduced motion it is a pause, and then its last frame.
    void move(double duration, const std::function<void(double)> &tick);
    void countUp(Money amount, double duration, const QString &label = {});

signals:
    void sceneChanged();
    void roundEnded();
    /// The round could not begin or go on.
    void failed(const QString &reason);

private:
    void begin(const std::function<void()> &decide);
    /// Shows the next event, after `decide` if there is one.
    void perform(const std::function<void()> &decide = {});
    void proceed();

    bool isCheered(Money roundWin) const;
    QString outcomeOf(Money roundWin) const;
    /// 0 for a small win, up to 3.
    int gradeOf(Money win) const;
    void celebrate();
    double timing(const std::string &key) const;

    void show(const ReelsSpun &spun);
    void show(const FeatureBegan &began);
    void show(const FeatureEnded &ended);
    void show(const WheelSpun &spun);
    void show(const BoxesOffered &offered);
    void show(const BoxOpened &opened);
    void show(const BonusStepped &stepped);
    std::string keywordOf(int bonusEntry) const;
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
    std::map<std::string, BonusShow *> m_bonusShows;
    int m_featuresInPlay = 0;
    bool m_reducedMotion = false;
};

} // namespace rw
