#pragma once

#include "core/theme/geometry.h"

#include <optional>
#include <vector>

namespace rw {

/// Pulls edges and centres onto those of other boxes or, failing that, onto a grid.
struct Snapper {
    std::vector<Rect> targets;
    /// How near an edge must come to be pulled.
    double reach = 0;
    /// The grid's spacing; 0 for none.
    double grid = 0;

    struct Snap {
        double shift = 0;
        /// Where to draw a guide, if it met another box.
        std::optional<double> guide;
    };

    /// The smallest shift that puts one of the `positions` on a target's side or centre. The first one meets the grid.
    Snap snap(const std::vector<double> &positions, bool horizontally) const;
};

/// `box` with the sides named by `handle` (-1, 0 or 1 on each axis) dragged to `point`.
/// With `keepAspect` it grows about the opposite side, or the middle.
Rect resized(const Rect &box, Point handle, Point point, bool keepAspect);

} // namespace rw
