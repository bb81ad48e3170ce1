#pragma once

#include "qml/show/bonus_show.h"

#include <QStringList>

namespace rw {

/// The options of a choice of features, for the player to take one or to watch one being drawn.
class ChoiceShow : public rw::BonusShow
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Director owns it")
    Q_PROPERTY(QStringList headlines MEMBER m_headlines NOTIFY laidOut)
    Q_PROPERTY(QStringList details MEMBER m_details NOTIFY laidOut)
    /// The option that the draw is passing, and the one that is played; -1 for none.
    Q_PROPERTY(int lit MEMBER m_lit NOTIFY moved)
    Q_PROPERTY(int taken MEMBER m_taken NOTIFY moved)

public:
    using BonusShow::BonusShow;

    void show(const BonusStepped &stepped, const BonusRules &rules) override;
    void pose(const BonusRules &rules, Scene &scene) override;

signals:
    void laidOut();
    void moved();

private:
    void layOut(const BonusRules &rules);
    void mark(int lit, int taken);

    QStringList m_headlines;
    QStringList m_details;
    int m_lit = -1;
    int m_taken = -1;
};

} // namespace rw
