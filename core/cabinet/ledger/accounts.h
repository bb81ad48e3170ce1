#pragma once

#include "core/cabinet/ledger/database.h"
#include "core/cabinet/teller.h"

namespace rw {

struct StoredAccount {
    /// 0 until it is stored.
    std::int64_t id = 0;
    QString key;
    QString machineName;
    /// The machine as it was last installed.
    std::int64_t snapshot = 0;
    /// Without the purse, and without the casino name on the meters.
    TillState state;
};

std::vector<StoredAccount> storedAccounts(Database &database);
std::optional<StoredAccount> storedAccount(Database &database, const QString &key);
/// Gives a new one its id.
void storeAccount(Database &database, StoredAccount &account);
void storeChosenEdition(Database &database, const StoredAccount &account);
bool isBalanced(const Meters &meters);

using RoundVisitor = std::function<void(const StoredRound &round, std::int64_t snapshot)>;
/// The rounds numbered from `first` to `last`, oldest first.
void forEachRound(Database &database, std::int64_t account, std::int64_t first, std::int64_t last,
                  const RoundVisitor &visit);
/// `snapshot` counts only for a round that is new.
void storeRound(Database &database, std::int64_t account, const StoredRound &round, std::int64_t snapshot);
/// This profile's best on that machine.
std::vector<HighScore> bestRounds(Database &database, const QString &key);
QString profileName(Database &database);

} // namespace rw
