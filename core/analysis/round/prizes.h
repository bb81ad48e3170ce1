#pragma once

#include "core/features/game.h"

namespace rw {

/// What one play of a wheel or a pick round wins, in hundredths.
struct PrizeMoments {
    Rational mean;
    Rational variance;
};

/// Nothing for a free spin.
std::optional<PrizeMoments> prizeMoments(const FeatureRules &feature);

} // namespace rw
