#pragma once

#include "core/interchange/minislots/bonus_probe.h"

namespace rw::minislots {

/// A scripted round that pays the table, for what rules and one wheel cannot say. A bet between two of `offered`
/// pays as the lower. Throws Error if the table is too large for a script.
Bonus scriptedBonus(const BonusTable &table, const std::set<Decimal> &offered);

} // namespace rw::minislots
