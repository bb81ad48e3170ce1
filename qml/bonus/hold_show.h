#pragma once

#include "qml/show/bonus_show.h"

#include "core/features/hold_and_spin/hold_and_spin.h"

#include <QVariantList>

namespace rw {

/// One cell of a hold-and-spin window.
class HoldCell : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Cells come from the show")
    Q_PROPERTY(int reel MEMBER reel CONSTANT)
    Q_PROPERTY(int row MEMBER row CONSTANT)
    Q_PROPERTY(qreal top MEMBER top CONSTANT)
    Q_PROPERTY(QString value MEMBER value NOTIFY changed)
    Q_PROPERTY(bool spinning MEMBER spinning NOTIFY changed)

public:
    using QObject::QObject;

    int reel = 0;
    int row = 0;
    /// In cells: a short reel is centred.
    qreal top = 0;
    /// Empty until it is held.
    QString value;
    bool spinning = false;

signals:
    void changed();
};

class HoldShow : public rw::BonusShow
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Director owns it")
    Q_PROPERTY(QVariantList cells READ cells NOTIFY laidOut)
    Q_PROPERTY(int reels MEMBER m_reels NOTIFY laidOut)
    Q_PROPERTY(int rows MEMBER m_rows NOTIFY laidOut)
    Q_PROPERTY(QString symbol MEMBER m_symbol NOTIFY laidOut)
    Q_PROPERTY(QString fullPrize MEMBER m_fullPrize NOTIFY laidOut)
    Q_PROPERTY(int respinsLeft MEMBER m_respinsLeft NOTIFY changed)
    Q_PROPERTY(qreal turn MEMBER m_turn NOTIFY turned)

public:
    using BonusShow::BonusShow;

    void show(const BonusStepped &stepped, const BonusRules &rules) override;
    void pose(const BonusRules &rules, Scene &scene) override;
    QVariantList cells() const;

signals:
    void laidOut();
    void changed();
    void turned();

private:
    void layOut(const HoldRules &rules, const std::string &symbol);
    /// Stops the cells of the reels up to `lastReel`, and holds those that landed there.
    void stop(int lastReel, const std::vector<HeldCell> &landed);
    void respin(const HoldStep &step);

    std::vector<HoldCell *> m_cells;
    int m_reels = 1;
    int m_rows = 1;
    QString m_symbol;
    QString m_fullPrize;
    int m_respinsLeft = 0;
    /// How many cells the spinning ones have moved by.
    qreal m_turn = 0;
};

} // namespace rw
