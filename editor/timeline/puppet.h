#pragma once

#include "editor/timeline/clip_desk.h"

#include <QTransform>

namespace rw {

/// Where the owner of the timeline's clips is on the stage, for its handles.
struct Puppet {
    /// At rest, and before it is turned by `rotation`.
    Rect rect;
    double rotation = 0;
    /// As shares of its size.
    Point pivot{0.5, 0.5};
    /// The stage's pixels to 1 of a keyed offset.
    Point unit{1, 1};
    /// The motion that it inherits, and that with its own.
    QTransform inherited;
    QTransform motion;

    /// Where a point that is given as shares of its size now is.
    Point at(Point share) const;
    /// The other way round.
    Point shareAt(Point point) const;
    /// Where its pivot now is, which `rotation` does not move.
    Point joint() const { return upright().at(pivot); }
    Puppet upright() const { return {rect, 0, pivot, unit, inherited, motion}; }
};

/// Nothing if the owner is not on the stage.
std::optional<Puppet> puppetOf(const ClipDesk &desk);
Puppet puppetOf(const ClipDesk &desk, const Part &part);
/// For a symbol or one of its layers: the cell nearest to the middle of the board that shows it.
std::optional<CellPlace> cellOfOwner(const ClipDesk &desk);

} // namespace rw
