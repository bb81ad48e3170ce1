#pragma once

#include "qml/show/bonus_show.h"

namespace rw {

/// A jackpot's moment: its name, and its seed and pot counted up together.
class JackpotShow : public rw::BonusShow
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Director owns it")
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QString amount MEMBER m_amount NOTIFY changed)
    Q_PROPERTY(QString detail MEMBER m_detail NOTIFY changed)
    /// From 0 to 1.
    Q_PROPERTY(qreal progress MEMBER m_progress NOTIFY changed)

public:
    using BonusShow::BonusShow;

    void show(const BonusStepped &stepped, const BonusRules &rules) override;
    void pose(const BonusRules &rules, Scene &scene) override;

signals:
    void changed();

private:
    void count(Money seed, Money pot, double progress);

    QString m_name;
    QString m_amount;
    QString m_detail;
    qreal m_progress = 0;
};

} // namespace rw
