#pragma once

#include "core/features/bonus_kinds.h"
#include "core/io/json_field.h"
#include "core/machine/machine.h"

#include <functional>

namespace rw {

/// How one of the BonusKinds is read and written.
struct BonusFormat {
    /// Reads a feature's object, which has the featureKeys().
    std::function<Bonus(const Field &)> read;
    /// Adds the kind's own keys.
    std::function<void(const Bonus &, Json &object)> write;
};

/// Each kind defines its own.
template <typename Kind>
BonusFormat bonusFormat();

/// In the order of BonusKinds.
std::vector<BonusFormat> bonusFormats();

/// These, and the keys that any feature may have.
std::vector<std::string> featureKeys(std::vector<std::string> own);

} // namespace rw
