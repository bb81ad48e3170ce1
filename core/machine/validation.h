#pragma once

#include "core/base/fault.h"
#include "core/machine/machine.h"

namespace rw {

/// Every error that keeps the machine from being compiled, each with its path in machine.json.
Faults validate(const Machine &machine);

/// What is allowed but probably not meant. `machine` must be free of errors.
Faults designWarnings(const Machine &machine);

/// The place of the spin's own keys in the file; empty for the paid spin.
std::string spinPath(const Machine &machine, const SpinId &id);
/// The path of one of a spin's keys, in the spin that gives it.
std::string spinKeyPath(const Machine &machine, const SpinId &id, SpinKey key);

} // namespace rw
