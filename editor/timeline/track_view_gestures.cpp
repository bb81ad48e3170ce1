// The TrackView's gestures: scrubbing, and selecting, moving, copying and scaling keys.

#include "editor/timeline/track_view.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace rw {
namespace {

constexpr double keyReach = 7;
constexpr double mostTrackZoom = 64;

} // namespace

double TrackView::snapped(double time, Qt::KeyboardModifiers modifiers, const TimedKeys &keys) const
{
    if (modifiers & Qt::AltModifier)
        return std::round(time);
    for (const TimedKey &key : keys) {
        if (std::abs(xOf(key.frame.time) - xOf(time)) <= 4)
            return key.frame.time;
    }
    const double step = stepOf(3);
    return std::round(time / step) * step;
}

std::optional<size_t> TrackView::keyAt(QPointF position) const
{
    std::optional<size_t> best;
    double nearest = keyReach;
    const std::optional<int> track = position.x() < namesWidth ? std::nullopt : trackAt(position.y());
    for (size_t index = 0; index < m_keys.size(); ++index) {
        const double distance = std::abs(xOf(m_keys[index].frame.time) - position.x());
        if (track == m_keys[index].track && distance <= nearest) {
            nearest = distance;
            best = index;
        }
    }
    return best;
}

std::optional<std::pair<double, double>> TrackView::scaleEndAt(QPointF position) const
{
    const auto span = selectedSpan(m_keys);
    if (!span || span->first == span->second || std::abs(position.y() - scaleBarY) > 6)
        return std::nullopt;
    for (const auto &ends : {std::pair(span->second, span->first), *span}) {
        if (std::abs(xOf(ends.first) - position.x()) <= keyReach)
            return ends;
    }
    return std::nullopt;
}

void TrackView::selectAll()
{
    TimedKeys keys = m_keys;
    for (TimedKey &key : keys)
        key.selected = true;
    m_desk.selectKeys(keys);
}

void TrackView::pressOnKey(size_t index, Qt::KeyboardModifiers modifiers)
{
    TimedKeys keys = m_keys;
    if (modifiers & Qt::ShiftModifier) {
        keys[index].selected = !keys[index].selected;
    } else if (!keys[index].selected) {
        for (TimedKey &key : keys)
            key.selected = &key == &keys[index];
    }
    m_drag->kind = Drag::Move;
    m_drag->grabbed = keys[index].frame.time;
    m_desk.selectKeys(keys);
}

void TrackView::mousePressEvent(QMouseEvent *event)
{
    const QPointF position = event->position();
    if (m_drag)
        return;
    if (position.x() < namesWidth) {
        const std::optional<int> track = trackAt(position.y());
        TimedKeys keys = m_keys;
        for (TimedKey &key : keys)
            key.selected = track == key.track;
        if (track && *track != soundTrack && position.x() > namesWidth - 22 && event->button() == Qt::LeftButton)
            m_desk.addKey(Channel(*track), std::round(m_desk.time()));
        else
            m_desk.selectKeys(keys);
        return;
    }
    m_drag = Drag{.origin = position, .latest = position, .theme = m_desk.document().theme()};
    if (const auto ends = scaleEndAt(position)) {
        m_drag->kind = Drag::Scale;
        std::tie(m_drag->grabbed, m_drag->anchor) = *ends;
    } else if (const std::optional<size_t> index = keyAt(position)) {
        pressOnKey(*index, event->modifiers());
    } else if (position.y() >= rulerHeight && !m_keys.empty()) {
        m_drag->kind = Drag::Band;
        if (event->button() == Qt::LeftButton && !(event->modifiers() & Qt::ShiftModifier))
            m_desk.selectKeys({});
    } else {
        m_desk.setTime(snapped(timeAt(position.x()), event->modifiers(), m_keys));
    }
    m_drag->keys = m_keys;
    if (event->button() != Qt::LeftButton)
        m_drag.reset();
}

