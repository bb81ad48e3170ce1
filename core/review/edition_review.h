#pragma once

#include "core/review/machine_review.h"
#include "core/theme/package.h"

namespace rw {

/// Adds the errors and warnings of each edition that is not in use, but for those that `faults` has already, which are
/// of the maths in use. Throws Cancelled.
void addFaultsOfEditions(const Package &package, Faults &faults, Job &job,
                         UnknownReturns unknown = UnknownReturns::LeftOut);

} // namespace rw
