#include "qml/lobby/lobby_mines.h"

#include "core/features/minefield/minefield.h"
#include "qml/bonus/mine_times.h"

#include <QCryptographicHash>
#include <QSettings>

namespace rw {

LobbyMines::LobbyMines(QObject *parent)
    : QObject(parent)
    , m_table(new MineTable(m_sounds, this))
{
    // The field is drawn as it is on a machine without art.
    Machine plain;
    plain.features.push_back({"mines", Bonus(Minefield())});
    m_look.show(plain, {});
    connect(m_table, &MineTable::moved, this, &LobbyMines::play);
}

void LobbyMines::enter(Arcade *arcade)
{
    m_sounds.setVolumes(arcade->options()->preferences().effectsVolume, 0);
    m_sounds.setMuted(!arcade->isAudible());
    const Profile *profile = arcade->profiles()->current();
    m_playerName = arcade->profiles()->name();
    m_group = "minefield-"
              + QCryptographicHash::hash(profile ? profile->folder().toUtf8() : QByteArray(), QCryptographicHash::Sha1)
                    .toHex();

    QSettings settings;
    settings.beginGroup(m_group);
    const FieldSize size{settings.value("width").toInt(), settings.value("height").toInt(),
                         settings.value("mines").toInt()};
    m_next = size.isValid() ? size : FieldSize();
    m_level = levelOf(m_next);
    emit changed();
    begin(m_next, settings.value("seed").toULongLong());
    for (const QString &move : settings.value("moves").toStringList()) {
        if (!size.isValid() || !apply(move.toInt()))
            break;
    }
    if (m_game.view().opened == 0 || m_game.view().isOver())
        newGame();
    else
        m_table->begin(m_game.view(), MineTable::Mode::Resumed);
}

void LobbyMines::begin(const FieldSize &size, quint64 seed)
{
    m_game = MineGame(size);
    m_seed = seed;
    m_moves.clear();
}

void LobbyMines::newGame()
{
    begin(m_next, Random::fromSystem().next());
    save();
    m_table->begin(m_game.view(), MineTable::Mode::Playing);
}

void LobbyMines::chooseLevel(int level)
{
    m_level = std::clamp(level, 0, customLevel);
    const FieldSize size = m_level == customLevel ? m_next : fieldLevels[size_t(m_level)];
    chooseSize(size.width, size.height, size.mines);
}

void LobbyMines::chooseSize(int columns, int rows, int mines)
{
    m_next.width = std::clamp(columns, FieldSize::leastSide, FieldSize::widest);
    m_next.height = std::clamp(rows, FieldSize::leastSide, FieldSize::tallest);
    m_next.mines = std::clamp(mines, 1, m_next.cells() - 1);
    emit changed();
    if (m_game.view().opened == 0 || m_game.view().isOver())
        newGame();
    else
        m_table->pause();
}

bool LobbyMines::apply(int choice)
{
    if (!m_game.accepts(choice))
        return false;
    // Only the first click draws.
    Random random(m_seed);
    m_game.play(FieldMove::of(choice), random);
    if (!m_moves.isEmpty() && FieldMove::of(m_moves.last().toInt()).action == FieldMove::Wait)
        m_moves.removeLast();
    m_moves << QString::number(choice);
    return true;
}

void LobbyMines::play(int choice)
{
    if (!apply(choice))
        return;
    save();
    m_table->advance(m_game.view(), MineTable::Mode::Playing);
    if (m_table->isCleared())
        m_table->recordTime(m_playerName);
}

void LobbyMines::save() const
{
    QSettings settings;
    settings.beginGroup(m_group);
    settings.setValue("width", m_game.view().size.width);
    settings.setValue("height", m_game.view().size.height);
    settings.setValue("mines", m_game.view().size.mines);
    settings.setValue("seed", m_seed);
    settings.setValue("moves", m_moves);
}

QStringList LobbyMines::levelNames() const
{
    QStringList names;
    for (int level = 0; level <= customLevel; ++level)
        names << fieldLevelName(level);
    return names;
}

} // namespace rw
