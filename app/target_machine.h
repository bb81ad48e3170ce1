#pragma once

#include "core/formats/package_file.h"

namespace rw {

/// The machine that --into names. It may be unfinished; throws Error if it is bundled, or if saving would lose a part.
PackageFile machineToChange(const QString &machine, const std::string &edition);

} // namespace rw
