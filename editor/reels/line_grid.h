#pragma once

#include "editor/document/document.h"

#include <QWidget>

namespace rw {

/// Draws the window in `area` with line `index` on it.
void drawLine(QPainter &painter, const QRectF &area, const Machine &machine, int index);

/// The window, large: clicking or dragging over its cells routes one pay line through them.
class LineEditor : public QWidget
{
    Q_OBJECT

public:
    explicit LineEditor(Document &document);
    void showLine(int index);
    QRectF cellRect(int reel, int row) const;

private:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

    Document &m_document;
    int m_index = -1;
    int m_gesture = 0;
};

} // namespace rw
