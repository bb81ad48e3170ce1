#pragma once

#include "core/machine/machine.h"

#include <map>

namespace rw {

/// How many there are of each note and coin, by its value. No count is 0.
using Notes = std::map<Money, std::int64_t>;

/// The coins and notes of every currency, rising: 0.01, 0.02, 0.05 and so on to 1,000.
const std::vector<Money> &denominations();
/// Those below 5 are coins.
bool isCoin(Money denomination);
Money valueOf(const Notes &notes);
Notes fewestNotes(Money amount);

/// A machine's cabinet settings with the defaults filled in, in hundredths.
struct CashRules {
    /// Purses are kept by this name, which is never translated.
    std::string currency;
    std::string label;
    Money leastNote = 0;
    Money largestNote = 0;
    Money maxBalance = 0;
    /// Of the buttons on offer.
    Money dearestStake = 0;
    bool operator==(const CashRules &) const = default;
};

/// Takes any machine, even a faulty one.
CashRules cashRules(const Machine &machine);
/// Why the machine will not take `count` of `note` on top of `balance`; empty if it will.
std::string refusalOf(const CashRules &rules, Money balance, Money note, std::int64_t count = 1);
/// The purse has too little that this machine takes to pay for its dearest spin.
bool isDry(const Notes &purse, const CashRules &rules);
/// What a free top-up gives: a mix worth about 1,000, and in any case a good many spins in notes that the machine takes.
Notes topUpNotes(const CashRules &rules);

} // namespace rw
