#pragma once

#include "core/io/json_field.h"
#include "core/machine/targets.h"

namespace rw {

/// These read the form alone: the names in them may be unknown to the machine.
Targets readTargets(const Field &field);
StripConstraints readConstraints(const Field &field);

/// These leave out what is at its default.
Json targetsJson(const Targets &targets);
Json constraintsJson(const StripConstraints &constraints);

} // namespace rw
