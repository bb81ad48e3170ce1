#pragma once

#include "core/base/fault.h"
#include "core/base/job.h"
#include "core/machine/machine.h"

namespace rw {

// All of these are warnings, since targets and constraints bear on no pay. `machine` must be free of errors.

/// Targets and constraints that cannot be used, and strips that break the constraints.
Faults constraintWarnings(const Machine &machine);
/// The targets that the machine is off, as far as an analysis of about `seconds` can show. Throws Cancelled.
Faults missedTargetWarnings(const Machine &machine, double seconds, Job &job);

} // namespace rw
