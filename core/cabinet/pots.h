#pragma once

#include "core/base/rational.h"
#include "core/machine/machine.h"

#include <map>

namespace rw {

/// Each jackpot has a pot for each wager.
struct PotKey {
    std::string jackpot;
    Wager wager;
    auto operator<=>(const PotKey &) const = default;
};

/// In exact hundredths. A win takes the whole ones, and leaves the fraction.
using Pots = std::map<PotKey, Rational>;

/// What one round did to the pots of its wager.
struct PotMoves {
    /// By jackpot, in exact hundredths.
    std::map<std::string, Rational> putIn;
    /// For each of RoundProgress::potsWon.
    std::vector<Money> paid;

    Money paidInAll() const;
    bool operator==(const PotMoves &) const = default;
};

/// By jackpot: its share of that price, where it has one.
std::map<std::string, Rational> potShares(const Machine &machine, Money price);
/// What a win would take now.
Money potOf(const Pots &pots, const PotKey &key);
Money emptyPot(Pots &pots, const PotKey &key);

} // namespace rw
