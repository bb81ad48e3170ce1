#pragma once

#include "qml/bonus/mine_table.h"
#include "qml/show/bonus_show.h"

namespace rw {

/// A minefield as a machine's bonus round.
class MineShow : public rw::BonusShow
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Director owns it")
    Q_PROPERTY(rw::MineTable *table READ table CONSTANT)
    Q_PROPERTY(QString won MEMBER m_won NOTIFY changed)
    Q_PROPERTY(QString pays MEMBER m_pays NOTIFY changed)

public:
    explicit MineShow(Director &director);
    static MineShow &of(Director &director);

    void show(const BonusStepped &stepped, const BonusRules &rules) override;
    void pose(const BonusRules &rules, Scene &scene) override;
    MineTable *table() const { return m_table; }
    /// For the best times.
    void setPlayerName(const QString &name) { m_playerName = name; }

signals:
    void changed();
    /// To be passed on to the Player at once.
    void chosen(int choice);

private:
    void choose(int choice);
    void showMoney(const BonusRules &rules);
    void showEnding(Money win);

    MineTable *m_table;
    QString m_playerName;
    QString m_won;
    QString m_pays;
    /// The step that is being shown answers a move made just now, and is not from the round's record.
    bool m_choosing = false;
};

} // namespace rw
