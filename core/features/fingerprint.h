#pragma once

#include "core/features/game.h"

namespace rw {

/// All the maths of a spin or a game, without names. Where no win is ever rounded, amounts are counted in their
/// greatest common divisor, so the same maths at another bet or multiplier has the same `bytes` and another `unit`.
struct Fingerprint {
    std::string bytes;
    /// Every win is a multiple of this many hundredths.
    Money unit = 1;
};

Fingerprint fingerprint(const SpinRules &spin);
/// Nothing if a bonus does not give its terms.
std::optional<Fingerprint> fingerprint(const Game &game);

} // namespace rw
