#pragma once

#include "core/cabinet/ledger/database.h"
#include "core/cabinet/till.h"

namespace rw {

Pots storedPots(Database &database, std::int64_t account);
/// Stores the round's edition, mode, cap and pot moves, and the pots that it moved as they are in `pots`.
void storeRoundTerms(Database &database, std::int64_t account, const StoredRound &round, const Pots &pots);
/// Puts the stored moves into a round whose win still has what they paid.
void readPotMoves(const QByteArray &blob, StoredRound &round);

} // namespace rw
