#pragma once

#include "core/analysis/spin/cascade_tables.h"
#include "core/analysis/spin/spin_figures.h"

namespace rw {

/// The figures that a walk of the cycle gives, many times sooner. It follows all the stops of a reel together, and
/// parts them only when a line that is still alive, or a scatter rule that is still in reach, tells them apart. Throws
/// Error if the spin can pay over the limit.
SpinFigures walkInGroups(const CascadeTables &tables, int threads, Budget &budget);

/// Its modelled time, from a fixed sample of the cycle. Throws OutOfReach once that is plainly more than `mostNanos`.
double groupedWalkNanos(const CascadeTables &tables, double mostNanos, Job &job);

} // namespace rw
