#pragma once

#include "core/machine/machine.h"

namespace rw {

Mechanics mechanicsOf(const SpinDesign &spin);
/// Of every spin and feature, whether or not anything starts it.
Mechanics mechanicsOf(const Machine &machine);

} // namespace rw
