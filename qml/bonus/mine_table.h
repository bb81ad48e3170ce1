#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

#include "core/features/minefield/field_view.h"

namespace rw {

class Sounds;

/// A minefield in front of a player: its view, the clock, the pause and the best times. It turns input into moves, and
/// its owner, a machine or the lobby, plays them and shows what came of it.
class MineTable : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A MineShow or the LobbyMines owns it")
    Q_PROPERTY(int columns READ columns NOTIFY changed)
    Q_PROPERTY(int rows READ rows NOTIFY changed)
    Q_PROPERTY(int minesLeft READ minesLeft NOTIFY changed)
    Q_PROPERTY(bool live READ isLive NOTIFY changed)
    Q_PROPERTY(bool paused READ isPaused NOTIFY changed)
    Q_PROPERTY(bool running READ isRunning NOTIFY changed)
    Q_PROPERTY(bool cleared READ isCleared NOTIFY changed)
    /// Empty until the game is over.
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    Q_PROPERTY(QString clock READ clock NOTIFY clockChanged)
    Q_PROPERTY(int cursor MEMBER m_cursor NOTIFY cursorChanged)
    Q_PROPERTY(QString cursorText READ cursorText NOTIFY cursorChanged)
    Q_PROPERTY(QString level READ level NOTIFY timesChanged)
    Q_PROPERTY(QStringList bestNames MEMBER m_bestNames NOTIFY timesChanged)
    Q_PROPERTY(QStringList bestClocks MEMBER m_bestClocks NOTIFY timesChanged)
    /// Where this game went in the list, or -1.
    Q_PROPERTY(int place MEMBER m_place NOTIFY timesChanged)

public:
    /// The first two take no input, and a picture lists nobody's times. A resumed game is paused if it is under way.
    enum class Mode { Posed, Watched, Playing, Resumed };

    MineTable(Sounds &sounds, QObject *parent);

    /// Shows a field in place of whatever was there, without a sound.
    void begin(const FieldView &view, Mode mode);
    /// Shows the field after a move.
    void advance(const FieldView &view, Mode mode);
    /// Puts the game that has just been cleared among the best times.
    void recordTime(const QString &name);
    const FieldView &view() const { return m_view; }

    Q_INVOKABLE void open(int cell) { send(FieldMove::Open, cell); }
    Q_INVOKABLE void flag(int cell) { send(FieldMove::Flag, cell); }
    Q_INVOKABLE void moveCursor(int right, int down);
    /// Only a running clock can be paused.
    Q_INVOKABLE void pause();
    Q_INVOKABLE void resume();

    int columns() const { return m_view.size.width; }
    int rows() const { return m_view.size.height; }
    int minesLeft() const { return m_view.size.mines - m_view.flags; }
    bool isLive() const { return m_mode > Mode::Watched && !m_view.isOver(); }
    bool isPaused() const { return isLive() && m_view.opened > 0 && m_mode == Mode::Resumed; }
    bool isRunning() const { return m_running.isValid(); }
    bool isCleared() const { return m_view.outcome == FieldView::Outcome::Cleared; }
    QString verdict() const;
    QString clock() const;
    QString cursorText() const;
    QString level() const;

signals:
    /// A FieldMove::choice(), which may be one that changes nothing.
    void moved(int choice);
    void changed();
    void clockChanged();
    void cursorChanged();
    void timesChanged();

private:
    int tenths() const;
    void send(FieldMove::Action action, int cell);
    void setMode(Mode mode);
    void awaitNextSecond();
    void readTimes(int place);

    Sounds &m_sounds;
    FieldView m_view;
    Mode m_mode = Mode::Watched;
    /// Since the clock stood at `m_tenthsBefore`; invalid while it stands.
    QElapsedTimer m_running;
    int m_tenthsBefore = 0;
    QTimer m_second;
    int m_cursor = 0;
    QStringList m_bestNames;
    QStringList m_bestClocks;
    int m_place = -1;
};

} // namespace rw
