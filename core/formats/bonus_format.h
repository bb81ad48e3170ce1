#pragma once

#include "core/features/bonus_kinds.h"
#include "core/io/json_field.h"
#include "core/machine/machine.h"

#include <functional>

namespace rw {

/// How one of the BonusKinds is read and written.
struct BonusFormat {
    /// Reads a feature's object, and allows the key "kind" in it.
    std::function<Bonus(const Field &)> read;
    /// Adds every key but "kind".
    std::function<void(const Bonus &, Json &object)> write;
};

/// Each kind defines its own.
template <typename Kind>
BonusFormat bonusFormat();

/// In the order of BonusKinds.
std::vector<BonusFormat> bonusFormats();

} // namespace rw
