#pragma once

#include "qml/show/bonus_show.h"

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

class WheelShow : public rw::BonusShow
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Director owns it")
    Q_PROPERTY(qreal angle READ angle NOTIFY turned)

public:
    using BonusShow::BonusShow;

    void show(const BonusStepped &stepped, const BonusRules &rules) override;
    void pose(const BonusRules &rules, Scene &scene) override;
    const std::vector<WedgeView> &wedges() const { return m_wedges; }
    qreal angle() const { return m_angle; }

signals:
    void wedgesChanged();
    void turned();

private:
    void layOut(const BonusRules &rules);
    /// From 0 to 1: a spin that ends with the pointer in the middle of `wedge`.
    void turn(int wedge, double share);

    std::vector<WedgeView> m_wedges;
    qreal m_angle = 0;
};

} // namespace rw
