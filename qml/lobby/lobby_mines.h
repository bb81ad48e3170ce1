#pragma once

#include "qml/bonus/mine_table.h"
#include "qml/lobby/arcade.h"
#include "qml/play/sounds.h"
#include "qml/stage/look.h"

#include "core/features/minefield/mine_game.h"

namespace rw {

/// The lobby's minefield, played for times alone. Each profile's game is kept in the settings as a seed and its moves.
class LobbyMines : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::Look *look READ look CONSTANT)
    Q_PROPERTY(rw::MineTable *table READ table CONSTANT)
    Q_PROPERTY(QStringList levelNames READ levelNames CONSTANT)
    /// These four are for the next game.
    Q_PROPERTY(int level MEMBER m_level NOTIFY changed)
    Q_PROPERTY(int columns READ columns NOTIFY changed)
    Q_PROPERTY(int rows READ rows NOTIFY changed)
    Q_PROPERTY(int mines READ mines NOTIFY changed)

public:
    explicit LobbyMines(QObject *parent = nullptr);

    /// Goes on with the profile's game, or begins one.
    Q_INVOKABLE void enter(rw::Arcade *arcade);
    Q_INVOKABLE void newGame();
    /// These two leave a game that is under way as it is, until newGame(). A size is brought within the limits.
    Q_INVOKABLE void chooseLevel(int level);
    Q_INVOKABLE void chooseSize(int columns, int rows, int mines);

    Look *look() { return &m_look; }
    MineTable *table() const { return m_table; }
    QStringList levelNames() const;
    int columns() const { return m_next.width; }
    int rows() const { return m_next.height; }
    int mines() const { return m_next.mines; }

signals:
    void changed();

private:
    void begin(const FieldSize &size, quint64 seed);
    bool apply(int choice);
    void play(int choice);
    void save() const;

    Look m_look;
    Sounds m_sounds;
    MineTable *m_table;
    QString m_group;
    QString m_playerName;
    int m_level = 0;
    FieldSize m_next;

    MineGame m_game;
    quint64 m_seed = 0;
    QStringList m_moves;
};

} // namespace rw
