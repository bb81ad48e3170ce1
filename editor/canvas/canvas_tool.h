#pragma once

#include <QPointF>

class QPainter;

namespace rw {

/// Takes over some of the canvas's gestures. Positions are in the canvas widget.
class CanvasTool
{
public:
    virtual ~CanvasTool() = default;

    /// Whether the canvas's own handles make way for the tool's.
    virtual bool hasHandles() const = 0;
    virtual void paint(QPainter &painter) const = 0;
    /// Nothing where the tool has no handle.
    virtual std::optional<Qt::CursorShape> cursorAt(QPointF position) const = 0;
    /// Whether it takes a drag from there, before the press has selected anything.
    virtual bool grabHandle(QPointF position) = 0;
    /// Whether it takes a drag that would move the selection.
    virtual bool grabSelection(QPointF position) = 0;
    /// Its edits are all of that gesture.
    virtual void drag(QPointF position, Qt::KeyboardModifiers modifiers, int gesture) = 0;
    /// Unless it is `completed`, the press was only a click, or the drag was abandoned.
    virtual void release(bool completed) = 0;
};

} // namespace rw
