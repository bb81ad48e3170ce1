#include "tests/support/books.h"
#include "tests/support/suite.h"

#include "core/cabinet/ledger/audit.h"

#include <QTemporaryDir>
#include <QTest>

namespace rw::test::till_test {

#define VERIFY_REFUSED(call, reason)                                                                                   \
    do {                                                                                                               \
        const auto before = std::pair(m_till->meters(), m_till->purse());                                              \
        const QString error = errorOf([&] { m_till->call; });                                                          \
        QVERIFY2(error.contains(reason), qPrintable(error));                                                           \
        m_till->reload();                                                                                              \
        QVERIFY(before == std::pair(m_till->meters(), m_till->purse()));                                               \
    } while (false)

/// The contract of till.h, which the practice till and the stored one both keep.
class TillTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("stored");
        QTest::newRow("practice") << false;
        QTest::newRow("stored") << true;
    }

    void init()
    {
        QFETCH_GLOBAL(bool, stored);
        m_folder.emplace();
        m_till = stored ? Profile(m_folder->path()).till("coins") : practiceTill(0);
        m_package = coinPackage("{'least_note': 1, 'largest_note': 10, 'max_balance': 100, 'casino': 'Lido'}");
        m_till->install(m_package, "default");
    }

    void cleanup()
    {
        const Meters &meters = m_till->meters();
        QCOMPARE(meters.balance, meters.moneyIn + meters.wins - meters.bets - meters.moneyOut);
        QCOMPARE(joined(auditProfile(m_folder->path()).problems, "\n"), "");
    }

    void cashGoesInAndComesBackInTheFewestNotes()
    {
        const Money wealth = valueOf(m_till->purse());
        VERIFY_REFUSED(cashOut(), "no balance");
        VERIFY_REFUSED(feed(50, 1), "from 1 CR to 10 CR");
        VERIFY_REFUSED(feed(2000, 1), "from 1 CR to 10 CR");
        VERIFY_REFUSED(feed(300, 1), "no such note");
        VERIFY_REFUSED(feed(100, -1), "no such note");
        VERIFY_REFUSED(feed(100, 90), "not in the purse");
        VERIFY_REFUSED(feed(1000, INT64_MAX), "at most 100 CR");
        VERIFY_REFUSED(topUp(), "run dry");
        m_till->feed(500, 5);
        QCOMPARE(valueOf(m_till->purse()), wealth - 2500);
        const Voucher voucher = m_till->cashOut();
        QVERIFY(voucher.notes == (Notes{{500, 1}, {2000, 1}}));
        QCOMPARE(std::tuple(voucher.number, voucher.amount, voucher.casino), std::tuple(1, 2500, "Lido"));
        QCOMPARE(voucher.machineNumber, m_till->meters().machineNumber);
        QCOMPARE(valueOf(m_till->purse()), wealth);
    }

    void aDryPurseIsToppedUp()
    {
        m_till->install(coinPackage("{'least_note': 200}"), {});
        m_till->feed(20'000, m_till->purse().at(20'000));
        m_till->topUp();
        QVERIFY(!isDry(m_till->purse(), m_till->rules()));
    }

    void aWinPastTheMaximumIsPaidAndForcesACashOut()
    {
        m_package = coinPackage("{'max_balance': 10}");
        m_till->install(m_package, {});
        VERIFY_REFUSED(beginRound(100, won()), "too low");
        m_till->feed(1000, 1);
        m_till->beginRound(100, won());
        VERIFY_REFUSED(beginRound(100, won()), "Cash out first");
        VERIFY_REFUSED(feed(1, 1), "at most 10 CR");
        QCOMPARE(m_till->cashOut().amount, 1200);
    }

    void aChoiceIsPaidOnceAndCannotBeDrawnAgain()
    {
        m_till->feed(1000, 1);
        const RoundTape offered = coinRound(*m_package, 1, 1);
        const RoundTape half = chosenOnce(*m_package, offered), whole = chosenOnce(*m_package, half);
        m_till->beginRound(100, offered.progress());
        VERIFY_REFUSED(beginRound(100, won()), "Finish the round");
        VERIFY_REFUSED(cashOut(), "Finish the round");
        VERIFY_REFUSED(continueRound(offered.progress().record, won()), "cannot be changed");
        m_till->continueRound(offered.progress().record, half.progress());
        VERIFY_REFUSED(continueRound(offered.progress().record, half.progress()), "another window");
        QVERIFY(m_till->unfinishedRound()->progress == half.progress());
        QVERIFY(m_till->recentRounds().empty() && m_till->highScores().empty());
        m_till->continueRound(half.progress().record, whole.progress());
        VERIFY_REFUSED(continueRound(whole.progress().record, whole.progress()), "another window");
        const Meters &meters = m_till->meters();
        QCOMPARE(std::tuple(meters.balance, meters.rounds, meters.spins, meters.scatterHits, meters.bonusHits),
                 std::tuple(1400, 1, 1, 1, 1));
        QCOMPARE(meters.stakeSquares, 10'000.0);
        QCOMPARE(m_till->highScores().at(0).win, 500);
    }

    void theAdminLocksAndRenames()
    {
        m_till->feed(1000, 1);
        m_till->setLocked(true);
        VERIFY_REFUSED(feed(100, 1), "locked");
        VERIFY_REFUSED(beginRound(100, won()), "locked");
        m_till->setLocked(false);
        m_till->beginRound(100, won());
        m_till->setCasino("O'Hara'); <b>%1");
        QCOMPARE(m_till->cashOut().casino, "O'Hara'); <b>%1");
        m_till->setCasino("  ");
        QCOMPARE(m_till->meters().casino, "Lido");
    }

    void recallAndScoresOutlastAnEdit()
    {
        m_till->feed(1000, 4);
        const auto edited = coinPackage("{'casino': 'Other'}");
        for (int round = 1; round <= 60; ++round) {
            if (round == 41)
                m_till->install(edited, "night");
            m_till->beginRound(100, coinRound(*m_package, 0, round % 4 == 0 ? 0 : 1).progress());
        }
        const std::vector<StoredRound> rounds = m_till->recentRounds();
        QCOMPARE(std::tuple(rounds.size(), rounds.front().number, rounds.back().number), std::tuple(50U, 60, 11));
        QVERIFY(rounds.front().progress == won());
        QCOMPARE(rounds.front().balanceBefore, m_till->meters().balance - 200);
        QCOMPARE(rounds.front().themeId + rounds.back().themeId, "nightdefault");
        QCOMPARE(m_till->packageOf(rounds.front()), edited);
        QVERIFY(m_till->packageOf(rounds.back())->machine == m_package->machine);
        QCOMPARE(m_till->highScores().size(), 10U);
    }

    void eachCurrencyHasItsOwnPurse()
    {
        QFETCH_GLOBAL(bool, stored);
        const Money wealth = valueOf(m_till->purse());
        m_till->feed(1000, 1);
        const std::optional<Voucher> voucher = m_till->install(coinPackage("{'currency': 'Shells'}"), {});
        QCOMPARE(voucher.value_or(Voucher()).currency, stored ? "Credits" : "");
        QCOMPARE(m_till->meters().balance, stored ? 0 : 1000);
        QVERIFY(m_till->purse() == topUpNotes(m_till->rules()));
        m_till->install(m_package, {});
        QCOMPARE(valueOf(m_till->purse()) + m_till->meters().balance, wealth);
    }

private:
    RoundProgress won() const { return coinRound(*m_package, 0, 0).progress(); }

    std::optional<QTemporaryDir> m_folder;
    std::shared_ptr<const Package> m_package;
    std::unique_ptr<Till> m_till;
};

const Suite<TillTest> suite;

} // namespace rw::test::till_test

#include "till_test.moc"
