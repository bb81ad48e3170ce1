#pragma once

#include "core/review/machine_review.h"

namespace rw {

/// Rows of the pay table that no spin pays: they cannot land, or another rule always beats them. Cascades and clusters
/// are left out. Places that `known` has a fault at already are too.
Faults deadRowWarnings(const Machine &machine, const Faults &known, Job &job);
/// If the returns of two buttons are more than three percentage points apart.
std::optional<Fault> unevenButtonsWarning(const std::vector<ButtonReturn> &buttons);
/// If some button returns 100% or more to a player who clears every minefield. Throws Error as an analysis does.
std::optional<Fault> perfectPlayWarning(const Machine &machine, Job &job);
/// If a round at the dearest button can win more than the cabinet's maximum balance, with the odds of that where they
/// are quickly known. Throws Error as an analysis does.
std::optional<Fault> overflowWarning(const Machine &machine, Job &job);

} // namespace rw
