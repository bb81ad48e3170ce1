#pragma once

#include "qml/player/rig.h"

namespace rw {

/// Which machine and theme are on the stage, and what happens around a round: resuming, replaying, posing, autoplay and
/// the forced cash-out. Player describes the functions that it passes on.
class Seat
{
    Q_DECLARE_TR_FUNCTIONS(Seat)

public:
    explicit Seat(Rig &rig);

    void setPackage(std::shared_ptr<const Package> package, const std::string &themeId);
    void take(std::unique_ptr<Till> till, std::shared_ptr<const Package> package, const std::string &themeId);
    /// Between rounds: the till remembers it, and plays it from now on. Throws Error.
    void chooseEdition(const std::string &id);
    /// Lays out the theme again, or its skin.
    void dress();
    bool hasMachine() const { return m_shown.package != nullptr; }
    /// Puts on the free spins' skin or takes it off, if the scene has moved on.
    void followScene();
    void setPosesInSkin(bool on) { m_posesInSkin = on; }

    /// No round is being played, watched again or about to be started by autoplay.
    bool isAtRest() const;
    bool canSpin() const;
    void spin();
    /// Plays one round at a wager that buys a feature, if the balance allows.
    void buy(const Wager &wager);
    /// Once a bought round is over, goes back to the mode before it, so that Spin never buys.
    void leaveBuy();
    /// Ends a replay, and sees that the practice balance allows a spin.
    void preparePractice();
    void finishRound();
    /// Tells of a round that failed, and takes it up again if the till still holds it.
    void explain(const QString &failure);
    /// A round that fails after this is taken up once more.
    void noteInput() { m_recovering = false; }
    /// Back to the plain game, unless a round or a pose is on.
    void goIdle();

    void recall(const StoredRound &round);
    void replay(const RoundRecord &record, const QString &stamp);
    void endReplay();
    bool isReplaying() const { return !m_replayStamp.isEmpty(); }
    QString stamp() const;

    void pose(const std::string &screen, const std::optional<Stops> &stops = {});
    void setPoseTime(std::optional<double> time);
    std::optional<double> poseTime() const { return m_poseTime; }
    double poseLength() const { return m_poseLength; }
    void rest();
    const std::string &posedScreen() const { return m_pose; }
    bool isPosing() const { return !m_pose.empty(); }

private:
    struct Showing {
        std::shared_ptr<const Package> package = std::make_shared<Package>();
        std::string themeId;
    };

    void show(const Showing &showing);
    void reopen(const StoredRound &round);
    void returnToOwnMachine();
    bool isOverMaximum() const;

    Rig &m_rig;
    /// They differ while a round is played or replayed on the machine as it once was.
    Showing m_own;
    Showing m_shown;
    Wager m_ownWager;
    std::optional<std::string> m_modeBeforeBuy;
    QTimer m_afterBuy;
    /// Empty unless a round is being watched again.
    QString m_replayStamp;
    bool m_recalling = false;
    bool m_recovering = false;
    std::string m_pose;
    std::optional<Stops> m_poseStops;
    std::optional<double> m_poseTime;
    double m_poseLength = 0;
    bool m_wearsSkin = false;
    bool m_posesInSkin = true;
    QTimer m_nextAutoSpin;
};

} // namespace rw
