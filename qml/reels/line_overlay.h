#pragma once

#include "qml/reels/board.h"
#include "qml/stage/drawn_item.h"

namespace rw {

/// The pay lines that the board shows, drawn through the cells or taken from the artist's pictures. It fills the stage.
class LineOverlay : public rw::DrawnItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::Board *board READ board WRITE setBoard NOTIFY redrawn)

public:
    using DrawnItem::DrawnItem;
    Board *board() const { return m_board; }
    void setBoard(Board *board);

private:
    QImage picture(QSize pixels) override;
    void draw(QPainter &painter) override;
    void drawLine(QPainter &painter, int line, double shift);

    QPointer<Board> m_board;
};

/// The colour in which pay line `line` is drawn everywhere.
QColor lineColour(int line);

} // namespace rw
