#pragma once

#include "core/machine/denominations.h"
#include "core/machine/machine.h"

namespace rw {

constexpr const char *usualCurrency = "Credits";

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

/// Takes any machine, even a faulty one. `otherStake` counts as on offer, beside the buttons.
CashRules cashRules(const Machine &machine, Money otherStake = 0);
/// The machine's own, or the default.
std::string casinoName(const Machine &machine);
/// For messages: "1,250 CR", "0.50 CR". The amount is not negative.
std::string amountText(Money amount, const std::string &label);
/// Puts the notes in, or with a `sign` of -1 takes them out.
void addNotes(Notes &purse, const Notes &notes, int sign = 1);
/// Those that the machine would take if it were empty.
Notes takenNotes(const Notes &purse, const CashRules &rules);
/// The most that can be fed into the empty machine.
Money fullestBalance(const CashRules &rules);
/// Why the machine will not take `count` of `note` on top of `balance`; empty if it will.
std::string refusalOf(const CashRules &rules, Money balance, Money note, std::int64_t count = 1);
/// The purse has too little that this machine takes to pay for its dearest spin.
bool isDry(const Notes &purse, const CashRules &rules);
/// What a free top-up gives: a mix worth about 1,000, and in any case a good many spins in notes that the machine
/// takes.
Notes topUpNotes(const CashRules &rules);

} // namespace rw
