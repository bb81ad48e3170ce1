#pragma once

#include "core/interchange/luanti/luanti_fit.h"
#include "core/interchange/luanti/luanti_geometry.h"
#include "core/theme/theme.h"

namespace rw {

/// "minislots_" and the machine's Luanti name. It also begins the name of each texture.
std::string luantiModName(const Machine &design);
/// The mod's init.lua. `theme` must be flattened.
std::string luantiModScript(const Machine &design, const Theme &theme, const LuantiFit &fit,
                            const LuantiGeometry &geometry);
std::string luantiModConf(const Machine &design);

} // namespace rw
