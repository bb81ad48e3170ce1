#pragma once

#include "core/machine/machine.h"

namespace rw {

// The spins and parts of a machine in translated words, for the PAR sheet and the editor. Each function takes its
// value apart, so that a new member does not compile until it has been put into words.

/// Such as "Free spin “free”, variant “Storm”".
std::string spinTitle(const Machine &machine, const SpinId &id);
/// Its name, or else its number from 1.
std::string variantTitle(const std::string &name, int index);
std::string modeTitle(const BetMode &mode);
std::string spinKeyTitle(SpinKey key);
/// What pays multiply: as one word, and for a sentence.
std::string perTitle(Per per);
std::string unitWords(Per per);
/// Such as "1; 2; 2.5".
std::string decimalsWords(const std::vector<Decimal> &numbers);

std::string partWords(const std::vector<WeightedNumbers> &heights);
std::string partWords(const Modifier &modifier);
std::string partWords(const Sticky &sticky);
std::string partWords(const Boost &boost);
std::string partWords(const RoundMeter &meter);
std::string partWords(const Symbol &symbol);
std::string partWords(const Matching &matching);
/// All of the rule but the symbols that it names.
std::string partWords(const Rule &rule);

} // namespace rw
