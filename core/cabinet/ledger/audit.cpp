#include "core/cabinet/ledger/audit.h"

#include "core/cabinet/ledger/accounts.h"
#include "core/cabinet/ledger/blobs.h"
#include "core/cabinet/ledger/database_file.h"
#include "core/cabinet/ledger/purses.h"
#include "core/cabinet/ledger/schema.h"
#include "core/cabinet/ledger/snapshots.h"
#include "core/features/unattended.h"

#include <QDir>

#include <algorithm>

namespace rw {
namespace {

constexpr size_t mostProblems = 100;

/// Compiles the games of one snapshot at a time.
class Replayer
{
public:
    /// Null if the snapshot has been pruned.
    const Game *gameOf(Database &database, std::int64_t snapshot, const Wager &wager)
    {
        if (snapshot != m_snapshot) {
            m_package = loadSnapshot(database, snapshot);
            m_snapshot = snapshot;
            m_games.clear();
        }
        if (m_package && !m_games.contains(wager))
            m_games.emplace(wager, compileGame(m_package->machine, wager));
        return m_package ? &m_games.at(wager) : nullptr;
    }

    /// That of the last game.
    const Package &package() const { return *m_package; }

private:
    std::int64_t m_snapshot = 0;
    std::shared_ptr<const Package> m_package;
    std::map<Wager, Game> m_games;
};

/// Makes the round's moves, and says whether each pot paid what it then held.
bool followPots(Pots &pots, const StoredRound &round)
{
    const Wager &wager = round.progress.record.wager;
    for (const auto &[jackpot, amount] : round.pots.putIn)
        pots[{jackpot, wager}] += amount;
    bool isRight = true;
    for (size_t won = 0; won < round.pots.paid.size(); ++won)
        isRight = emptyPot(pots, {round.progress.potsWon[won], wager}) == round.pots.paid[won] && isRight;
    return isRight;
}

class Auditor
{
public:
    Auditor(Database &database, AuditReport &report)
        : m_database(database)
        , m_report(report)
    {
    }

    void run()
    {
        readAsLatest(m_database);
        if (const QString verdict = m_database.row("PRAGMA integrity_check(1)").value(0).toString(); verdict != "ok")
            throwDamaged(verdict.simplified().toStdString());
        m_report.rounds = m_database.number("SELECT count(*) FROM rounds");
        checkPurses();
        for (const StoredAccount &account : storedAccounts(m_database))
            checkAccount(account);
        if (m_database.number("SELECT count(*) FROM rounds WHERE account NOT IN (SELECT id FROM accounts)") > 0
            || std::ranges::any_of(m_sums, [](const auto &left) { return left.first != 0; }))
            note(tr("There are rounds or cash movements of a machine that has no account."));
    }

private:
    void note(const std::string &problem)
    {
        if (m_report.problems.size() < mostProblems)
            m_report.problems.push_back(problem);
    }

    /// Also adds up each account's money in and out.
    void checkPurses()
    {
        std::map<std::string, Notes> journal, held;
        m_database.forEach("SELECT kind, currency, notes, account FROM movements", {}, [&](const Database::Row &row) {
            const Movement movement{Movement::Kind(row[0].toInt()), row[1].toString().toStdString(),
                                    notesFromBlob(row[2].toByteArray())};
            ++m_report.movements;
            addNotes(journal[movement.currency], movement.notes, movement.sign());
            if (movement.kind == Movement::TopUp)
                return;
            Meters &sums = m_sums[row[3].toLongLong()];
            Money &total = movement.kind == Movement::FedIn ? sums.moneyIn : sums.moneyOut;
            total = addMoney(total, valueOf(movement.notes));
        });
        for (const StoredPurse &purse : storedPurses(m_database)) {
            held[purse.rules.currency] = purse.notes;
            journal.try_emplace(purse.rules.currency);
        }
        for (const auto &[currency, notes] : journal) {
            if (notes != held[currency])
                note(
                    tr("The purse for %1 is not what its top-ups and cash movements come to.").arg(inQuotes(currency)));
        }
    }

