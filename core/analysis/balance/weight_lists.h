#pragma once

#include "core/machine/machine.h"

namespace rw {

/// The weights of one draw besides the strips: a spin's variants, a modifier, a wheel, or the coins of a hold and spin.
struct WeightList {
    Tunable kind = Tunable::Variants;
    /// For variants and modifiers.
    SpinId spin;
    /// Of the modifier in its spin, or of the feature.
    int index = 0;

    std::vector<std::int64_t> in(const Machine &machine) const;
    void storeIn(Machine &machine, const std::vector<std::int64_t> &weights) const;
    /// Its place in machine.json.
    std::string path(const Machine &machine) const;
    /// What each weight is of.
    std::vector<std::string> labels(const Machine &machine) const;
};

/// Those with a choice in them.
std::vector<WeightList> weightLists(const Machine &machine);
/// The kinds of those, and the costs if the machine has modes.
std::set<Tunable> tunablesOf(const Machine &machine);

} // namespace rw
