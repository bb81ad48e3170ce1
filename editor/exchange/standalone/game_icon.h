#pragma once

#include "core/theme/package.h"

namespace rw {

/// The machine's wild, or else its first symbol, on a piece of reel in the theme that it opens with.
std::string gameIconPng(const Package &package);

} // namespace rw