    void checkAccount(const StoredAccount &account)
    {
        const Meters &meters = account.state.meters;
        const std::string name = inQuotes(account.machineName.toStdString());
        Meters sums = m_sums[account.id];
        m_sums.erase(account.id);
        ++m_report.machines;
        std::int64_t previous = 0;
        Pots pots;
        forEachRound(m_database, account.id, INT64_MIN, INT64_MAX,
                     [&](const StoredRound &round, std::int64_t snapshot) {
                         if (round.number - 1 != std::exchange(previous, round.number))
                             note(tr("%1: the round before round %2 is missing.").arg(name, round.number));
                         if (const std::string fault = faultOf(round, snapshot, meters.rounds); !fault.empty())
                             note(tr("%1, round %2: %3.").arg(name, round.number, fault));
                         m_report.unfinishedRounds += !round.progress.finished;
                         if (!round.edition.empty())
                             ++m_report.editions[round.edition];
                         ++sums.rounds;
                         sums.bets = addMoney(sums.bets, round.stake);
                         sums.wins = addMoney(sums.wins, round.win());
                         if (!followPots(pots, round))
                             note(tr("%1, round %2: a pot did not pay what it held.").arg(name, round.number));
                         sums.spins = addMoney(sums.spins, round.progress.spins);
                         sums.scatterHits = addMoney(sums.scatterHits, round.progress.scatterHits);
                         sums.bonusHits = addMoney(sums.bonusHits, round.progress.bonusHits);
                     });
        for (const auto &[key, amount] : account.state.pots)
            pots[key] -= amount;
        for (const auto &[key, difference] : pots) {
            if (difference != 0)
                note(tr("%1: the pot of %2 is not what went in, less what was paid.").arg(name, inQuotes(key.jackpot)));
        }
        if (!isBalanced(meters))
            note(tr("%1: the balance is not money in + wins − bets − money out.").arg(name));
        const auto compare = [&](std::int64_t Meters::*meter, const std::string &label, int places) {
            if (meters.*meter != sums.*meter) {
                note(tr("%1: the meter of %2 reads %3, but the records come to %4.")
                         .arg(name, label, Decimal::scaled(meters.*meter, places).text(),
                              Decimal::scaled(sums.*meter, places).text()));
            }
        };
        compare(&Meters::moneyIn, tr("money in"), 2);
        compare(&Meters::moneyOut, tr("money out"), 2);
        compare(&Meters::bets, tr("bets"), 2);
        compare(&Meters::wins, tr("wins"), 2);
        compare(&Meters::rounds, tr("rounds"), 0);
        compare(&Meters::spins, tr("spins"), 0);
        compare(&Meters::scatterHits, tr("scatter hits"), 0);
        compare(&Meters::bonusHits, tr("bonus hits"), 0);
        if (!loadSnapshot(m_database, account.snapshot))
            note(tr("%1: the stored machine is missing.").arg(name));
    }

    /// Empty if there is none. `last` is the number of the account's latest round.
    std::string faultOf(const StoredRound &round, std::int64_t snapshot, std::int64_t last)
    {
        if (!round.progress.finished && round.number != last)
            return tr("it was never finished");
        if (round.stake > round.balanceBefore)
            return tr("the balance did not cover its stake");
        try {
            const Game *game = m_replayer.gameOf(m_database, snapshot, round.progress.record.wager);
            if (!game)
                return round.number + Till::recalledRounds > last ? tr("its machine is missing") : std::string();
            ++m_report.replayedRounds;
            if (m_replayer.package().edition() != round.edition)
                return tr("it was played on another edition than the one that is stored");
            if (game->price != round.stake || round.pots.putIn != potShares(m_replayer.package().machine, round.stake)
                || replayedTape(*game, round.progress).progress() != round.progress)
                return tr("played again, it does not give the stake and the win that are stored");
        } catch (const StorageError &) {
            throw;
        } catch (const Error &error) {
            return error.what();
        }
        return {};
    }

    Database &m_database;
    AuditReport &m_report;
    Replayer m_replayer;
    /// What the journal says of each account that has yet to be checked.
    std::map<std::int64_t, Meters> m_sums;
};

} // namespace

AuditReport auditProfile(const QString &folder)
{
    AuditReport report;
    bool found = true;
    try {
        found = peekAtDatabase(databaseFileIn(folder), [&](Database &database) {
            report = {};
            Auditor(database, report).run();
        });
    } catch (const Error &error) {
        report.problems.emplace_back(error.what());
    }
    // A first round that was killed before it made the books leaves a profile with no rounds.
    const QStringList entries = QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
    const bool isUnused = QFileInfo(folder).isDir()
                          && entries == entries.filter(QFileInfo(databaseFileIn(folder)).fileName() + ".draft-");
    if (!found && !isUnused) {
        throw Error((QFileInfo::exists(folder) ? tr("%1: this folder holds no profile: it has no books.sqlite")
                                               : tr("%1: there is no such folder"))
                        .arg(folder.toStdString()));
    }
    return report;
}

} // namespace rw
