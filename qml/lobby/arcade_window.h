#pragma once

#include "qml/lobby/arcade.h"
#include "qml/player/player.h"

#include <QQuickView>

namespace rw {

/// The window of `reelwright play`: the lobby or one machine, with the options over either.
class ArcadeWindow : public QQuickView
{
    Q_OBJECT

public:
    /// With no folder, it uses the user's last profile. `gameName` is as for the Arcade.
    explicit ArcadeWindow(const QString &profileFolder = {}, const QString &gameName = {});
    ~ArcadeWindow() override;

    Arcade &arcade() { return m_arcade; }
    /// Null in the lobby. Each visit has a new one.
    Player *player() const { return m_player.get(); }

    void setFileChoosers(FileChooser toOpen, FileChooser toSave);
    /// Machines are silent until this is set.
    void setAudible(bool audible) { m_arcade.setAudible(audible); }
    /// Goes to a machine that has been read already. An empty `themeId` is the one chosen in the lobby.
    /// If the profile refuses, it stays in the lobby and says why.
    void visit(const QString &key, std::shared_ptr<const Package> package, std::string themeId = {});
    /// Shows it as the options say. A stand-alone game of one machine opens on that.
    void open();

private:
    void leave();
    void applyWindowOptions();
    void noteSize();
    void resizeEvent(QResizeEvent *event) override;

    Arcade m_arcade;
    std::unique_ptr<Player> m_player;
    /// After the player, because it refers to it and must go first.
    std::unique_ptr<QQuickItem> m_playerView;
    FileChooser m_saveChooser;
    QTimer m_sizeSettled;
};

} // namespace rw
