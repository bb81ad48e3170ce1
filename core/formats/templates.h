#pragma once

#include "core/theme/package.h"

#include <QString>

namespace rw {

/// The plain starting points, then the bundled machines.
QStringList templateIds();
/// Throws Error if there is no such template.
Package loadTemplate(const QString &id);

} // namespace rw
