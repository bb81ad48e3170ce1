#pragma once

#include "qml/player/player.h"

#include <QWidget>

class QComboBox;
class QQuickWidget;

namespace rw {

/// The real player, held still on a screen and in a layout of the user's choice.
class ImportPreview : public QWidget
{
    Q_OBJECT

public:
    ImportPreview();
    ~ImportPreview() override;

    void showPackage(std::shared_ptr<const Package> package, const std::string &themeId);
    Player &player() { return m_player; }

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void pose();
    void placeStage();

    Player m_player;
    QWidget *m_room;
    QQuickWidget *m_quick;
    QComboBox *m_screens;
    QComboBox *m_shapes;
};

} // namespace rw
