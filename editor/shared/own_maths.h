#pragma once

#include "editor/document/document.h"

namespace rw {

/// The spin in scope as the machine's own maths have it. Nothing unless an edition is in use and they have that spin.
std::optional<SpinDesign> spinOfOwnMaths(const Document &document);

} // namespace rw
