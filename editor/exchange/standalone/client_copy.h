#pragma once

#include "core/theme/package.h"

namespace rw {

/// What it takes to play the edition in use in that theme, with the licence and credit files. It has no other theme or
/// edition, and no scenarios, targets, constraints, comments or pairings. An empty `themeId` is the machine's own.
Package clientCopy(const Package &package, const std::string &themeId);

} // namespace rw
