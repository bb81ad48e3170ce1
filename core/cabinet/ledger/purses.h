#pragma once

#include "core/cabinet/ledger/database.h"
#include "core/cabinet/teller.h"

namespace rw {

struct StoredPurse {
    /// Those of the machine that last used it.
    CashRules rules;
    Notes notes;
};

/// The default currency first.
std::vector<StoredPurse> storedPurses(Database &database);
std::optional<StoredPurse> storedPurse(Database &database, const std::string &currency);
/// Notes that the purse is used under these rules. A new one starts with a top-up.
void openPurse(Database &database, const CashRules &rules);
/// Changes the purse and enters that in the journal. `account` is 0 away from any machine.
void storeMovement(Database &database, std::int64_t account, const Movement &movement);

} // namespace rw
