#pragma once

#include "core/features/round.h"
#include "qml/reels/reel_view.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace rw {

struct WedgeView {
    QString label;
    /// In degrees, clockwise from the top.
    double start = 0;
    double span = 0;
    /// It holds the largest prize.
    bool top = false;
    bool won = false;
};

/// A box of the pick round. It knows its content only once the player may.
class BoxView : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Boxes come from the bonus screens")
    Q_PROPERTY(QString label MEMBER label NOTIFY changed)
    Q_PROPERTY(bool picked MEMBER picked NOTIFY changed)

public:
    using QObject::QObject;

    /// Empty while it is closed.
    QString label;
    bool picked = false;

signals:
    void changed();
};

/// What the wheel, the pick round and the cascade ladder show.
class BonusScreens : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Player owns it")
    Q_PROPERTY(qreal wheelAngle READ wheelAngle NOTIFY wheelTurned)
    Q_PROPERTY(QVariantList boxes READ boxObjects NOTIFY boxesChanged)
    Q_PROPERTY(QStringList rungs READ rungs NOTIFY ladderChanged)
    Q_PROPERTY(int rung READ rung NOTIFY ladderChanged)

public:
    using QObject::QObject;

    void showWheel(const WheelRules &wheel);
    const std::vector<WedgeView> &wedges() const { return m_wedges; }
    /// From 0 to 1: a spin that ends with the pointer in the middle of `wedge`.
    void turnWheel(int wedge, double share);
    qreal wheelAngle() const { return m_wheelAngle; }

    void offerBoxes(int count);
    void openBox(int box, const Box &held);
    /// Shows what the boxes that were not picked held.
    void revealBoxes(const std::vector<Box> &held);
    QVariantList boxObjects() const { return forQml(m_boxes); }
    const BoxView &box(int index) const { return *m_boxes[size_t(index)]; }

    /// Lights the multiplier of window `step` of a cascade.
    void showLadder(const SpinRules &spin, size_t step);
    QStringList rungs() const { return m_rungs; }
    int rung() const { return m_rung; }

signals:
    void wedgesChanged();
    void wheelTurned();
    void boxesChanged();
    void ladderChanged();

private:
    void label(int box, const Box &held);

    std::vector<WedgeView> m_wedges;
    qreal m_wheelAngle = 0;
    std::vector<BoxView *> m_boxes;
    QStringList m_rungs;
    int m_rung = 0;
};

/// "×2" or "×1.5".
QString multiplierText(const Rational &multiplier);

} // namespace rw
