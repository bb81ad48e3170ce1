#pragma once

#include "qml/stage/drawn_item.h"

namespace rw {

/// A part's background: its fill, border and picture, in one of several guises.
class Plate : public rw::DrawnItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::Plate::Guise guise MEMBER m_guise NOTIFY redrawn)
    Q_PROPERTY(rw::Plate::Touch touch MEMBER m_touch NOTIFY redrawn)
    Q_PROPERTY(bool borrowed MEMBER m_borrowed NOTIFY redrawn)
    Q_PROPERTY(int row MEMBER m_row NOTIFY redrawn)
    Q_PROPERTY(QString symbol MEMBER m_symbol NOTIFY redrawn)

public:
    enum Guise {
        Plain,
        ButtonOff,
        ButtonOn,
        ButtonDisabled,
        Drum,
        DrumShadow,
        Underlight,
        Glowing,
        Surround,
        Card,
        Ribbon
    };
    enum Touch { Untouched, Hovered, Pressed };
    Q_ENUM(Touch)
    Q_ENUM(Guise)
    using DrawnItem::DrawnItem;

private:
    QImage picture(QSize pixels) override;
    void draw(QPainter &painter) override;
    void followPartEffect() override;
    std::string file() const;
    QImage fitted(QSize pixels) const;
    QImage surround(QSize pixels) const;
    bool isPictureAlone() const;
    QBrush fill() const;
    void drawShape(QPainter &painter);
    void drawShade(QPainter &painter);
    void drawCard(QPainter &painter);

    Guise m_guise = Plain;
    Touch m_touch = Untouched;
    /// For a button that only takes the part's style, and has other words.
    bool m_borrowed = false;
    /// Of the cell that an underlight is in.
    int m_row = 0;
    /// The one that a highlight box is round.
    QString m_symbol;
    /// Of the backdrop that it surrounds.
    QRectF m_place;
    /// Of the part's sheet.
    int m_frame = 0;
};

} // namespace rw
