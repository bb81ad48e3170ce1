#include "core/cabinet/ledger/stored_till.h"

#include "core/cabinet/ledger/pot_books.h"
#include "core/cabinet/ledger/profile.h"
#include "core/cabinet/ledger/purses.h"

#include <QFileInfo>

#include <algorithm>

namespace rw {
namespace {

std::int64_t snapshotOfRound(Database &database, const QString &key, std::int64_t number)
{
    return database.number(
        "SELECT snapshot FROM rounds WHERE account = (SELECT id FROM accounts WHERE key = ?) AND number = ?",
        {key, number});
}

} // namespace

StoredTill::StoredTill(std::shared_ptr<Ledger> ledger, QString key, Money otherStake)
    : m_ledger(std::move(ledger))
    , m_key(std::move(key))
    , m_otherStake(otherStake)
{
    setState(freshState());
}

std::optional<Voucher> StoredTill::install(std::shared_ptr<const Package> newPackage, const std::string &themeId)
{
    if (newPackage != package())
        m_snapshot = snapshotOf(*newPackage);
    setMachine(std::move(newPackage), themeId, m_otherStake);
    std::optional<Voucher> voucher;
    try {
        store([&](TillChange &change) { voucher = settleCurrency(change); }, true);
    } catch (const StorageError &error) {
        if (error.cause == StorageError::Cause::Other)
            throw;
        return std::nullopt;
    }
    return voucher;
}

StoredAccount StoredTill::load(Database &database) const
{
    StoredAccount account = storedAccount(database, m_key).value_or(StoredAccount{.key = m_key, .state = state()});
    if (!isBalanced(account.state.meters))
        throwDamaged(tr("the meters of %1 do not add up").arg(inQuotes(account.machineName.toStdString())));
    if (account.id == 0) {
        account.state.currency = rules().currency;
        account.state.label = rules().label;
    }
    const std::optional<StoredPurse> purse = storedPurse(database, rules().currency);
    account.state.purse = purse ? purse->notes : topUpNotes(rules());
    return account;
}

void StoredTill::reload()
{
    TillState latest;
    m_ledger->read([&](Database &database) { latest = load(database).state; });
    setState(latest);
}

void StoredTill::transact(const Edit &edit)
{
    store(edit, false);
}

void StoredTill::store(const Edit &edit, bool claims)
{
    if (m_snapshot.files.empty())
        throw Error(tr("No machine has been installed."));
    StoredAccount account;
    try {
        m_ledger->write([&](Database &database) {
            openPurse(database, rules());
            account = load(database);
            TillChange change{account.state};
            edit(change);

            const bool begins = change.round && !account.state.unfinished;
            const std::int64_t previous = account.snapshot;
            if (claims || begins || account.id == 0) {
                account.snapshot = storeSnapshot(database, m_snapshot);
                account.machineName = QString::fromStdString(package()->machine.name);
            }
            const bool choosesEdition = change.meters.edition != account.state.meters.edition;
            account.state = change;
            storeAccount(database, account);
            if (choosesEdition)
                storeChosenEdition(database, account);
            for (const Movement &movement : change.movements)
                storeMovement(database, account.id, movement);
            if (change.round) {
                storeRound(database, account.id, *change.round, account.snapshot);
                storeRoundTerms(database, account.id, *change.round, change.pots);
            }

            const std::int64_t forgotten =
                begins ? snapshotOfRound(database, m_key, change.round->number - recalledRounds - 1) : 0;
            if (previous != account.snapshot || (forgotten != 0 && forgotten != account.snapshot))
                pruneSnapshots(database);
        });
    } catch (const Error &) {
        reload();
        throw;
    }
    setState(account.state);
}

std::vector<StoredRound> StoredTill::recentRounds() const
{
    std::vector<StoredRound> rounds;
    m_ledger->read([&](Database &database) {
        const StoredAccount account = load(database);
        const std::int64_t last = account.state.meters.rounds - (account.state.unfinished ? 1 : 0);
        rounds.clear();
        forEachRound(database, account.id, last - recalledRounds + 1, last,
                     [&](const StoredRound &round, std::int64_t /*snapshot*/) { rounds.push_back(round); });
    });
    std::ranges::reverse(rounds);
    return rounds;
}

std::shared_ptr<const Package> StoredTill::packageOf(const StoredRound &round) const
{
    bool isInstalled = false;
    m_ledger->read([&](Database &database) {
        const std::int64_t id = snapshotOfRound(database, m_key, round.number);
        isInstalled = id != 0 && id == findSnapshot(database, m_snapshot);
        if (!isInstalled && id != m_recalled.first)
            m_recalled = {id, loadSnapshot(database, id)};
    });
    if (!isInstalled && !m_recalled.second)
        throw Error(tr("The machine of that round is no longer kept."));
    return isInstalled ? package() : m_recalled.second;
}

std::vector<HighScore> StoredTill::highScores() const
{
    std::vector<HighScore> scores;
    m_ledger->read([&](Database &database) { scores = bestRounds(database, m_key); });
    for (const QString &folder : profileFolders()) {
        if (QFileInfo(folder) == QFileInfo(m_ledger->folder()))
            continue;
        try {
            std::vector<HighScore> theirs;
            peekAtDatabase(databaseFileIn(folder), [&](Database &database) {
                schemaVersion(database);
                theirs = bestRounds(database, m_key);
            });
            scores.insert(scores.end(), theirs.begin(), theirs.end());
        } catch (const Error &) {
            // Its trouble is reported when that profile is opened.
        }
    }
    rankScores(scores);
    return scores;
}

} // namespace rw
