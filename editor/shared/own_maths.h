#pragma once

#include "editor/widgets/grid.h"

namespace rw {

/// The spin in scope as the machine's own maths have it. Nothing unless an edition is in use and they have that spin.
std::optional<SpinDesign> spinOfOwnMaths(const Document &document);
/// For a cell that the edition in use changes.
void markAsEditions(GridCell &cell);

} // namespace rw
