#include "core/theme/snapping.h"

namespace rw {

Snapper::Snap Snapper::snap(const std::vector<double> &positions, bool horizontally) const
{
    Snap best;
    for (const Rect &target : targets) {
        for (const double share : {0.0, 0.5, 1.0}) {
            const double line = horizontally ? target.x + share * target.width : target.y + share * target.height;
            for (const double position : positions) {
                if (std::abs(line - position) < (best.guide ? std::abs(best.shift) : reach))
                    best = {line - position, line};
            }
        }
    }
    if (!best.guide && grid > 0)
        best.shift = std::round(positions.front() / grid) * grid - positions.front();
    return best;
}

Rect resized(const Rect &box, Point handle, Point point, bool keepAspect)
{
    constexpr double smallest = 4;
    double width =
        handle.x == 0 ? box.width : std::max(smallest, handle.x > 0 ? point.x - box.x : box.right() - point.x);
    double height =
        handle.y == 0 ? box.height : std::max(smallest, handle.y > 0 ? point.y - box.y : box.bottom() - point.y);
    if (keepAspect) {
        const double scale = std::max(handle.x == 0 ? 0 : width / box.width, handle.y == 0 ? 0 : height / box.height);
        width = box.width * scale;
        height = box.height * scale;
    }
    return {box.x + (box.width - width) * (1 - handle.x) / 2, box.y + (box.height - height) * (1 - handle.y) / 2, width,
            height};
}

} // namespace rw
