#pragma once

#include "core/theme/layout.h"

// A theme has two layouts. The main one has the size of `stage` and the places that the parts give directly; it is the
// portrait one only if that stage is taller than wide. The second has the other orientation, and what ByOrientation
// holds for that. In all of these, `look` is a flattened theme.
namespace rw {

Orientation mainOrientation(const Theme &look);
Orientation secondOrientation(const Theme &look);
Rect stageOf(const Theme &look, Orientation orientation);
/// The layout that is asked for or, failing that, the one whose shape is nearer to the window's.
Orientation orientationFor(const Theme &look, const Viewing &viewing);

/// Where an edit of a part's `key` belongs while `layout` is on show: with that layout if the key is one of its place,
/// hides it, or already has a value there in `look`; otherwise with what both layouts share.
Properties &propertiesFor(Theme &theme, const Theme &look, const Layout &layout, const std::string &id,
                          const std::string &key);
/// What holds the part's place in that layout.
Properties &placeIn(PartLook &part, const Layout &layout);
const Properties &placeIn(const PartLook &part, const Layout &layout);

/// Gives the layout's stage another "width" or "height"; the parts that the theme places keep their distance from its
/// middle. With no size, the stage takes that of `inherited`, the flattened parent.
void resizeStage(Theme &theme, const Theme &look, const Layout &layout, const std::string &side,
                 std::optional<double> size, const Theme &inherited);
/// Scales the places and measures that the theme gives, about the middle of the layout's stage.
void scaleParts(Theme &theme, const Theme &look, const Layout &layout, double factor);
/// Gives the machine's own parts their default places in that layout, with the frame and the deck that those need.
/// A skin is given them outright, in place of those of `inherited`, its flattened parent.
void layOutAfresh(Theme &theme, const Theme &inherited, const Machine &machine, const Layout &layout);

} // namespace rw
