#pragma once

#include "core/theme/package.h"
#include "qml/help/help_book.h"
#include "qml/play/director.h"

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
    Q_PROPERTY(bool picking READ isPicking NOTIFY changed)
    Q_PROPERTY(bool posing READ isPosing NOTIFY changed)

public:
    explicit Player(QObject *parent = nullptr);

    /// Shows the package. A change of theme alone leaves a round running; a change of the maths ends it.
    void setPackage(std::shared_ptr<const Package> package, const std::string &themeId = {});

    /// Does what a part with this role does when it is clicked, if it is enabled.
    Q_INVOKABLE void press(const QString &role, int index = 0);
    Q_INVOKABLE void pick(int box) { m_director.pick(box); }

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
    Session &session() { return m_session; }
    Director &director() { return m_director; }
    Sounds &sounds() { return m_sounds; }
    bool isPicking() const { return m_director.scene().awaitsPick; }
    bool isPosing() const { return !m_pose.empty(); }

signals:
    void changed();

private:
    void refresh();
    void applyLook();
    PartStatus statusOf(const PartView &part) const;
    /// The wager that a line or bet button would set; nothing for other roles and at the end of a range.
    std::optional<Wager> wagerOf(const std::string &role, int index) const;
    PartStatus wagerButtonStatus(const std::string &role, int index) const;
    bool isShown(const PartView &part) const;
    void poseWin(const SpinResult &result, Scene &scene);

    std::shared_ptr<const Package> m_package = std::make_shared<Package>();
    std::string m_themeId;
    std::string m_pose;
    bool m_wearsSkin = false;
    bool m_posesInSkin = true;
    Session m_session;
    Look m_look;
    Board m_board{m_look};
    BonusScreens m_screens;
    Sounds m_sounds;
    HelpBook m_help{m_session, m_look};
    Director m_director{m_session, m_look, m_board, m_screens, m_sounds};
};

} // namespace rw
