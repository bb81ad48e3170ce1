#pragma once

#include "core/base/fault.h"
#include "core/machine/machine.h"

namespace rw {

/// Every error that keeps the machine from being compiled, each with its path in machine.json.
Faults validate(const Machine &machine);

/// What is allowed but probably not meant. `machine` must be free of errors.
Faults designWarnings(const Machine &machine);

/// The path of a key of the paid spin (-1) or of a free spin: in the feature if it gives the key itself.
std::string spinKeyPath(const Machine &machine, int feature, SpinKey key);

} // namespace rw
