#pragma once

#include "qml/cabinet/cabinet_screens.h"
#include "qml/help/help_book.h"
#include "qml/show/director.h"

namespace rw {

/// A machine on the stage, ready to play: the one object that QML is given.
class Player : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application makes it")
    Q_PROPERTY(rw::Look *look READ look CONSTANT)
    Q_PROPERTY(rw::Board *board READ board CONSTANT)
    Q_PROPERTY(rw::BonusScreens *screens READ screens CONSTANT)
    Q_PROPERTY(rw::HelpBook *help READ help CONSTANT)
    Q_PROPERTY(rw::CabinetScreens *cabinet READ cabinet CONSTANT)
    Q_PROPERTY(bool choosing READ isChoosing NOTIFY changed)
    Q_PROPERTY(bool posing READ isPosing NOTIFY changed)
    Q_PROPERTY(bool reducedMotion READ reducesMotion NOTIFY changed)
    Q_PROPERTY(bool lively READ isLively NOTIFY changed)
    Q_PROPERTY(bool cheering READ isCheering NOTIFY changed)
    Q_PROPERTY(int coins READ coins NOTIFY changed)
    Q_PROPERTY(qreal shower READ shower NOTIFY changed)
    Q_PROPERTY(QString stamp READ stamp NOTIFY changed)

public:
    explicit Player(QObject *parent = nullptr);

    /// Shows the package, with practice money. A change of theme alone leaves a round running; one of the maths ends
    /// it.
    void setPackage(std::shared_ptr<const Package> package, const std::string &themeId = {});
    /// Plays the package against `till`, and goes on with a round that it holds unfinished. Throws Error.
    void takeSeat(std::unique_ptr<Till> till, std::shared_ptr<const Package> package, const std::string &themeId);
    void setPreferences(const Preferences &preferences);
    void setFileChooser(FileChooser chooser) { m_cabinet.setFileChooser(std::move(chooser)); }

    /// Does what a part with this role does when it is clicked, if it is enabled.
    Q_INVOKABLE void press(const QString &role, int index = 0);
    /// False for a key that means nothing here.
    Q_INVOKABLE bool pressKey(int key, bool repeated);
    /// Answers a feature that waits for the player.
    Q_INVOKABLE void choose(int choice);
    /// By the kind's keyword.
    Q_INVOKABLE rw::BonusShow *bonusShow(const QString &keyword);
    Q_INVOKABLE QString bonusQmlFile(const QString &keyword) const;
    /// Somebody is there: the minute before it goes idle starts again.
    Q_INVOKABLE void stir() { m_idleTimer.start(); }
    /// Spins in practice whatever is open, and however low or high the balance.
    void spinInPractice();
    /// Shows a finished round again on the machine and theme that it was played on.
    void recall(const StoredRound &round);
    /// Shows a whole recorded round on the machine as it now is, for no money, under `stamp`. Throws Error.
    void replay(const RoundRecord &record, const QString &stamp);

    /// Holds one of screenNames() still, for the canvas and for pictures; with `stops`, the reels show those.
    /// Throws Error if the machine has no such screen or stops.
    void pose(const std::string &screen, const std::optional<Stops> &stops = {});
    /// Back from a pose to a machine at rest.
    void rest();
    /// The screens that this machine has, as keyword and label.
    std::vector<std::pair<std::string, QString>> screenNames() const;

    bool hasScreen(const std::string &screen) const;
    /// Empty unless it is posing.
    const std::string &posedScreen() const { return m_pose; }
    /// Off for the canvas, where the free-spin screen must show the theme being edited and not its skin.
    void setPosesInSkin(bool on) { m_posesInSkin = on; }

    Look *look() { return &m_look; }
    Board *board() { return &m_board; }
    BonusScreens *screens() { return &m_screens; }
    HelpBook *help() { return &m_help; }
    CabinetScreens *cabinet() { return &m_cabinet; }
    Session &session() { return m_session; }
    Director &director() { return m_director; }
    Sounds &sounds() { return m_sounds; }
    QTimer &idleTimer() { return m_idleTimer; }
    const Autoplay &autoplay() const { return m_autoplay; }
    bool isChoosing() const { return m_director.scene().awaitsChoice; }
    bool isPosing() const { return !m_pose.empty(); }
    bool reducesMotion() const { return m_preferences.reducedMotion; }
    /// Whether things may move for show.
    bool isLively() const { return !isPosing() && !m_preferences.reducedMotion; }
    bool isCheering() const { return isLively() && m_director.scene().cheered; }
    int coins() const { return m_director.scene().coins; }
    qreal shower() const { return m_director.scene().shower; }
    /// Marks a round that is not being played for real.
    QString stamp() const;

signals:
    void changed();
    void quitRequested();
    void optionsRequested();
    void fullScreenRequested();

private:
    struct Showing {
        std::shared_ptr<const Package> package = std::make_shared<Package>();
        std::string themeId;
    };

    void show(const Showing &showing);
    void applyLook();
    void refresh();

    PartStatus statusOf(const PartView &part) const;
    std::optional<PartStatus> meterStatus(const PartView &part) const;
    std::optional<PartStatus> buttonStatus(const std::string &role) const;
    QString messageText(const PartView &part) const;
    /// The wager that a line or bet button would set; nothing for other roles and at the end of a range.
    std::optional<Wager> wagerOf(const std::string &role, int index) const;
    PartStatus wagerButtonStatus(const std::string &role, int index) const;
    bool isShown(const PartView &part) const;
    /// No round is being played, watched again or about to be started by autoplay.
    bool isAtRest() const;
    bool canSpin() const;
    bool isReplaying() const { return !m_replayStamp.isEmpty(); }

    /// True for the roles that work during a round too.
    bool pressAnyTime(const QString &role);
    void pressSpin();
    void pressWager(const std::string &role, int index);
    void goBack();
    void spin();
    void goIdle();

    void reopen(const StoredRound &round);
    void returnToOwnMachine();
    void endReplay();
    void finishRound();
    void explain(const QString &failure);

    void poseWin(const SpinResult &result, Scene &scene);

    /// They differ while a round is played or replayed on the machine as it once was.
    Showing m_own;
    Showing m_shown;
    Wager m_ownWager;
    /// Empty unless a round is being watched again.
    QString m_replayStamp;
    bool m_recalling = false;
    bool m_recovering = false;

    std::string m_pose;
    bool m_wearsSkin = false;
    bool m_posesInSkin = true;
    bool m_fast = false;
    Preferences m_preferences;
    Autoplay m_autoplay;
    QTimer m_nextAutoSpin;
    QTimer m_idleTimer;
    QTimer m_minuteTimer;
    QElapsedTimer m_sinceSkip;

    Session m_session;
    Look m_look;
    Board m_board{m_look};
    BonusScreens m_screens;
    Sounds m_sounds;
    HelpBook m_help{m_session, m_look};
    CabinetScreens m_cabinet{m_session, m_look, m_sounds, m_autoplay};
    Director m_director{m_session, m_look, m_board, m_screens, m_sounds};
};

} // namespace rw
