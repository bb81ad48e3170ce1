#pragma once

#include "editor/canvas/canvas_tool.h"
#include "editor/timeline/puppet.h"

namespace rw {

/// The timeline's gestures on the canvas: recording poses, placing pivots and a symbol's layers, and choosing parents.
class PoseTool : public QObject, public CanvasTool
{
    Q_OBJECT

public:
    explicit PoseTool(ClipDesk &desk);

    bool hasHandles() const override { return m_desk.isRecording() || m_desk.editsJoints(); }
    void paint(QPainter &painter) const override;
    std::optional<Qt::CursorShape> cursorAt(QPointF position) const override;
    bool grabHandle(QPointF position) override;
    bool grabSelection(QPointF position) override;
    void drag(QPointF position, Qt::KeyboardModifiers modifiers, int gesture) override;
    void release(bool completed) override;

    enum class Grip { Body, Turn, Scale, Pivot, Link };
    struct Handle {
        Grip grip = Grip::Body;
        QPointF position;
        /// For Scale: where it is, as shares of the puppet's size.
        Point share;
    };
    /// Those that are on show.
    std::vector<Handle> handles() const;

private:
    /// With all that it changes as it was at the press.
    struct Hold {
        Handle handle;
        QPointF origin;
        QPointF latest;
        Puppet puppet;
        Clip clip;
        Properties properties;
        double turned = 0;
    };

    std::optional<Handle> handleAt(QPointF position) const;
    bool begin(const Handle &handle, QPointF position);
    /// In the units of a keyed offset.
    Point offset(Qt::KeyboardModifiers modifiers) const;
    double valueBefore(Channel channel) const { return shownValue(m_hold->clip, channel, m_desk.time()); }
    std::map<Channel, double> posed(Qt::KeyboardModifiers modifiers) const;
    const Part *linkTarget() const;
    void paintJoints(QPainter &painter) const;

    ClipDesk &m_desk;
    Canvas &m_canvas;
    std::optional<Hold> m_hold;
};

} // namespace rw
