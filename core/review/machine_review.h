#pragma once

#include "core/analysis/button_returns.h"

namespace rw {

struct Review {
    /// Endless features and faulty scripts as errors, then design warnings.
    Faults faults;
    /// Line count by line count, bet by bet.
    std::vector<ButtonReturn> buttons;
    /// Mode by mode, at the default bet and lines.
    std::vector<ButtonReturn> modes;
};

/// What becomes of a return that is neither quickly exact nor cached.
enum class UnknownReturns { LeftOut, Sampled };

/// All that can be said quickly of a machine that is free of errors. Sampling adds a few seconds at most.
/// Throws Cancelled.
Review reviewMachine(const Machine &machine, Job &job, UnknownReturns unknown = UnknownReturns::LeftOut);

} // namespace rw
