#pragma once

#include "core/machine/spin_design.h"

namespace rw {

// What the edits of a machine do to one spin's heights, modifiers, sticky cells, boosts and meter.

void renameSymbolInParts(SpinDesign &spin, const std::string &from, const std::string &to);
/// Each of these two gives how many parts were left with nothing, and were dropped.
size_t forgetSymbolInParts(SpinDesign &spin, const std::string &id);
size_t reshapeParts(SpinDesign &spin, const std::vector<int> &rows);

/// Takes the reels beyond the first `count` out of a list. False if that empties it, which would mean all of them.
bool keepReels(std::vector<int> &reels, size_t count);

} // namespace rw
