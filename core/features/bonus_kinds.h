#pragma once

#include "core/machine/bonus_design.h"

#include <functional>

namespace rw {

template <typename... Kinds>
struct KindList {
};

/// Every kind of feature but free spins. Naming a kind here is its one registration. Its own files then define
/// bonusKind<Kind>(), bonusFormat<Kind>(), bonusPresenter<Kind>() and bonusEditor<Kind>(), and the linker says which is
/// missing.
using BonusKinds = KindList<struct Wheel, struct Pick, struct HoldAndSpin, struct Minefield, struct Scripted,
                            struct FeatureChoice, struct Jackpot>;

struct BonusKind {
    /// Translated.
    std::string label;
    /// A design without errors, unless it must name other features. Its keyword is the kind's.
    Bonus sample;
    /// The width ÷ height that its screen wants. The default layout widens it to that, as far as the stage allows.
    std::function<double(const Bonus &)> screenAspect = [](const Bonus &) { return 0.0; };
};

template <typename Kind>
BonusKind bonusKind();

/// In the order of BonusKinds, as are the lists of formats, presenters and editors.
std::vector<BonusKind> bonusKinds();
/// The kind's place in those lists; -1 for a keyword that is not a bonus's.
int bonusKindOf(const std::string &keyword);

} // namespace rw
