#pragma once

#include "core/interchange/luanti/luanti_verdict.h"
#include "core/theme/package.h"

#include <QString>

namespace rw {

struct LuantiExport {
    /// The mod's folder, or the game's.
    QString folder;
    /// Empty for the theme that the machine opens with.
    std::string themeId;
    /// With the folder of the user's Minislots engine, a whole game is written; without, only the mod.
    std::optional<QString> engine;
};

/// Writes `fit`, which was made from the package's machine, whether or not it is faithful. It needs a
/// QGuiApplication, but may run on any thread. Throws Error or Cancelled, and has then changed nothing.
void exportToLuanti(const Package &package, const LuantiFit &fit, const LuantiExport &request, Job &job);

} // namespace rw
