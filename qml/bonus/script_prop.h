#pragma once

#include "qml/stage/drawn_item.h"

namespace rw {

/// One of the things on a scripted round's table. It is square.
class ScriptProp : public rw::DrawnItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int kind MEMBER m_kind NOTIFY redrawn)
    Q_PROPERTY(QString face MEMBER m_face NOTIFY redrawn)
    Q_PROPERTY(qreal progress MEMBER m_progress NOTIFY redrawn)

public:
    /// The first four are those of ScriptAnimation.
    enum Kind { Die, Coin, Card, Burst, Pawn };
    Q_ENUM(Kind)
    using DrawnItem::DrawnItem;

private:
    void draw(QPainter &painter) override;
    // Each draws around the origin, within 50 units either way.
    void drawDie(QPainter &painter) const;
    void drawCoin(QPainter &painter) const;
    void drawCard(QPainter &painter) const;
    void drawBurst(QPainter &painter) const;
    void drawPawn(QPainter &painter) const;
    void write(QPainter &painter, const QRectF &box, const QString &text, const QColor &colour) const;
    /// From 1 to 0, slowing down.
    double remaining() const { return (1 - m_progress) * (1 - m_progress); }

    int m_kind = -1;
    /// Empty before it has been thrown or turned.
    QString m_face;
    /// From 0 to 1, where it rests.
    qreal m_progress = 1;
};

} // namespace rw
