#pragma once

#include "editor/canvas/canvas.h"

class QQuickWidget;

namespace rw {

/// The real player, following the document: to be played as a preview, or held still under the canvas.
class StageView : public QWidget
{
    Q_OBJECT

public:
    StageView(Document &document, QWidget *parent);
    ~StageView() override;

    Player &player() { return m_player; }
    Canvas &canvas() const { return *m_canvas; }
    QQuickWidget &quickWidget() const { return *m_quick; }

    bool isArranging() const { return !m_canvas->isHidden(); }
    void setArranging(bool on);
    /// One of the player's screenNames(), or a moment; it starts arranging. Throws Error if the machine has no such.
    void showScreen(const std::string &screen);
    const std::string &screen() const { return m_screen; }
    /// Spins the preview, with more play money if it has run out.
    void spin();
    void setKeepsSpinning(bool on);

signals:
    /// It began or stopped arranging, or shows another screen.
    void modeChanged();

private:
    void resizeEvent(QResizeEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void follow();
    void placeStage();
    void showSelectedPart();

    Document &m_document;
    Player m_player;
    QQuickWidget *m_quick;
    Canvas *m_canvas;
    std::string m_screen = "game";
    bool m_keepsSpinning = false;
};

} // namespace rw
