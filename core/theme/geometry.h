#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rw {

struct Point {
    double x = 0;
    double y = 0;

    /// Turned clockwise about `centre`, as on screen.
    Point turned(Point centre, double degrees) const
    {
        if (degrees == 0)
            return *this;
        const double angle = degrees * std::numbers::pi / 180, dx = x - centre.x, dy = y - centre.y;
        return {centre.x + dx * std::cos(angle) - dy * std::sin(angle),
                centre.y + dx * std::sin(angle) + dy * std::cos(angle)};
    }
};

/// In the stage's pixels.
struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    double right() const { return x + width; }
    double bottom() const { return y + height; }
    Point centre() const { return {x + width / 2, y + height / 2}; }
    Rect centredOn(Point point) const { return {point.x - width / 2, point.y - height / 2, width, height}; }
    Rect moved(double dx, double dy) const { return {x + dx, y + dy, width, height}; }
    Rect grown(double margin) const { return {x - margin, y - margin, width + 2 * margin, height + 2 * margin}; }
    /// The piece given by fractions of this one's width and height.
    Rect share(double left, double top, double across, double down) const
    {
        return {x + left * width, y + top * height, across * width, down * height};
    }
    /// Column `index` of `count`, with `gap` between them.
    Rect column(int index, int count, double gap) const
    {
        const double each = std::max(1.0, (width - gap * (count - 1)) / count);
        return {x + index * (each + gap), y, each, height};
    }
    /// Moved and stretched as the box `from` is when it becomes `to`.
    Rect mapped(const Rect &from, const Rect &to) const
    {
        const double across = to.width / from.width, down = to.height / from.height;
        return {to.x + (x - from.x) * across, to.y + (y - from.y) * down, width * across, height * down};
    }
    /// The largest of its own proportions in the middle of `room`.
    Rect fittedInto(const Rect &room) const
    {
        const double scale = std::min(room.width / width, room.height / height);
        return Rect{0, 0, width * scale, height * scale}.centredOn(room.centre());
    }
    Rect united(const Rect &other) const
    {
        const double left = std::min(x, other.x), top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left, std::max(bottom(), other.bottom()) - top};
    }
    bool contains(Point point) const
    {
        return point.x >= x && point.x <= right() && point.y >= y && point.y <= bottom();
    }
    bool operator==(const Rect &) const = default;
};

} // namespace rw
