#pragma once

#include "core/base/job.h"
#include "core/base/rational.h"

#include <vector>

namespace rw {

/// How a hold and spin round ends. Each figure is to be divided by `scale`.
struct HoldEnding {
    /// The chance that no cell is left empty.
    Rational full;
    /// The mean number that are, and the mean of its square.
    Rational empty;
    Rational emptySquared;
    BigInt scale = 1;
    /// It was worked out in floating point.
    bool rounded = false;
};

struct HoldOdds {
    int cells = 0;
    /// That an empty cell lands a symbol in one respin.
    Rational chance;
    int respins = 0;
    /// Fractions that would be longer than this give way to floating point.
    int mostBits = 0;

    /// For a round that begins with `empty` cells, fewer than `cells`. Throws Cancelled.
    HoldEnding endingFrom(int empty, const Job &job) const;
    /// Likewise, by a number of cells: the chance that it ends with so many empty.
    std::vector<double> emptyAtTheEnd(int empty) const;
    bool operator==(const HoldOdds &) const = default;
};

} // namespace rw
