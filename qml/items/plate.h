#pragma once

#include "qml/items/drawn_item.h"

namespace rw {

/// A part's background: its fill, border and picture, in one of several guises.
class Plate : public rw::DrawnItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Guise guise MEMBER m_guise NOTIFY redrawn)

public:
    enum Guise { Plain, ButtonOff, ButtonOn, ButtonDisabled, Drum, DrumShadow, Underlight, Glowing };
    Q_ENUM(Guise)
    using DrawnItem::DrawnItem;

private:
    QImage picture(QSize pixels) override;
    void draw(QPainter &painter) override;
    std::string file() const;
    Fit fit() const;
    bool isPictureAlone() const;
    QBrush fill() const;
    void drawShape(QPainter &painter);
    void drawShade(QPainter &painter);

    Guise m_guise = Plain;
};

} // namespace rw
