#pragma once

#include "qml/show/bonus_screens.h"
#include "qml/stage/drawn_item.h"

namespace rw {

/// The turning disc of the prize wheel, each wedge as wide as its share of the weights; or its fixed hub and pointer.
class WheelFace : public rw::DrawnItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::BonusScreens *screens READ screens WRITE setScreens NOTIFY redrawn)
    Q_PROPERTY(bool fixed MEMBER m_fixed NOTIFY redrawn)

public:
    using DrawnItem::DrawnItem;
    BonusScreens *screens() const { return m_screens; }
    void setScreens(BonusScreens *screens);

private:
    void draw(QPainter &painter) override;
    void drawWedge(QPainter &painter, size_t index);
    void drawFixedParts(QPainter &painter);

    QPointer<BonusScreens> m_screens;
    bool m_fixed = false;
};

} // namespace rw
