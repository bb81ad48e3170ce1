#pragma once

#include "core/base/fault.h"
#include "core/theme/theme.h"

namespace rw {

constexpr int themeFormatVersion = 2;

/// Reads a theme.json into `theme`, whose id and files stay. What is faulty is left out and gets a fault.
void readTheme(std::string_view bytes, Theme &theme, Faults &faults);
/// The theme.json to save; only what was edited differs from the one that it was read from.
std::string themeText(const Theme &theme);

} // namespace rw
