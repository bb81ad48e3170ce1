#pragma once

#include "core/base/fault.h"
#include "core/base/job.h"
#include "core/machine/machine.h"

namespace rw {

/// The return at one line and bet button.
struct ButtonReturn {
    Wager wager;
    /// Absent where it is not known without long work.
    std::optional<double> rtp;
    bool exact = true;
};

struct Review {
    /// Endless features and faulty scripts as errors, then design warnings.
    Faults faults;
    /// Line count by line count, bet by bet.
    std::vector<ButtonReturn> buttons;
};

/// What becomes of a return that is neither quickly exact nor cached.
enum class UnknownReturns { LeftOut, Sampled };

/// All that can be said quickly of a machine that is free of errors. Sampling adds a few seconds at most.
/// Throws Cancelled.
Review reviewMachine(const Machine &machine, Job &job, UnknownReturns unknown = UnknownReturns::LeftOut);

/// The warning for the buttons that return 100% or more, if there are any.
std::optional<Fault> generosityWarning(const std::vector<ButtonReturn> &buttons);

} // namespace rw
