#pragma once

#include "core/base/job.h"
#include "core/base/random.h"
#include "core/features/minefield/field_view.h"

#include <memory>

namespace rw {

/// How many safe cells one game opens when the MineSolver plays it. All of them means that it was cleared.
int openedBySolver(const FieldSize &size, Draws &draws);
/// Likewise when each click is on any closed cell.
int openedAtRandom(const FieldSize &size, Draws &draws);

struct FieldSample {
    std::int64_t games = 0;
    /// How many of the games opened each number of cells.
    std::vector<std::int64_t> bySolver;
    std::vector<std::int64_t> atRandom;
};

/// From a fixed seed, and kept for the life of the process. Throws Cancelled.
std::shared_ptr<const FieldSample> sampleField(const FieldSize &size, const Job &job);

} // namespace rw
