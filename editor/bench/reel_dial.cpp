#include "editor/bench/reel_dial.h"

#include "core/machine/limits.h"

#include <QKeyEvent>
#include <QPainter>

namespace rw {
namespace {

constexpr int largestCell = 52;
constexpr int tallest = 190;
constexpr int dialGap = 4;

int wrapped(int position, size_t length)
{
    return length == 0 ? 0 : (position % int(length) + int(length)) % int(length);
}

} // namespace

ReelDial::ReelDial(const Document &document)
    : m_document(document)
{
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::SizeVerCursor);
    setAccessibleName(tr("The reels of the forced spin"));
    setToolTip(tr("Drag a reel, or use the wheel or the arrow keys"));
    connect(&document, &Document::designChanged, this, [this] {
        followMachine();
        emit turned();
    });
    followMachine();
}

void ReelDial::showSpin(const SpinId &id)
{
    if (std::exchange(m_id, id) != id)
        followMachine();
}

void ReelDial::followMachine()
{
    const Machine &machine = m_document.machine();
    m_spin = machine.spinOf(m_id);
    m_dials.clear();
    m_rows = 1;
    for (int reel = 0; reel < std::min(int(m_spin.reels.size()), limits::reels); ++reel) {
        const int rows = reel < std::ssize(machine.rows) ? std::clamp(machine.rows[size_t(reel)], 1, limits::rows) : 3;
        m_rows = std::max(m_rows, rows);
        for (int row = 0; row < (m_spin.independentCells ? rows : 1); ++row)
            m_dials.push_back({reel, row, m_spin.independentCells ? 1 : rows});
    }
    m_current = 0;
    setStops(Stops(m_stops));
    setFixedHeight(m_rows * cellSide() + dialGap);
}

void ReelDial::setStops(const Stops &stops)
{
    m_stops = stops;
    m_stops.resize(m_dials.size());
    for (size_t place = 0; place < m_stops.size(); ++place) {
        m_stops[place] = {wrapped(m_stops[place].index, m_spin.reels[size_t(m_dials[place].reel)].size()),
                          m_stops[place].half && m_spin.halfStop != 0};
    }
    update();
}

void ReelDial::turn(int place, int to)
{
    if (place < 0 || place >= std::ssize(m_stops))
        return;
    Stops stops = m_stops;
    stops[size_t(m_current = place)] = {to};
    setStops(stops);
    emit turned();
}

int ReelDial::cellSide() const
{
    const int reels = m_dials.empty() ? 1 : m_dials.back().reel + 1;
    return std::max(8, std::min({largestCell, tallest / m_rows, width() / reels - dialGap}));
}

QRect ReelDial::rectOf(int place) const
{
    const Dial &dial = m_dials[size_t(place)];
    const int side = cellSide(), left = (width() - (m_dials.back().reel + 1) * (side + dialGap) + dialGap) / 2;
    return {left + dial.reel * (side + dialGap), dialGap / 2 + dial.firstRow * side, side, dial.rows * side};
}

int ReelDial::placeAt(QPoint point) const
{
    for (int place = 0; place < std::ssize(m_dials); ++place) {
        if (rectOf(place).contains(point))
            return place;
    }
    return -1;
}

void ReelDial::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const int side = cellSide();
    for (int place = 0; place < std::ssize(m_dials); ++place) {
        const Dial &dial = m_dials[size_t(place)];
        const Strip &strip = m_spin.reels[size_t(dial.reel)];
        const Stop stop = m_stops[size_t(place)];
        const QRect box = rectOf(place);
        painter.setClipRect(box);
        painter.fillRect(box, palette().base());
        for (int row = 0; row <= dial.rows && !strip.empty(); ++row) {
            const std::string &symbol =
                strip[size_t(wrapped(stop.index - (dial.rows - 1) / 2 + row, strip.size()))].symbol;
            painter.drawPixmap(box.x() + 2, box.y() + 2 + row * side - (stop.half ? side / 2 : 0),
                               m_document.symbolPixmap(symbol, side - 4));
        }
        painter.setPen(QPen(hasFocus() && place == m_current ? palette().highlight() : palette().mid(), 2));
        painter.drawRect(box.adjusted(1, 1, -1, -1));
    }
}

void ReelDial::mousePressEvent(QMouseEvent *event)
{
    const int place = placeAt(event->pos());
    m_pressedStop = place < 0 ? std::nullopt : std::optional(m_stops[size_t(place)].index);
    m_current = std::max(place, 0);
    m_pressedY = event->pos().y();
    update();
}

void ReelDial::mouseMoveEvent(QMouseEvent *event)
{
    if (m_pressedStop)
        turn(m_current, *m_pressedStop - qRound(double(event->pos().y() - m_pressedY) / cellSide()));
}

void ReelDial::wheelEvent(QWheelEvent *event)
{
    if (const int place = placeAt(event->position().toPoint()); place >= 0 && event->angleDelta().y() != 0)
        turn(place, m_stops[size_t(place)].index + (event->angleDelta().y() > 0 ? -1 : 1));
}

void ReelDial::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (m_stops.empty() || (key != Qt::Key_Left && key != Qt::Key_Right && key != Qt::Key_Up && key != Qt::Key_Down)) {
        QWidget::keyPressEvent(event);
        return;
    }
    m_current = wrapped(m_current + (key == Qt::Key_Right) - (key == Qt::Key_Left), m_stops.size());
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        turn(m_current, m_stops[size_t(m_current)].index + (key == Qt::Key_Up ? 1 : -1));
    update();
}

void ReelDial::resizeEvent(QResizeEvent * /*event*/)
{
    setFixedHeight(m_rows * cellSide() + dialGap);
}

} // namespace rw
