// The TrackView's geometry and painting.

#include "editor/timeline/track_view.h"

#include "core/theme/clip_presets.h"
#include "editor/widgets/appearance.h"
#include "qml/art/words.h"

#include <QPainter>
#include <QScrollBar>

namespace rw {
namespace {

QPolygonF diamondAt(QPointF centre, double radius)
{
    return QPolygonF({{0, -radius}, {radius, 0}, {0, radius}, {-radius, 0}}).translated(centre);
}

} // namespace

TrackView::TrackView(ClipDesk &desk)
    : m_desk(desk)
{
    setObjectName("tracks");
    setAccessibleName(tr("Tracks"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    verticalScrollBar()->setSingleStep(rowHeight);
    connect(&desk, &ClipDesk::changed, this, &TrackView::refresh);
    connect(&desk, &ClipDesk::timeChanged, this, [this] {
        if (m_desk.time() > m_span)
            refresh();
        viewport()->update();
    });
}

void TrackView::refresh()
{
    m_clip = m_desk.clip();
    m_keys = m_desk.keys();
    m_tracks.clear();
    for (const TimedKey &key : m_keys) {
        if (m_tracks.empty() || m_tracks.back() != key.track)
            m_tracks.push_back(key.track);
    }
    // The scale stays as it is under the pointer.
    if (!m_drag) {
        m_span = std::max({m_desk.playLength(), m_desk.time(), m_clip ? lengthOf(*m_clip) * 1.2 : 0.0});
        for (const TimedKey &key : m_keys)
            m_span = std::max(m_span, key.frame.time);
        m_span = std::ceil(m_span / 500) * 500;
    }
    const int room = std::max(1, viewport()->width() - namesWidth - 2 * sideMargin);
    horizontalScrollBar()->setRange(0, qRound(room * (m_zoom - 1)));
    horizontalScrollBar()->setPageStep(room);
    verticalScrollBar()->setRange(0,
                                  std::max(0, int(m_tracks.size()) * rowHeight + rulerHeight - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height() - rulerHeight);
    viewport()->update();
}

void TrackView::resizeEvent(QResizeEvent * /*event*/)
{
    refresh();
}

double TrackView::pixelsPerMillisecond() const
{
    return std::max(1, viewport()->width() - namesWidth - 2 * sideMargin) * m_zoom / m_span;
}

double TrackView::xOf(double time) const
{
    return namesWidth + sideMargin + time * pixelsPerMillisecond() - horizontalScrollBar()->value();
}

double TrackView::timeAt(double x) const
{
    return (x - xOf(0)) / pixelsPerMillisecond();
}

double TrackView::yOf(int track) const
{
    const auto row = std::ranges::find(m_tracks, track) - m_tracks.begin();
    return rulerHeight + (double(row) + 0.5) * rowHeight - verticalScrollBar()->value();
}

std::optional<int> TrackView::trackAt(double y) const
{
    const auto found =
        std::ranges::find_if(m_tracks, [&](int track) { return std::abs(yOf(track) - y) <= rowHeight / 2.0; });
    return y < rulerHeight || found == m_tracks.end() ? std::nullopt : std::optional(*found);
}

double TrackView::stepOf(double pixels) const
{
    double step = 1;
    for (int count = 0; step * pixelsPerMillisecond() < pixels; ++count)
        step *= count % 2 == 0 ? 5 : 2;
    return step;
}

QString TrackView::hint() const
{
    if (!m_desk.owner())
        return tr("Select a part on the canvas, or a symbol, win tier or feature in Motion, to give it clips.");
    return m_desk.isRecording() ? tr("Put the playhead at a time, then move, turn or scale it on the canvas.")
                                : tr("Click a preset, or press Record and move it on the canvas.");
}

void TrackView::paintRuler(QPainter &painter) const
{
    const int right = viewport()->width();
    painter.fillRect(0, 0, right, rulerHeight, palette().window());
    const double labelled = stepOf(44), minor = labelled / 5;
    for (int tick = std::max(0, int(timeAt(namesWidth) / minor) - 5); xOf(tick * minor) < right; ++tick) {
        const int x = qRound(xOf(tick * minor));
        painter.setPen(palette().mid().color());
        painter.drawLine(x, tick % 5 == 0 ? 4 : 15, x, 19);
        if (tick % 5 != 0)
            continue;
        painter.setPen(quietColour());
        painter.drawText(x + 4, 13, tr("%1 s").arg(locale().toString(tick * minor / 1000, 'g', 6)));
    }
    if (const auto span = selectedSpan(m_keys); span && span->first < span->second) {
        painter.fillRect(QRectF(QPointF(xOf(span->first), scaleBarY - 1), QPointF(xOf(span->second), scaleBarY + 2)),
                         warningColour());
        for (const double end : {span->first, span->second})
            painter.fillRect(QRectF(xOf(end) - 3, scaleBarY - 4, 6, 9), warningColour());
    }
}

void TrackView::paintKeys(QPainter &painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    QColor way = palette().highlight().color();
    way.setAlpha(150);
    for (const TimedKey *before = nullptr; const TimedKey &key : m_keys) {
        const bool follows = before && before->track == key.track;
        const double y = yOf(key.track);
        if (key.track != soundTrack
            && key.frame.value != (follows ? before->frame.value : specOf(Channel(key.track)).rest))
            painter.fillRect(
                QRectF(QPointF(xOf(follows ? before->frame.time : 0), y - 2), QPointF(xOf(key.frame.time), y + 2)),
                way);
        before = &key;
    }
    for (const TimedKey &key : m_keys) {
        const QPointF centre(xOf(key.frame.time), yOf(key.track));
        painter.setPen(palette().base().color());
        painter.setBrush(key.selected ? warningColour() : palette().text().color());
        if (key.track != soundTrack) {
            painter.drawPolygon(diamondAt(centre, 6.5));
            continue;
        }
        painter.drawEllipse(centre, 5.5, 5.5);
        painter.setPen(quietColour());
        painter.drawText(centre + QPointF(10, 4), qs(key.sound).section('/', -1));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void TrackView::paintNames(QPainter &painter) const
{
    painter.fillRect(0, 0, namesWidth, viewport()->height(), palette().window());
    painter.setClipRect(0, rulerHeight, namesWidth, viewport()->height());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const int track : m_tracks) {
        const QRectF row(8, yOf(track) - rowHeight / 2.0, namesWidth - 30, rowHeight);
        const bool isSound = track == soundTrack;
        const QString value =
            isSound ? QString()
                    : locale().toString(
                          std::round(shownValue(*m_clip, Channel(track), m_desk.time()) * 100) / 100 + 0.0, 'g', 4);
        const int room = int(row.width()) - fontMetrics().horizontalAdvance(value) - 4;
        painter.setPen(palette().text().color());
        painter.drawText(
            row, Qt::AlignVCenter,
            fontMetrics().elidedText(isSound ? tr("Sound") : qs(specOf(Channel(track)).label), Qt::ElideRight, room));
        painter.setPen(quietColour());
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, value);
        const bool isKeyed = std::ranges::count(m_keys, std::pair(track, m_desk.time()), &TimedKey::id) > 0;
        painter.setBrush(isKeyed ? QBrush(quietColour()) : QBrush());
        if (!isSound)
            painter.drawPolygon(diamondAt({namesWidth - 11.0, yOf(track)}, 4.5));
    }
}

void TrackView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    const QRect all = viewport()->rect();
    painter.fillRect(all, palette().base());
    for (size_t row = 1; row < m_tracks.size(); row += 2)
        painter.fillRect(QRectF(0, yOf(m_tracks[row]) - rowHeight / 2.0, all.width(), rowHeight),
                         palette().alternateBase());
    if (m_clip) {
        const double end = xOf(lengthOf(*m_clip));
        painter.fillRect(QRectF(QPointF(std::min<double>(end, all.width()), 0), all.bottomRight() + QPoint(1, 1)),
                         QBrush(palette().mid().color(), Qt::BDiagPattern));
    }
    paintKeys(painter);
    if (m_drag && m_drag->begun && m_drag->kind == Drag::Band) {
        painter.setPen(palette().link().color());
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(m_drag->origin, m_drag->latest));
    }
    paintRuler(painter);
    const QColor head = m_desk.isRecording() ? errorColour() : palette().link().color();
    const double x = std::round(xOf(m_desk.time()));
    painter.fillRect(QRectF(x - 1, 0, 2, all.height()), head);
    painter.setPen(Qt::NoPen);
    painter.setBrush(head);
    painter.drawPolygon(diamondAt({x, 0}, 8));
    painter.save();
    paintNames(painter);
    painter.restore();
    if (m_tracks.empty()) {
        const QRect rest = all.adjusted(0, rulerHeight, 0, 0);
        painter.fillRect(rest, palette().base());
        painter.setPen(quietColour());
        painter.drawText(rest.adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, hint());
    }
}

} // namespace rw
