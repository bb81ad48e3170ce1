#pragma once

#include "editor/document/document.h"

#include "core/rules/window.h"

#include <QWidget>

namespace rw {

/// A spin's window, whose reels are turned by dragging, the mouse wheel or the arrow keys. With independent
/// cells each cell turns by itself.
class ReelDial : public QWidget
{
    Q_OBJECT

public:
    explicit ReelDial(const Document &document);

    void showSpin(const SpinId &id);
    /// They always fit the strips that are shown.
    const Stops &stops() const { return m_stops; }
    void setStops(const Stops &stops);
    /// Of the reel or cell that stop `place` turns.
    QRect rectOf(int place) const;

signals:
    void turned();

private:
    struct Dial {
        int reel = 0;
        int firstRow = 0;
        int rows = 1;
    };

    void followMachine();
    void turn(int place, int to);
    int placeAt(QPoint point) const;
    int cellSide() const;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

    const Document &m_document;
    SpinId m_id;
    SpinDesign m_spin;
    std::vector<Dial> m_dials;
    Stops m_stops;
    int m_rows = 1;
    int m_current = 0;
    int m_pressedY = 0;
    /// Nothing unless a drag began on a reel.
    std::optional<int> m_pressedStop;
};

} // namespace rw
