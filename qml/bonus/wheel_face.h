#pragma once

#include "qml/bonus/wheel_show.h"
#include "qml/stage/drawn_item.h"

namespace rw {

/// The turning disc of the prize wheel, each wedge as wide as its share of the weights; or its fixed hub and pointer.
class WheelFace : public rw::DrawnItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::WheelShow *wheel READ wheel WRITE setWheel NOTIFY redrawn)
    Q_PROPERTY(bool fixed MEMBER m_fixed NOTIFY redrawn)

public:
    using DrawnItem::DrawnItem;
    WheelShow *wheel() const { return m_wheel; }
    void setWheel(WheelShow *wheel);

private:
    void draw(QPainter &painter) override;
    void drawWedge(QPainter &painter, size_t index);
    void drawLabel(QPainter &painter, const WedgeView &wedge);
    void drawFixedParts(QPainter &painter);

    QPointer<WheelShow> m_wheel;
    bool m_fixed = false;
};

} // namespace rw
