#pragma once

#include "core/theme/clip.h"
#include "editor/document/document.h"

#include <QWidget>

namespace rw {

/// The graph of an easing. Dragging one of its two handles makes it a curve of the artist's own.
class EasingView : public QWidget
{
    Q_OBJECT

public:
    explicit EasingView(Binding<Easing> binding);
    /// Of the first (0) or the second (1) handle.
    QPointF handlePosition(size_t handle) const;
    QSize sizeHint() const override { return {116, 116}; }

private:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    /// Where time and progress go from 0 to 1, which leaves room to overshoot.
    QRectF graph() const;
    QPointF toView(double share, double progress) const;

    Binding<Easing> m_binding;
    size_t m_handle = 0;
    int m_gesture = 0;
};

/// Its own curve, or the one that is most like it.
std::array<double, 4> nearestCurve(const Easing &easing);

} // namespace rw
