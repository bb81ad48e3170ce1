#include "qml/bonus/mine_table.h"

#include "qml/bonus/mine_times.h"
#include "qml/play/sounds.h"

#include <QLocale>

namespace rw {
namespace {

constexpr int millisecondsATenth = 100;

QString clockText(int tenths, bool precise)
{
    const QString whole = QString("%1:%2").arg(tenths / 600).arg(tenths / 10 % 60, 2, 10, QChar('0'));
    return precise ? whole + QLocale().decimalPoint() + QString::number(tenths % 10) : whole;
}

} // namespace

MineTable::MineTable(Sounds &sounds, QObject *parent)
    : QObject(parent)
    , m_sounds(sounds)
{
    m_second.setSingleShot(true);
    m_second.setTimerType(Qt::PreciseTimer);
    // Each second is stored as a move, so that even a kill leaves the clock as it was shown.
    connect(&m_second, &QTimer::timeout, this, [this] {
        send(FieldMove::Wait, 0);
        awaitNextSecond();
    });
}

void MineTable::begin(const FieldView &view, Mode mode)
{
    m_view = view;
    m_running.invalidate();
    m_cursor = rows() / 2 * columns() + columns() / 2;
    setMode(mode);
    readTimes(-1);
}

void MineTable::advance(const FieldView &view, Mode mode)
{
    if (view.faces == m_view.faces && mode == m_mode) {
        m_view.tenths = view.tenths;
        emit clockChanged();
        return;
    }
    if (view.outcome == FieldView::Outcome::Lost)
        m_sounds.play("explosion");
    else if (view.isOver())
        m_sounds.play("feature");
    else if (view.faces != m_view.faces)
        m_sounds.play(view.opened > m_view.opened ? "reveal" : "flag");
    m_view = view;
    setMode(mode);
}

void MineTable::setMode(Mode mode)
{
    m_mode = mode;
    if (mode != Mode::Playing || m_view.opened == 0 || m_view.isOver()) {
        m_running.invalidate();
    } else if (!isRunning()) {
        m_tenthsBefore = m_view.tenths;
        m_running.start();
    }
    awaitNextSecond();
    emit changed();
    emit clockChanged();
    emit cursorChanged();
}

void MineTable::awaitNextSecond()
{
    if (isRunning())
        m_second.start(1000 - int((qint64(m_tenthsBefore) * millisecondsATenth + m_running.elapsed()) % 1000));
    else
        m_second.stop();
}

int MineTable::tenths() const
{
    return isRunning()
               ? int(std::min<qint64>(FieldMove::mostTenths, m_tenthsBefore + m_running.elapsed() / millisecondsATenth))
               : m_view.tenths;
}

void MineTable::send(FieldMove::Action action, int cell)
{
    if (isLive() && !isPaused() && cell >= 0 && cell < m_view.size.cells())
        emit moved(FieldMove{action, cell, tenths()}.choice());
}

void MineTable::moveCursor(int right, int down)
{
    m_cursor = std::clamp(m_cursor / columns() + down, 0, rows() - 1) * columns()
               + std::clamp(m_cursor % columns() + right, 0, columns() - 1);
    emit cursorChanged();
}

void MineTable::pause()
{
    if (!isRunning())
        return;
    send(FieldMove::Wait, 0);
    setMode(Mode::Resumed);
}

void MineTable::resume()
{
    if (isPaused())
        setMode(Mode::Playing);
}

void MineTable::recordTime(const QString &name)
{
    readTimes(addBestTime(m_view.size, {m_view.tenths, name}));
}

void MineTable::readTimes(int place)
{
    m_place = place;
    m_bestNames.clear();
    m_bestClocks.clear();
    for (const BestTime &time : m_mode == Mode::Posed ? std::vector<BestTime>() : bestTimes(m_view.size)) {
        m_bestNames << time.name;
        m_bestClocks << clockText(time.tenths, true);
    }
    emit timesChanged();
}

QString MineTable::verdict() const
{
    if (!m_view.isOver())
        return {};
    return isCleared() ? tr("Cleared in %1!").arg(clock())
                       : tr("A mine! You opened %1 of %2").arg(m_view.opened).arg(m_view.size.safeCells());
}

QString MineTable::clock() const
{
    return clockText(m_view.tenths, m_view.isOver());
}

QString MineTable::level() const
{
    return levelOf(m_view.size) == customLevel ? fieldSizeText(m_view.size) : fieldLevelName(levelOf(m_view.size));
}

QString MineTable::cursorText() const
{
    if (isPaused() || m_cursor < 0 || m_cursor >= m_view.size.cells())
        return tr("Paused");
    const int face = m_view.face(m_cursor);
    const QStringList covered{tr("closed"), tr("flagged"), tr("a mine"), tr("an exploded mine"), tr("wrongly flagged")};
    return tr("Row %1, column %2: %3")
        .arg(m_cursor / columns() + 1)
        .arg(m_cursor % columns() + 1)
        .arg(face >= FieldView::Closed ? covered[face - FieldView::Closed]
             : face == 0               ? tr("empty")
                                       : QString::number(face));
}

} // namespace rw
