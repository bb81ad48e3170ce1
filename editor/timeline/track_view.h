#pragma once

#include "editor/timeline/clip_desk.h"

#include <QAbstractScrollArea>

namespace rw {

/// The ruler with the playhead, and a row of keys for each track of the clip.
class TrackView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit TrackView(ClipDesk &desk);

    /// In the viewport, as are all positions here.
    double xOf(double time) const;
    /// The middle of that track's row.
    double yOf(int track) const;
    /// The middles of the ruler, and of the bar whose ends scale the selected keys.
    static constexpr int rulerY = 9, scaleBarY = 24;

    void selectAll();
    QSize sizeHint() const override { return {480, 150}; }
    QSize minimumSizeHint() const override { return {220, 80}; }

private:
    static constexpr int namesWidth = 150, rulerHeight = 30, rowHeight = 21, sideMargin = 12;

    struct Drag {
        enum Kind { Scrub, Move, Scale, Band } kind = Scrub;
        QPointF origin;
        QPointF latest;
        bool begun = false;
        /// The time that follows the pointer, and for Scale the one that stays.
        double grabbed = 0;
        double anchor = 0;
        /// As they were at the press.
        TimedKeys keys;
        Theme theme;
        int gesture = newGesture();
    };

    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

    void refresh();
    double pixelsPerMillisecond() const;
    double timeAt(double x) const;
    /// A round time that is at least that many pixels long.
    double stepOf(double pixels) const;
    /// To a round time or, if there is one near, to that of one of the keys.
    double snapped(double time, Qt::KeyboardModifiers modifiers, const TimedKeys &keys) const;
    std::optional<int> trackAt(double y) const;
    std::optional<size_t> keyAt(QPointF position) const;
    /// The time of the scale bar's end that is there, and that of its other end.
    std::optional<std::pair<double, double>> scaleEndAt(QPointF position) const;
    void pressOnKey(size_t index, Qt::KeyboardModifiers modifiers);
    void stepToKey(int direction);
    void paintRuler(QPainter &painter) const;
    void paintKeys(QPainter &painter) const;
    void paintNames(QPainter &painter) const;
    QString hint() const;

    ClipDesk &m_desk;
    std::optional<Clip> m_clip;
    TimedKeys m_keys;
    std::vector<int> m_tracks;
    /// The time that fills the width before zooming.
    double m_span = 1000;
    double m_zoom = 1;
    std::optional<Drag> m_drag;
};

} // namespace rw
