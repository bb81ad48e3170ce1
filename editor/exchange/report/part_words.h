#pragma once

#include "core/machine/machine.h"

namespace rw {

// The spins and parts of a machine in translated words, for the PAR sheet and the editor.

/// Such as "Free spin “free”, variant “Storm”".
std::string spinTitle(const Machine &machine, const SpinId &id);
/// Its name, or else its number from 1.
std::string variantTitle(const std::string &name, int index);
std::string modeTitle(const BetMode &mode);
std::string spinKeyTitle(SpinKey key);

std::string partWords(const std::vector<WeightedNumbers> &heights);
std::string partWords(const Modifier &modifier);
std::string partWords(const Sticky &sticky);
std::string partWords(const Boost &boost);
std::string partWords(const RoundMeter &meter);
/// What the rule does that its pays do not tell; empty if there is nothing.
std::string partWords(const Rule &rule);
/// Likewise for a feature.
std::string partWords(const Feature &feature);

} // namespace rw
