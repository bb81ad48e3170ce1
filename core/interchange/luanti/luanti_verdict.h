#pragma once

#include "core/analysis/button_returns.h"
#include "core/interchange/luanti/luanti_fit.h"

namespace rw {

/// What becomes of a design in the Minislots engine.
struct LuantiVerdict : LuantiFit {
    /// The engine's return at each of its buttons, line count by line count; each is known and exact.
    std::vector<ButtonReturn> returns;
    /// The one of them with the most lines and the least bet.
    ButtonReturn headline;
    /// The design's return at its own default wager, where that is quick to find.
    std::optional<double> designRtp;
    /// What a designer should know, though it changes no pay.
    std::vector<std::string> notes;

    bool isFaithful() const { return differences.empty(); }
};

/// The first button at which the design does not return what the engine does. It must offer each of them.
std::optional<Fault> returnDifference(const Machine &design, const std::vector<ButtonReturn> &there, Job &job);
/// Faithful only if no rule differs and the two returns are equal at every button.
/// `design` must be free of errors. Throws Cancelled, or Error if a spin pays over the limit.
LuantiVerdict judgeForMinislots(const Machine &design, Job &job);
/// The engine's return in a sentence or two.
std::string describeReturns(const LuantiVerdict &verdict);
/// The warnings for a machine whose `cabinet.target` is "minislots"; none for any other. Throws Cancelled.
Faults targetWarnings(const Machine &design, Job &job);

/// The cabinet's limits in whole Minegeld.
struct LuantiCash {
    std::int64_t leastNote = 1;
    std::int64_t largestNote = 1;
    std::int64_t maxBalance = 1;
};
LuantiCash luantiCash(const Machine &design);

} // namespace rw
