#pragma once

#include "core/base/money.h"

#include <map>
#include <vector>

namespace rw {

/// How many there are of each note and coin, by its value. No count is 0.
using Notes = std::map<Money, std::int64_t>;

/// The coins and notes of every currency, rising: 0.01, 0.02, 0.05 and so on to 1,000.
const std::vector<Money> &denominations();
/// Those below 5 are coins.
bool isCoin(Money denomination);
/// Throws Error where the sum would overflow.
Money valueOf(const Notes &notes);
Notes fewestNotes(Money amount);
/// The part of `notes` that is worth the most without passing `room`.
Notes fullestHandful(const Notes &notes, Money room);
/// The same, from an endless supply of the denominations from `least` to `largest`.
Notes fullestHandful(Money least, Money largest, Money room);

} // namespace rw