void TrackView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF position = event->position();
    if (!m_drag) {
        viewport()->setCursor(scaleEndAt(position) ? Qt::SizeHorCursor : Qt::ArrowCursor);
        return;
    }
    m_drag->latest = position;
    m_drag->begun = m_drag->begun || (position - m_drag->origin).manhattanLength() >= 4;
    TimedKeys keys = m_drag->keys, others = keys;
    std::erase_if(others, [](const TimedKey &key) { return key.selected; });
    const double target = std::clamp(
        snapped(m_drag->grabbed + timeAt(position.x()) - timeAt(m_drag->origin.x()), event->modifiers(), others), 0.0,
        longestClip);
    if (m_drag->kind == Drag::Scrub) {
        m_desk.setTime(snapped(timeAt(position.x()), event->modifiers(), keys));
    } else if (!m_drag->begun) {
        return;
    } else if (m_drag->kind == Drag::Band) {
        const QRectF band = QRectF(m_drag->origin, position).normalized().adjusted(-4, -4, 4, 4);
        for (TimedKey &key : keys)
            key.selected = key.selected || band.contains(xOf(key.frame.time), yOf(key.track));
        m_desk.selectKeys(keys);
    } else if (m_drag->kind == Drag::Scale) {
        const double factor = std::max(0.02, (target - m_drag->anchor) / (m_drag->grabbed - m_drag->anchor));
        m_desk.setKeys({tr("Scale keys"), m_drag->gesture}, scaledKeys(keys, m_drag->anchor, factor));
    } else if (const auto span = selectedSpan(keys); span && event->modifiers() & Qt::ControlModifier) {
        m_desk.setKeys({tr("Copy keys"), m_drag->gesture},
                       withKeysAt(keys, selectedAmong(keys), span->first + target - m_drag->grabbed));
    } else if (span) {
        m_desk.setKeys({tr("Move keys"), m_drag->gesture}, shiftedKeys(keys, target - m_drag->grabbed));
    }
}

void TrackView::mouseReleaseEvent(QMouseEvent *event)
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    // A plain click on a key picks it alone, and shows its pose.
    const std::optional<size_t> index = keyAt(event->position());
    if (drag && !drag->begun && drag->kind == Drag::Move && index && event->modifiers() == Qt::NoModifier) {
        TimedKey key = m_keys[*index];
        key.selected = true;
        m_desk.selectKeys({key});
        m_desk.setTime(key.frame.time);
    }
    refresh();
}

void TrackView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const QPointF position = event->position();
    const std::optional<int> track = trackAt(position.y());
    if (track && *track != soundTrack && position.x() >= namesWidth && !keyAt(position))
        m_desk.addKey(Channel(*track),
                      std::clamp(snapped(timeAt(position.x()), event->modifiers(), m_keys), 0.0, longestClip));
    else
        mousePressEvent(event);
}

void TrackView::wheelEvent(QWheelEvent *event)
{
    if (!(event->modifiers() & Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    const double x = event->position().x(), time = timeAt(x);
    m_zoom = std::clamp(m_zoom * std::pow(1.002, event->angleDelta().y()), 1.0, mostTrackZoom);
    refresh();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + qRound(xOf(time) - x));
}

bool TrackView::event(QEvent *event)
{
    // In the middle of a drag the keys are this view's, so that no command pulls the clip from under it.
    if (event->type() == QEvent::ShortcutOverride && m_drag) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

void TrackView::stepToKey(int direction)
{
    std::optional<double> next;
    for (const TimedKey &key : m_keys) {
        if ((key.frame.time - m_desk.time()) * direction > 0 && (!next || (key.frame.time - *next) * direction < 0))
            next = key.frame.time;
    }
    m_desk.setTime(next.value_or(direction < 0 ? 0 : m_desk.time()));
}

void TrackView::keyPressEvent(QKeyEvent *event)
{
    const int direction = (event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left);
    if (event->key() == Qt::Key_Escape) {
        const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
        if (drag)
            m_desk.document().editTheme({tr("Move keys"), drag->gesture}, [&](Theme &theme) { theme = drag->theme; });
        m_desk.selectKeys(drag ? drag->keys : TimedKeys());
    } else if (m_drag) {
        return;
    } else if (event->matches(QKeySequence::SelectAll)) {
        selectAll();
    } else if (direction != 0 && event->modifiers() & Qt::ControlModifier) {
        stepToKey(direction);
    } else if (direction != 0) {
        m_desk.setTime(std::round(m_desk.time()) + direction * (event->modifiers() & Qt::ShiftModifier ? 100 : 10));
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace rw
