#pragma once

#include "core/features/pick.h"
#include "core/features/wheel.h"
#include "core/rules/spin_rules.h"

namespace rw {

struct FeatureRules {
    std::string name;
    /// In the order of Feature::kind; SpinRules is a free spin.
    std::variant<SpinRules, WheelRules, PickRules> kind;
};

/// A valid machine at one wager: all that play, analysis and simulation need.
struct Game {
    Wager wager;
    Money stake = 0;
    SpinRules base;
    /// In the order of the machine's features.
    std::vector<FeatureRules> features;

    /// The rules of free-spin feature `feature`, or of the paid spin for -1.
    const SpinRules &spinOf(int feature) const
    {
        return feature < 0 ? base : std::get<SpinRules>(features[size_t(feature)].kind);
    }
};

/// `machine` must be free of errors. Throws Error if it cannot take the wager.
Game compileGame(const Machine &machine, const Wager &wager);

} // namespace rw
