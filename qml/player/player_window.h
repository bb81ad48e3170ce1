#pragma once

#include "qml/player/player.h"

#include <QQuickView>

namespace rw {

/// Makes the root item that shows `player`, for QQuickView::setContent() or QQuickWidget::setContent().
/// The component is a child of the engine.
std::pair<QQmlComponent *, QObject *> createPlayerView(QQmlEngine &engine, Player &player);

/// Chooses Qt Quick's software backend where there is no GPU. Call it before the first window.
void chooseQuickBackend();

/// One machine with practice money, in a window of its own.
class PlayerWindow : public QQuickView
{
    Q_OBJECT

public:
    PlayerWindow(std::shared_ptr<const Package> package, const std::string &themeId);
    ~PlayerWindow() override;

    Player &player() { return m_player; }
    /// Shows it at a size that suits the screen, with sound.
    void open();

private:
    Player m_player;
};

/// What the player sees on one screen. An empty `size` is the stage's own, and with no `time` it is a still. Throws
/// Error.
QImage renderScreen(const Package &package, const std::string &themeId, const std::string &screen,
                    const std::optional<Stops> &stops = {}, QSize size = {}, std::optional<double> time = {});

} // namespace rw
