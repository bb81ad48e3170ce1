#pragma once

#include "core/base/fault.h"
#include "core/machine/machine.h"

#include <QString>

namespace rw {

/// Reads a constraints file for that machine. Throws FaultsError with every fault and its place.
StripConstraints parseConstraints(std::string_view bytes, const Machine &machine, const std::string &fileName);
/// Throws Error.
StripConstraints loadConstraints(const QString &file, const Machine &machine);
std::string constraintsText(const StripConstraints &constraints);

} // namespace rw
