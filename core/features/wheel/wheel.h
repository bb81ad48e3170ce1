#pragma once

#include "core/base/random.h"
#include "core/machine/machine.h"

namespace rw {

/// A wheel at one wager.
struct WheelRules {
    std::vector<Money> prizes;
    std::vector<std::uint64_t> weights;
};

struct WheelSpun {
    int feature = 0;
    int wedge = 0;
    Money win = 0;
};

WheelRules compileWheel(const Machine &machine, const Wheel &wheel, const Wager &wager);
WheelSpun spinWheel(int feature, const WheelRules &wheel, Draws &draws);

} // namespace rw
