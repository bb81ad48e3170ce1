#pragma once

#include <QImage>
#include <QWidget>

namespace rw {

/// A sprite sheet with its frames outlined and numbered. Dragging over it cuts out another.
class SheetView : public QWidget
{
    Q_OBJECT

public:
    SheetView();
    /// `size` is the sheet's size in its own pixels; `current` indexes `frames`.
    void showSheet(const QImage &picture, QSize size, const QList<QRect> &frames, int current);
    /// From the sheet's pixels to this widget's.
    QTransform sheetToView() const;

signals:
    void frameCut(const QRect &rect);

private:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    QRect cut() const;

    QImage m_picture;
    QSize m_size;
    QList<QRect> m_frames;
    int m_current = -1;
    std::optional<QLineF> m_drag;
};

} // namespace rw
