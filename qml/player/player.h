#pragma once

#include "qml/player/controls.h"

#include <QTransform>

namespace rw {

class Presenters;

/// A machine on the stage, ready to play: the one object that QML is given.
class Player : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application makes it")
    Q_PROPERTY(rw::Look *look READ look CONSTANT)
    Q_PROPERTY(rw::Board *board READ board CONSTANT)
    Q_PROPERTY(rw::HelpBook *help READ help CONSTANT)
    Q_PROPERTY(rw::CabinetScreens *cabinet READ cabinet CONSTANT)
    Q_PROPERTY(bool choosing READ isChoosing NOTIFY changed)
    Q_PROPERTY(bool posing READ isPosing NOTIFY changed)
    Q_PROPERTY(bool reducedMotion READ reducesMotion NOTIFY changed)
    Q_PROPERTY(bool lively READ isLively NOTIFY changed)
    Q_PROPERTY(bool cheering READ isCheering NOTIFY changed)
    Q_PROPERTY(QString stamp READ stamp NOTIFY changed)

public:
    explicit Player(QObject *parent = nullptr);
    ~Player() override;

    /// Shows the package, with practice money. A change of theme alone leaves a round running; one of the maths ends
    /// it.
    void setPackage(std::shared_ptr<const Package> package, const std::string &themeId = {});
    /// Plays the package against `till`, and goes on with a round that it holds unfinished. Throws Error.
    void takeSeat(std::unique_ptr<Till> till, std::shared_ptr<const Package> package, const std::string &themeId);
    void setPreferences(const Preferences &preferences);
    void setFileChooser(FileChooser chooser) { m_rig.cabinet.setFileChooser(std::move(chooser)); }

    /// Does nothing while the control's button would be disabled.
    void press(const Control &control);
    Q_INVOKABLE void pressPart(rw::PartView *part);
    /// False for a key that means nothing here.
    Q_INVOKABLE bool pressKey(int key, bool repeated);
    /// Answers a feature that waits for the player.
    Q_INVOKABLE void choose(int choice);
    /// By the kind's keyword.
    Q_INVOKABLE rw::BonusShow *bonusShow(const QString &keyword);
    Q_INVOKABLE QString bonusQmlFile(const QString &keyword) const;
    /// Somebody is there: the minute before it goes idle starts again.
    Q_INVOKABLE void stir();
    /// Unless the balance covers a spin, feeds in one note that is good for a while; failing that, opens the intake.
    void feedFirstNote();
    /// Spins in practice whatever is open, and however low or high the balance.
    void spinInPractice();
    /// Shows a finished round again on the machine and theme that it was played on.
    void recall(const StoredRound &round);
    /// Shows a whole recorded round on the machine as it now is, for no money, under `stamp`. Throws Error.
    void replay(const RoundRecord &record, const QString &stamp) { m_seat.replay(record, stamp); }

    /// Holds one of screenNames(), or a moment, still, for the canvas and for pictures; with `stops`, the reels show
    /// those. Throws Error if the machine has no such screen or stops.
    void pose(const std::string &screen, const std::optional<Stops> &stops = {}) { m_seat.pose(screen, stops); }
    /// Shows the posed screen or moment as it is that long after its start, in silence; with none it is a still again.
    /// It lasts through changes of the package, until the next pose().
    void setPoseTime(std::optional<double> time) { m_seat.setPoseTime(time); }
    std::optional<double> poseTime() const { return m_seat.poseTime(); }
    /// How long the posed screen takes to show all that it has.
    double poseLength() const { return m_seat.poseLength(); }
    /// What motion now does to the part, in the stage's pixels, with that of its parents and its group.
    QTransform motionOf(const std::string &partId) const;
    /// Back from a pose to a machine at rest.
    void rest();
    /// The screens that this machine has, as keyword and label.
    std::vector<std::pair<std::string, QString>> screenNames() const;

    bool hasScreen(const std::string &screen) const;
    /// Empty unless it is posing.
    const std::string &posedScreen() const { return m_seat.posedScreen(); }
    /// Off for the canvas, where the free-spin screen must show the theme being edited and not its skin.
    void setPosesInSkin(bool on) { m_seat.setPosesInSkin(on); }

    Look *look() { return &m_rig.look; }
    Board *board() { return &m_rig.board; }
    HelpBook *help() { return &m_rig.help; }
    CabinetScreens *cabinet() { return &m_rig.cabinet; }
    Session &session() { return m_rig.session; }
    Director &director() { return m_rig.director; }
    Sounds &sounds() { return m_rig.sounds; }
    QTimer &idleTimer() { return m_idleTimer; }
    const Autoplay &autoplay() const { return m_rig.autoplay; }
    bool isChoosing() const { return scene().awaitsChoice; }
    bool isPosing() const { return m_seat.isPosing(); }
    bool reducesMotion() const { return m_rig.preferences.reducedMotion; }
    /// Whether things may move for show.
    bool isLively() const { return !isPosing() && !m_rig.preferences.reducedMotion; }
    bool isCheering() const { return isPosing() || (isLively() && scene().cheered); }
    /// Marks a round that is not being played for real.
    QString stamp() const { return m_seat.stamp(); }

signals:
    void changed();
    void quitRequested();
    void optionsRequested();
    void fullScreenRequested();

private:
    const Scene &scene() const { return m_rig.director.scene(); }
    void noteInput();
    void finishRound();
    void refresh();

    Rig m_rig;
    Seat m_seat{m_rig};
    Controls m_controls{m_rig, m_seat};
    std::unique_ptr<Presenters> m_presenters;
    QTimer m_idleTimer;
    QTimer m_minuteTimer;
};

} // namespace rw
