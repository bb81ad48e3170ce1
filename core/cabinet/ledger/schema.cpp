#include "core/cabinet/ledger/schema.h"

namespace rw {
namespace {

/// "REEL".
constexpr int applicationId = 0x5245454c;

// Amounts are in hundredths, and times in milliseconds since 1970.
void createTables(Database &database)
{
    database.run(QString("PRAGMA application_id = %1").arg(applicationId));
    database.run("CREATE TABLE profile (name TEXT NOT NULL)");
    // With the rules of the machine that last used the purse, which say when it is dry.
    database.run(R"(CREATE TABLE purses (currency TEXT PRIMARY KEY, notes BLOB NOT NULL, label TEXT NOT NULL,
        least_note INTEGER NOT NULL, largest_note INTEGER NOT NULL, max_balance INTEGER NOT NULL,
        dearest_stake INTEGER NOT NULL))");
    database.run(R"(CREATE TABLE accounts (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE,
        installed INTEGER NOT NULL, machine_number INTEGER NOT NULL, machine_name TEXT, snapshot INTEGER,
        currency TEXT, label TEXT, casino TEXT, locked INTEGER, vouchers INTEGER, balance INTEGER, money_in INTEGER,
        money_out INTEGER, bets INTEGER, wins INTEGER, stake_squares REAL, rounds INTEGER, spins INTEGER,
        scatter_hits INTEGER, bonus_hits INTEGER))");
    // The score is win ÷ stake once the round is finished, and 0 until then.
    database.run(R"(CREATE TABLE rounds (account INTEGER NOT NULL, number INTEGER NOT NULL, played INTEGER NOT NULL,
        stake INTEGER NOT NULL, balance_before INTEGER NOT NULL, record BLOB NOT NULL, win INTEGER NOT NULL,
        finished INTEGER NOT NULL, spins INTEGER NOT NULL, scatter_hits INTEGER NOT NULL, bonus_hits INTEGER NOT NULL,
        theme TEXT NOT NULL, snapshot INTEGER NOT NULL, score REAL NOT NULL, PRIMARY KEY (account, number))
        WITHOUT ROWID)");
    database.run("CREATE INDEX best_rounds ON rounds (account, score DESC, number) WHERE score > 0");
    database.run(R"(CREATE TABLE movements (id INTEGER PRIMARY KEY, made INTEGER NOT NULL, kind INTEGER NOT NULL,
        account INTEGER NOT NULL, currency TEXT NOT NULL, notes BLOB NOT NULL))");
    // Old rounds still name pruned snapshots, so an id is never used again.
    database.run("CREATE TABLE snapshots (id INTEGER PRIMARY KEY AUTOINCREMENT, hash BLOB NOT NULL UNIQUE)");
    database.run(R"(CREATE TABLE snapshot_files (snapshot INTEGER NOT NULL, path BLOB NOT NULL, hash BLOB NOT NULL,
        PRIMARY KEY (snapshot, path)) WITHOUT ROWID)");
    database.run("CREATE TABLE files (hash BLOB PRIMARY KEY, bytes BLOB NOT NULL)");
}

void createTermsTables(Database &database, const QString &create)
{
    // Only for a round with an edition, a mode, a cap that it reached, or pots. Its win in `rounds` has what they paid.
    database.run(create + R"( round_terms (account INTEGER NOT NULL, number INTEGER NOT NULL, mode TEXT NOT NULL,
        capped INTEGER NOT NULL, pots BLOB NOT NULL, edition TEXT NOT NULL, PRIMARY KEY (account, number))
        WITHOUT ROWID)");
    database.run(create + " chosen_editions (account INTEGER PRIMARY KEY, edition TEXT NOT NULL)");
    // An amount is a fraction, in hundredths.
    database.run(create + R"( pots (account INTEGER NOT NULL, jackpot TEXT NOT NULL, lines INTEGER NOT NULL,
        bet INTEGER NOT NULL, mode TEXT NOT NULL, amount TEXT NOT NULL, PRIMARY KEY (account, jackpot, lines, bet, mode))
        WITHOUT ROWID)");
}

} // namespace

const Migrations &ledgerSchema()
{
    static const Migrations schema{createTables,
                                   [](Database &database) { createTermsTables(database, "CREATE TABLE"); }};
    return schema;
}

int schemaVersion(Database &database, const Migrations &schema)
{
    const std::int64_t version = database.number("PRAGMA user_version");
    if (version > std::ssize(schema)) {
        throw Error(tr("This profile was written by a newer Reelwright (schema version %1; this one knows %2), and has "
                       "been left as it is.")
                        .arg(version, schema.size()));
    }
    if (version < 1 || database.number("PRAGMA application_id") != applicationId)
        throwDamaged(tr("it does not hold a profile"));
    return int(version);
}

void migrate(Database &database, const Migrations &schema, int version)
{
    for (auto step = size_t(version); step < schema.size(); ++step) {
        schema[step](database);
        database.run(QString("PRAGMA user_version = %1").arg(step + 1));
    }
}

void readAsLatest(Database &database, const Migrations &schema)
{
    if (schemaVersion(database, schema) == 1)
        createTermsTables(database, "CREATE TEMP TABLE IF NOT EXISTS");
}

} // namespace rw
