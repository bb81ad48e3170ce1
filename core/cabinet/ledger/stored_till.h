#pragma once

#include "core/cabinet/ledger/accounts.h"
#include "core/cabinet/ledger/ledger.h"
#include "core/cabinet/ledger/snapshots.h"

namespace rw {

/// The till that a profile keeps.
class StoredTill final : public Teller
{
public:
    StoredTill(std::shared_ptr<Ledger> ledger, QString key, Money otherStake);

    /// Succeeds too where nothing can be written: the first change that can be stored then completes it.
    std::optional<Voucher> install(std::shared_ptr<const Package> package, const std::string &themeId) override;
    void reload() override;
    std::vector<StoredRound> recentRounds() const override;
    std::shared_ptr<const Package> packageOf(const StoredRound &round) const override;
    std::vector<HighScore> highScores() const override;

private:
    void transact(const Edit &edit) override;
    StoredAccount load(Database &database) const;
    /// `claims` makes this till's machine the account's own, in place of what another window has installed.
    void store(const Edit &edit, bool claims);

    std::shared_ptr<Ledger> m_ledger;
    QString m_key;
    Money m_otherStake;
    Snapshot m_snapshot;
    /// The last that packageOf() loaded: neighbouring rounds mostly share it.
    mutable std::pair<std::int64_t, std::shared_ptr<const Package>> m_recalled;
};

} // namespace rw
