#pragma once

#include "core/analysis/compiled/strand_stepper.h"
#include "core/analysis/spin/chance_table.h"

namespace rw {

/// What a sweep reads.
struct SweepTables {
    std::vector<ReelColumns> columns;
    ScatterTable scatters;
    StrandGraph graph;
};

/// All that can be true between two reels. State 0 is the one with no strands.
struct Frontier {
    StrandSets states;
    /// State s has the wins from `firstWin[s]` up to `firstWin[s + 1]`.
    std::vector<size_t> firstWin{0};
    std::vector<PartialWin> wins;

    std::span<const PartialWin> winsOf(size_t state) const
    {
        return {wins.data() + firstWin[state], firstWin[state + 1] - firstWin[state]};
    }
    size_t bytes() const
    {
        return states.bytes() + firstWin.size() * sizeof(size_t) + wins.size() * sizeof(PartialWin);
    }
};

/// What is true after the last reel. The tables' scatter results are not read.
std::vector<PartialWin> sweepTables(const SweepTables &tables, Budget &budget);

/// The modelled time of one move, which is all the columns that do the same to a state, and of each win that it
/// carries.
constexpr double nanosPerMove = 60;
constexpr double nanosPerWin = 6;

struct Forecast {
    double nanos = 0;
    double bytes = 0;
};

/// Roughly what sweeping from `frontier` across reel `firstReel` and the rest will cost, from a fixed sample of its
/// states and wins.
Forecast forecastSweep(const SweepTables &tables, const Frontier &frontier, size_t firstReel, Job &job);

} // namespace rw
