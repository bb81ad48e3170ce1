#pragma once

#include "qml/show/bonus_show.h"
#include "qml/show/feature_show.h"
#include "qml/show/spin_show.h"

namespace rw {

/// Takes a round from the Session event by event, and has each put on the timeline by the show for it.
class Director : public QObject
{
    Q_OBJECT

public:
    Director(Session &session, const Look &look, Board &board, Sounds &sounds);

    const Scene &scene() const { return m_performance.scene; }
    Timeline &timeline() { return m_performance.timeline; }
    Performance &performance() { return m_performance; }
    WinShow &wins() { return m_wins; }
    SpinShow &spins() { return m_spins; }
    FeatureShow &features() { return m_features; }
    /// Made when it is first asked for.
    BonusShow &bonusShow(const std::string &keyword);

    /// Stops whatever is playing and shows `scene`.
    void cut(const Scene &scene = {});
    /// Stops whatever is playing, starts motion afresh, and runs `script` in silence. The timeline then stays where
    /// that leaves it.
    void rehearse(const std::function<void()> &script);
    /// The session must have a game that it can afford.
    void startRound();
    /// Replays a finished round, or goes straight to where an unfinished one waits for the player.
    void reopen(const StoredRound &round);
    void choose(int choice);
    /// Shows the latest round as it was or will be at `time` on the timeline, in silence, and no further than a choice
    /// that is still to be made. Nothing is drawn or paid again.
    void seek(double time);
    /// Now, and again once the wins that are being shown in turn have been.
    void say(const QString &message);

signals:
    void sceneChanged();
    /// Once for a round, however often seek() passes its end.
    void roundEnded();
    /// The round could not begin or go on.
    void failed(const QString &reason);

private:
    void setScene(const Scene &scene);
    void begin(const std::function<void()> &decide);
    void silently(const std::function<void()> &run);
    /// Shows the next event, after `decide` if there is one.
    void perform(const std::function<void()> &decide = {});
    void proceed();

    void show(const ReelsSpun &spun);
    void show(const FeatureBegan &began);
    void show(const FeatureEnded &ended);
    void show(const BonusStepped &stepped);
    void show(const CapReached &reached);

    Session &m_session;
    Performance m_performance;
    WinShow m_wins{m_performance};
    SpinShow m_spins{m_performance, m_wins};
    FeatureShow m_features{m_performance};
    std::map<std::string, BonusShow *> m_bonusShows;
    bool m_hasEnded = false;
};

} // namespace rw
