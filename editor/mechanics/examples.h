#pragma once

#include "editor/bench/round_search.h"

namespace rw {

/// The cards of the gallery.
enum class Example {
    StickyWilds,
    WalkingWilds,
    ThrownWilds,
    Mystery,
    Heights,
    Bombs,
    GrowingMultiplier,
    Book,
    Collector,
    Buy,
    Ante,
    Jackpot
};

/// A machine with an example added to it.
struct AddedExample {
    Machine machine;
    /// The spin that has it, and the steps to its form from there.
    SpinId spin;
    std::vector<std::string> steps;
    /// Whether a step of a round shows it at work, and the mode that such a round is played in.
    EventTest shows;
    std::string mode;
};

/// Why the machine cannot take the example; empty if it can.
std::string refusalOf(const Machine &machine, Example example);
/// Where the paid spin cannot have it, it comes with free spins that do. Throws Cancelled, or Error with the reason.
AddedExample withExample(const Machine &machine, Example example, const Job &job);

} // namespace rw
