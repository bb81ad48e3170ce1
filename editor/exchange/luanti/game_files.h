#pragma once

#include "core/interchange/luanti/luanti_folders.h"

namespace rw {

/// A small Luanti game with that title, but for the engine and the machine, which go under mods/.
LuantiFiles luantiGameFiles(const std::string &title);

} // namespace rw
