#pragma once

#include "qml/stage/drawn_item.h"

namespace rw {

/// One closed or open tile of a bonus screen, in its part's colours or pictures.
class BonusTile : public rw::DrawnItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool open MEMBER m_open NOTIFY redrawn)

public:
    using DrawnItem::DrawnItem;

private:
    void draw(QPainter &painter) override;

    bool m_open = false;
};

/// For an item that draws many tiles.
void drawTile(QPainter &painter, const QRectF &box, const PartView &part, bool open);

} // namespace rw
