#pragma once

#include "core/machine/machine.h"

#include <QString>

namespace rw {

/// SHA-256, in hexadecimal, of every maths key. The name, the version, the targets, the cabinet, themes and the file's
/// layout are left out.
QString mathsChecksum(const Machine &machine);

} // namespace rw
