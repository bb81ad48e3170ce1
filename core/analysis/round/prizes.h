#pragma once

#include "core/features/game.h"

namespace rw {

/// What one play wins; nothing for a free spin.
std::optional<BonusWorth> prizeMoments(const FeatureRules &feature, const Job &job);

} // namespace rw
