#include "core/cabinet/ledger/audit.h"
#include "core/cabinet/ledger/database_file.h"
#include "core/cabinet/ledger/profile.h"
#include "core/features/unattended.h"
#include "tests/support/books.h"
#include "tests/support/machines.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace rw::test::pots_test {

namespace {

/// Stop 1 wins the jackpot.
std::shared_ptr<const Package> potMachine()
{
    Package package;
    package.machine = machineWith(R"("symbols": {"a": {}, "s": {}}, "rows": 1, "reels": [["a", "s"]], "win_cap": 4,
        "pays": [{"scatter": "s", "feature": "pot", "times": {"1": 1}}], "modes": {"buy": {"cost": 3, "feature": "pot"}},
        "features": {"pot": {"kind": "jackpot", "seed": 5, "share": 0.125}})");
    return std::make_shared<const Package>(std::move(package));
}

void playOne(Till &till, const Package &package, const Wager &wager, std::vector<std::uint64_t> draws)
{
    const Game game = compileGame(package.machine, wager);
    RoundTape tape({wager, std::move(draws)});
    Random unused(0);
    tape.runOn(game, unused);
    till.beginRound(game.price, tape.progress());
}

std::unique_ptr<Till> playedTill(const QString &folder)
{
    const auto package = potMachine();
    std::unique_ptr<Till> till = Profile(folder).till("pots");
    till->install(package, package->theme().id);
    till->feed(500, 4);
    playOne(*till, *package, {}, {0});
    playOne(*till, *package, {0, oneCredit, "buy"}, {});
    playOne(*till, *package, {}, {0});
    playOne(*till, *package, {}, {1});
    return till;
}

} // namespace

class PotsTest : public QObject
{
    Q_OBJECT

private slots:
    void aPotIsKeptForEachWagerAndPaidOnTopOfTheCap()
    {
        const QTemporaryDir folder;
        const std::unique_ptr<Till> till = playedTill(folder.path());
        // Each pot held 37.5 hundredths when it was won.
        QCOMPARE(till->latestRound().win(), 400 + 37);
        QCOMPARE(till->meters().balance, 2000 - 600 + 2 * 437);
        const Pots left{{{"pot", {}}, ratio(1, 2)}, {{"pot", {0, oneCredit, "buy"}}, ratio(1, 2)}};
        QVERIFY(till->pots() == left);

        const std::unique_ptr<Till> again = Profile(folder.path()).till("pots");
        again->install(potMachine(), potMachine()->theme().id);
        QVERIFY(again->pots() == left);
        const StoredRound bought = again->recentRounds()[2];
        QCOMPARE(std::tuple(bought.stake, bought.progress.win, bought.win()),
                 (std::tuple<Money, Money, Money>(300, 400, 437)));
        QVERIFY(bought.progress.capped && bought.progress.record.wager.mode == "buy");
        const AuditReport audit = auditProfile(folder.path());
        QVERIFY2(audit.ok() && audit.replayedRounds == 4, joined(audit.problems, "\n").c_str());
    }

    void theAuditProvesEachPot_data()
    {
        QTest::addColumn<QString>("cooking");
        QTest::addColumn<QString>("problem");
        QTest::newRow("fuller") << "UPDATE pots SET amount = '99'" << "is not what went in";
        QTest::newRow("lost") << "DELETE FROM pots" << "is not what went in";
        QTest::newRow("a share left out") << "DELETE FROM round_terms WHERE number = 1" << "did not pay what it held";
        QTest::newRow("another mode") << "UPDATE round_terms SET mode = ''" << "round 2";
    }

    void theAuditProvesEachPot()
    {
        QFETCH(QString, cooking);
        QFETCH(QString, problem);
        const QTemporaryDir folder;
        playedTill(folder.path());
        Database(databaseFileIn(folder.path()), "mode=rw").run(cooking);
        const std::string problems = joined(auditProfile(folder.path()).problems, "\n");
        QVERIFY2(QString::fromStdString(problems).contains(problem), problems.c_str());
    }

    void aReleasedProfileIsAuditedAsItIsAndMigratedWhenOpened()
    {
        const QTemporaryDir folder;
        const QString file = databaseFileIn(folder.path());
        QVERIFY(QFile::copy(REELWRIGHT_TESTS_DIR "/fixtures/release-0.1.0/profile/books.sqlite", file));
        QVERIFY(QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner));
        const auto version = [&] { return Database(file, "mode=rw").number("PRAGMA user_version"); };
        const AuditReport before = auditProfile(folder.path());
        QVERIFY2(before.ok() && before.replayedRounds > 0, joined(before.problems, "\n").c_str());
        QCOMPARE(version(), 1);
        playedTill(folder.path());
        QCOMPARE(version(), 2);
        const AuditReport after = auditProfile(folder.path());
        QVERIFY2(after.ok(), joined(after.problems, "\n").c_str());
        QCOMPARE(after.replayedRounds, before.replayedRounds + 4);
    }
};

const Suite<PotsTest> suite;

} // namespace rw::test::pots_test

#include "pots_test.moc"
