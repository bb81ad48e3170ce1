#pragma once

#include "core/io/json_field.h"
#include "core/machine/machine.h"

#include <functional>

namespace rw {

/// How one of the BonusKinds is named, read and written.
struct BonusFormat {
    /// Translated.
    std::string label;
    /// A design without errors; its keyword is the kind's.
    Bonus sample;
    /// Reads a feature's object, and allows the key "kind" in it.
    std::function<Bonus(const Field &)> read;
    /// Adds every key but "kind".
    std::function<void(const Bonus &, Json &object)> write;
    /// The width ÷ height that its screen wants. The default layout widens it to that, as far as the stage allows.
    std::function<double(const Bonus &)> screenAspect = [](const Bonus &) { return 0.0; };
};

/// Each kind defines its own.
template <typename Kind>
BonusFormat bonusFormat();

/// In the order of BonusKinds, as are the lists of presenters and editors.
std::vector<BonusFormat> bonusFormats();
/// The kind's place in those lists; -1 for a keyword that is not a bonus's.
int bonusKindOf(const std::string &keyword);

} // namespace rw
