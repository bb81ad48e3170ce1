#include "core/cabinet/ledger/purses.h"

#include "core/cabinet/ledger/blobs.h"

namespace rw {
namespace {

const QString selectPurses =
    "SELECT currency, label, least_note, largest_note, max_balance, dearest_stake, notes FROM purses ";

StoredPurse purseFrom(const Database::Row &row)
{
    return {{row[0].toString().toStdString(), row[1].toString().toStdString(), row[2].toLongLong(), row[3].toLongLong(),
             row[4].toLongLong(), row[5].toLongLong()},
            notesFromBlob(row[6].toByteArray())};
}

} // namespace

std::vector<StoredPurse> storedPurses(Database &database)
{
    std::vector<StoredPurse> purses;
    database.forEach(selectPurses + "ORDER BY currency <> ?, currency", {std::string(usualCurrency)},
                     [&](const Database::Row &row) { purses.push_back(purseFrom(row)); });
    return purses;
}

std::optional<StoredPurse> storedPurse(Database &database, const std::string &currency)
{
    const Database::Row row = database.row(selectPurses + "WHERE currency = ?", {currency});
    return row.isEmpty() ? std::nullopt : std::optional(purseFrom(row));
}

void openPurse(Database &database, const CashRules &rules)
{
    const std::optional<StoredPurse> purse = storedPurse(database, rules.currency);
    if (purse && purse->rules == rules)
        return;
    database.run(R"(REPLACE INTO purses (currency, label, least_note, largest_note, max_balance, dearest_stake, notes)
                    VALUES (?, ?, ?, ?, ?, ?, ?))",
                 {rules.currency, rules.label, rules.leastNote, rules.largestNote, rules.maxBalance, rules.dearestStake,
                  notesBlob(purse ? purse->notes : Notes())});
    if (!purse)
        storeMovement(database, 0, {Movement::TopUp, rules.currency, topUpNotes(rules)});
}

void storeMovement(Database &database, std::int64_t account, const Movement &movement)
{
    std::optional<StoredPurse> purse = storedPurse(database, movement.currency);
    if (!purse)
        throwDamaged(tr("the purse for %1 is missing").arg(inQuotes(movement.currency)));
    addNotes(purse->notes, movement.notes, movement.sign());
    database.run("UPDATE purses SET notes = ? WHERE currency = ?", {notesBlob(purse->notes), movement.currency});
    database.run("INSERT INTO movements (made, kind, account, currency, notes) VALUES (?, ?, ?, ?, ?)",
                 {QDateTime::currentMSecsSinceEpoch(), int(movement.kind), account, movement.currency,
                  notesBlob(movement.notes)});
}

} // namespace rw
