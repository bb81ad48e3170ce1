#pragma once

#include "qml/stage/drawn_item.h"

namespace rw {

/// A box of the pick round, closed or open: the artist's picture, or a gift in the theme's colours.
class GiftBox : public rw::DrawnItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool open MEMBER m_open NOTIFY redrawn)

public:
    using DrawnItem::DrawnItem;

private:
    void draw(QPainter &painter) override;
    void drawWrapped(QPainter &painter, const QRectF &rect);
    void drawLid(QPainter &painter);

    bool m_open = false;
};

} // namespace rw
