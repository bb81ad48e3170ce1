#pragma once

#include "core/analysis/spin/spin_figures.h"
#include "core/base/fault.h"
#include "core/base/job.h"
#include "core/features/game.h"

namespace rw {

/// Features that start features are a branching process. Entry [f][g] of its matrix is the mean number of times that
/// one play of f starts g.
using Matrix = std::vector<std::vector<Rational>>;

/// The rounds of which that is the whole story.
constexpr Mechanics branchingMechanics = independentPlays;

/// One row of that matrix.
std::vector<Rational> meanStarts(const SpinSums &sums, size_t features);

/// Entry [f][g] says whether a play of f can lead, in one step or more, to a play of g.
std::vector<std::vector<bool>> leadsTo(const Matrix &starts);

/// An error for each feature without a finite mean length. The test is exact, so a mean of exactly 1 is caught.
Faults endlessFaults(const Game &game, const Matrix &starts);
/// Throws Error with the reasons, if there are any.
void refuse(const Faults &endless);

/// Entry [f][g] is the mean number of plays of g that come of one play of f, that one included.
/// Throws Error if some have no end.
Matrix meanPlays(const Game &game, const Matrix &starts, const Job &job);

} // namespace rw
