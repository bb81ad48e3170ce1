#pragma once

#include "core/analysis/tail/generating.h"
#include "core/analysis/work/budget.h"

namespace rw {

/// What some wins W have below a mark m, as sums over their chances.
struct MarkSums {
    /// Of W ≥ m.
    double chance = 0;
    /// Of the lesser of W and m, and of its square.
    double win = 0;
    double square = 0;
};

struct ViewSums {
    /// The chance of the view's rounds in all.
    double mass = 0;
    std::vector<MarkSums> marks;
};

struct InversionRequest {
    /// Rising, and above 0.
    std::vector<Money> marks;
    /// The lattice. A win between two of its points is shared between them, so that its mean is kept.
    Money step = 1;
    /// How many of the function's first views are wanted.
    size_t views = 1;
    bool wantsSquares = false;
    int threads = 1;
};

/// The step that holds all the function's wins.
Money exactStep(const Generating &function);

/// Gets the odds back from a generating function, to about 10^-13 of each view's mass, in little memory whatever the
/// size of the lattice. Throws OutOfReach before it starts if it would pass the budget.
std::vector<ViewSums> invert(const Generating &function, const InversionRequest &request, Budget &budget);

} // namespace rw
