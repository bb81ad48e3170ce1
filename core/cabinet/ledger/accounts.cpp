#include "core/cabinet/ledger/accounts.h"

#include "core/cabinet/ledger/blobs.h"
#include "core/cabinet/ledger/pot_books.h"

namespace rw {
namespace {

const QString selectAccounts = R"(SELECT id, key, machine_name, snapshot, balance, money_in, money_out, bets, wins,
    stake_squares, rounds, spins, scatter_hits, bonus_hits, installed, machine_number, locked, casino, vouchers,
    currency, label FROM accounts )";

/// Hands out a row's values in order.
class Columns
{
public:
    explicit Columns(const Database::Row &row)
        : m_next(row.begin())
    {
    }

    std::int64_t whole() { return m_next++->toLongLong(); }
    double real() { return m_next++->toDouble(); }
    QString text() { return m_next++->toString(); }
    QByteArray blob() { return m_next++->toByteArray(); }
    QDateTime time() { return QDateTime::fromMSecsSinceEpoch(whole()); }

private:
    Database::Row::const_iterator m_next;
};

StoredAccount accountFrom(Database &database, const Database::Row &row)
{
    Columns next(row);
    StoredAccount account{next.whole(), next.text(), next.text(), next.whole()};
    account.state = {.meters = {.balance = next.whole(),
                                .moneyIn = next.whole(),
                                .moneyOut = next.whole(),
                                .bets = next.whole(),
                                .wins = next.whole(),
                                .stakeSquares = next.real(),
                                .rounds = next.whole(),
                                .spins = next.whole(),
                                .scatterHits = next.whole(),
                                .bonusHits = next.whole(),
                                .installed = next.time(),
                                .machineNumber = int(next.whole()),
                                .locked = next.whole() != 0},
                     .typedCasino = next.text(),
                     .vouchers = next.whole(),
                     .currency = next.text().toStdString(),
                     .label = next.text().toStdString()};
    account.state.meters.edition = database.row("SELECT edition FROM chosen_editions WHERE account = ?", {account.id})
                                       .value(0)
                                       .toString()
                                       .toStdString();
    account.state.pots = storedPots(database, account.id);
    const std::int64_t last = account.state.meters.rounds;
    forEachRound(database, account.id, last, last, [&](const StoredRound &round, std::int64_t /*snapshot*/) {
        if (!round.progress.finished)
            account.state.unfinished = round;
    });
    return account;
}

} // namespace

std::vector<StoredAccount> storedAccounts(Database &database)
{
    std::vector<StoredAccount> accounts;
    database.forEach(selectAccounts + "ORDER BY id", {},
                     [&](const Database::Row &row) { accounts.push_back(accountFrom(database, row)); });
    return accounts;
}

std::optional<StoredAccount> storedAccount(Database &database, const QString &key)
{
    const Database::Row row = database.row(selectAccounts + "WHERE key = ?", {key});
    return row.isEmpty() ? std::nullopt : std::optional(accountFrom(database, row));
}

void storeAccount(Database &database, StoredAccount &account)
{
    const TillState &state = account.state;
    const Meters &meters = state.meters;
    if (account.id == 0) {
        account.id =
            database.number("INSERT INTO accounts (key, installed, machine_number) VALUES (?, ?, ?) RETURNING id",
                            {account.key, meters.installed.toMSecsSinceEpoch(), meters.machineNumber});
    }
    database.run(R"(UPDATE accounts SET machine_name = ?, snapshot = ?, balance = ?, money_in = ?, money_out = ?,
                    bets = ?, wins = ?, stake_squares = ?, rounds = ?, spins = ?, scatter_hits = ?, bonus_hits = ?,
                    locked = ?, casino = ?, vouchers = ?, currency = ?, label = ? WHERE id = ?)",
                 {account.machineName, account.snapshot, meters.balance, meters.moneyIn, meters.moneyOut, meters.bets,
                  meters.wins, meters.stakeSquares, meters.rounds, meters.spins, meters.scatterHits, meters.bonusHits,
                  meters.locked, state.typedCasino, state.vouchers, state.currency, state.label, account.id});
}

void storeChosenEdition(Database &database, const StoredAccount &account)
{
    database.run("INSERT OR REPLACE INTO chosen_editions (account, edition) VALUES (?, ?)",
                 {account.id, account.state.meters.edition});
}

bool isBalanced(const Meters &meters)
{
    return meters.balance >= 0
           && meters.balance == __int128_t(meters.moneyIn) + meters.wins - meters.bets - meters.moneyOut;
}

void forEachRound(Database &database, std::int64_t account, std::int64_t first, std::int64_t last,
                  const RoundVisitor &visit)
{
    database.forEach(R"(SELECT number, played, stake, balance_before, record, win, finished, spins, scatter_hits,
                        bonus_hits, theme, mode, capped, pots, edition, snapshot FROM rounds
                        LEFT JOIN round_terms USING (account, number)
                        WHERE account = ? AND number BETWEEN ? AND ? ORDER BY number)",
                     {account, first, last}, [&](const Database::Row &row) {
                         Columns next(row);
                         StoredRound round{.number = next.whole(),
                                           .played = next.time(),
                                           .stake = next.whole(),
                                           .balanceBefore = next.whole(),
                                           .progress = {.record = recordFromBlob(next.blob()),
                                                        .win = next.whole(),
                                                        .finished = next.whole() != 0,
                                                        .spins = next.whole(),
                                                        .scatterHits = next.whole(),
                                                        .bonusHits = next.whole()},
                                           .themeId = next.text().toStdString()};
                         round.progress.record.wager.mode = next.text().toStdString();
                         round.progress.capped = next.whole() != 0;
                         readPotMoves(next.blob(), round);
                         round.edition = next.text().toStdString();
                         visit(round, next.whole());
                     });
}

void storeRound(Database &database, std::int64_t account, const StoredRound &round, std::int64_t snapshot)
{
    const RoundProgress &progress = round.progress;
    database.run(R"(INSERT INTO rounds (account, number, played, stake, balance_before, theme, snapshot, record, win,
                    finished, spins, scatter_hits, bonus_hits, score) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                    ON CONFLICT (account, number) DO UPDATE SET record = excluded.record, win = excluded.win,
                    finished = excluded.finished, spins = excluded.spins, scatter_hits = excluded.scatter_hits,
                    bonus_hits = excluded.bonus_hits, score = excluded.score)",
                 {account, round.number, round.played.toMSecsSinceEpoch(), round.stake, round.balanceBefore,
                  round.themeId, snapshot, recordBlob(progress.record), round.win(), progress.finished, progress.spins,
                  progress.scatterHits, progress.bonusHits,
                  progress.finished ? double(round.win()) / double(round.stake) : 0.0});
}

std::vector<HighScore> bestRounds(Database &database, const QString &key)
{
    const QString name = profileName(database);
    std::vector<HighScore> scores;
    database.forEach(R"(SELECT played, stake, win FROM rounds INDEXED BY best_rounds
                        WHERE account = (SELECT id FROM accounts WHERE key = ?) AND score > 0
                        ORDER BY score DESC, number LIMIT ?)",
                     {key, Till::highScoreCount}, [&](const Database::Row &row) {
                         Columns next(row);
                         scores.push_back({name, next.time(), next.whole(), next.whole()});
                     });
    return scores;
}

QString profileName(Database &database)
{
    return database.row("SELECT name FROM profile").value(0).toString();
}

} // namespace rw
