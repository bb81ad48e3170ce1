#include "core/cabinet/cash.h"
#include "core/cabinet/ledger/profile.h"
#include "tests/support/suite.h"
#include "tests/ui_support/player_table.h"

#include <QAccessible>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace rw::test::cabinet_test {

namespace {

const std::string pickRound = withFeature(R"({"kind": "pick", "picks": 2, "prizes": [1, 20, 4000, 300]})");

/// A table that plays against the profile in `folder`, with given draws.
class Seat : public Table
{
public:
    Seat(const QTemporaryDir &folder, const std::string &members, std::deque<std::uint64_t> draws = {})
        : Table(members)
    {
        player.session().setDraws(std::make_unique<GivenDraws>(std::move(draws)));
        player.takeSeat(Profile(folder.path()).till("fruit"), std::make_shared<Package>(Package{machineWith(members)}),
                        {});
    }

    void feed(const QString &note)
    {
        click("cash-slot");
        click("cash-note-" + note);
        click("cash-close");
    }
};

QString noteOf(Table &table, const QString &screen)
{
    return table.item(screen + "-note")->property("text").toString();
}

QString rowOf(Table &table, const QString &label)
{
    for (const QStringList &row : table.player.cabinet()->sheet().rows) {
        if (row[0] == label)
            return row.last();
    }
    return {};
}

} // namespace

class CabinetTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void theCashSlotRefusesWhatTheMachineDoesNotTake()
    {
        QTemporaryDir folder;
        Seat seat(
            folder,
            fruit + plainPays
                + R"(, "cabinet": {"least_note": 5, "largest_note": 100, "max_balance": 120, "currency_label": "Mg"})");
        QCOMPARE(seat.text("cash-out"), "QUIT");
        QCOMPARE(seat.text("currency"), "Mg");
        seat.key(Qt::Key_Space);
        QVERIFY(seat.item("cash")->isVisible());
        const QString invitation = noteOf(seat, "cash");
        for (const auto &[note, balance, taken] : {std::tuple("1", "0", false), std::tuple("100", "100", true),
                                                   std::tuple("50", "100", false), std::tuple("20", "120", true)}) {
            seat.click(QString("cash-note-") + note);
            QCOMPARE(seat.text("balance"), balance);
            QCOMPARE(noteOf(seat, "cash") == invitation, taken);
        }
        QCOMPARE(seat.text("cash-out"), "CASH OUT");
    }

    void aWinPastTheMaximumIsPaidInFullAndCashedOut()
    {
        Table table(fruit + R"("pays": [{"run": "b", "pays": {"3": 881}}], "cabinet": {"max_balance": 1500})");
        const Money purse = valueOf(table.player.session().till().purse());
        table.spinTo({"1,1,1"});
        QTRY_VERIFY(table.item("voucher")->isVisible());
        QCOMPARE(table.text("balance"), "0");
        QCOMPARE(valueOf(table.player.session().till().purse()) - purse, 1878 * oneCredit);
        QVERIFY(noteOf(table, "voucher")
                    .endsWith("1 × 1,000  +  1 × 500  +  1 × 200  +  1 × 100  +  1 × 50  +  1 × 20  +  1 × 5  +  1 × 2 "
                              " +  1 × 1"));

        QTemporaryDir folder;
        table.player.setFileChooser(
            [&](const QString &, const QString &, const QString &) { return folder.filePath("v"); });
        table.click("voucher-save-png");
        QCOMPARE(QImage(folder.filePath("v.png")).size(), QSize(2000, 880));
        table.click("voucher-save-pdf");
        QFile pdf(folder.filePath("v.pdf"));
        QVERIFY(pdf.open(QIODevice::ReadOnly) && pdf.read(5) == "%PDF-");
        table.player.setFileChooser(
            [&](const QString &, const QString &, const QString &) { return folder.filePath("v.pdf/x"); });
        table.click("voucher-save-pdf");
        QVERIFY(!noteOf(table, "voucher").startsWith("Saved"));
    }

    void theThirdLineNamesEachWinAndGoesWhenTheMachineIsLeftAlone()
    {
        Table table(fruit + plainPays);
        const QStringList &labels = table.record("win-label");
        table.spinTo({"1,1,1"});
        QTRY_VERIFY(labels.contains("Line 1 win") && labels.contains("Line 2 win"));
        QTRY_VERIFY(isIdle(table.player));
        table.player.idleTimer().setInterval(400);
        table.spinTo({"3,4,5"});
        QTRY_VERIFY(labels.contains("Scatter win"));
        QTRY_VERIFY(!table.item("win")->isVisible());
        QCOMPARE(table.text("session"), "+12");
        QCOMPARE(table.text("message"), "Press Spin or Space to play");
        QVERIFY(table.player.board()->litCells().isEmpty());
    }

    void winsAreCheeredByTheirSize_data()
    {
        QTest::addColumn<int>("pay");
        QTest::addColumn<QStringList>("banners");
        QTest::addColumn<bool>("heard");
        QTest::newRow("below the stake") << 2 << QStringList() << false;
        QTest::newRow("the stake") << 3 << QStringList() << true;
        QTest::newRow("10 stakes") << 30 << QStringList("BIG WIN") << true;
        QTest::newRow("25 stakes") << 75 << QStringList({"BIG WIN", "MEGA WIN"}) << true;
        QTest::newRow("100 stakes") << 300 << QStringList({"BIG WIN", "MEGA WIN", "EPIC WIN"}) << true;
    }
    void winsAreCheeredByTheirSize()
    {
        QFETCH(int, pay);
        Table table(fruit + R"("pays": [{"run": "b", "pays": {"3": )" + std::to_string(pay) + "}}]");
        const QStringList &banners = table.record("banner");
        const QSignalSpy cues(&table.player.sounds(), &Sounds::cued);
        table.spinTo({"1,1,1"});
        QTRY_VERIFY(isIdle(table.player));
        QTEST(banners, "banners");
        QTEST(cues.contains({"small_win"}) || cues.contains({"big_win"}), "heard");
        QTEST(table.player.isCheering(), "heard");
    }

    void aBetButtonMayStartTheSpin()
    {
        Table table(fruit + plainPays + R"(, "cabinet": {"bet_starts_spin": true})");
        table.player.session().queueStops(*parseStops("7,7,7"));
        table.click("bet-1");
        table.click("bet-1");
        QTRY_VERIFY(isIdle(table.player));
        QCOMPARE(table.text("balance"), "994");
    }

    void theAdminScreenCountsRenamesAndLocksByKeyboardAlone()
    {
        Table table(fruit + plainPays);
        table.spinTo({"3,4,5"});
        QTRY_VERIFY(isIdle(table.player));
        table.key(Qt::Key_F9);
        QCOMPARE(rowOf(table, "Payout so far"), "200.00%");
        QCOMPARE(rowOf(table, "Scatter hits"), "1");
        // Three lines pay 5 and 7 once in 729 spins each, and 27 of them pay 6 for the scatters: 198 / (729 × 3).
        QTRY_COMPARE(rowOf(table, "Theoretical RTP"), "9.05%");
        QVERIFY(rowOf(table, "Expected band").startsWith("0.00% to "));
        QTRY_COMPARE(table.window.activeFocusItem(), table.item("admin-close"));
        table.key(Qt::Key_Tab);
        QTest::keyClick(&table.window, Qt::Key_A, Qt::ControlModifier);
        for (const char letter : std::string("<b>x"))
            QTest::keyClick(&table.window, letter);
        table.key(Qt::Key_Return);
        QCOMPARE(table.player.session().till().meters().casino, "<b>x");
        QCOMPARE(QAccessible::queryAccessibleInterface(table.window.activeFocusItem())->text(QAccessible::Name),
                 "LOCK OUT");
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Escape, Qt::Key_Space})
            table.key(key);
        QVERIFY(isIdle(table.player) && table.text("message").startsWith("Locked out"));
        const std::int64_t rounds = table.player.session().till().meters().rounds;
        table.key(Qt::Key_F9);
        table.click("admin-lock");
        table.key(Qt::Key_Escape);
        table.key(Qt::Key_Space);
        QCOMPARE(table.player.session().till().meters().rounds, rounds + 1);
    }

    void theAdminChoosesTheEditionAndTheProfileKeepsIt()
    {
        const QTemporaryDir folder;
        Package package{machineWith(fruit + plainPays)};
        package.editions = {{"rich", Json::object({{"pay_scale", 2}})}, {"bad", Json::object({{"rows", "x"}})}};
        const auto sit = [&](Table &table) {
            table.player.takeSeat(Profile(folder.path()).till("fruit"), std::make_shared<Package>(package), {});
        };
        {
            Seat table(folder, fruit + plainPays, {1, 1, 1});
            sit(table);
            table.feed("100");
            table.key(Qt::Key_F9);
            QCOMPARE(rowOf(table, "Edition"), "Standard");
            table.click("admin-edition");
            QVERIFY(!table.player.cabinet()->sheet().find("edition-bad")->enabled);
            table.click("admin-edition-rich");
            QTRY_COMPARE(rowOf(table, "Theoretical RTP"), "18.11%");
            table.key(Qt::Key_Escape);
            table.key(Qt::Key_Space);
            QTRY_VERIFY(isIdle(table.player));
            const StoredRound round = table.player.session().till().recentRounds().front();
            QCOMPARE(round.edition, "rich");
            QCOMPARE(round.win(), 24 * oneCredit);

            HelpBook &help = *table.player.help();
            help.open("rules");
            help.awaitReturns();
            QString words;
            for (const TextRow &row : std::get<std::vector<TextRow>>(help.current()->content))
                words += row.text + ' ';
            QVERIFY2(words.contains("“rich”. The RTP is 18.11%"), qPrintable(words));
        }
        Table later(package);
        sit(later);
        QCOMPARE(later.player.session().machine().payScale, Decimal(2));
        package.editions.clear();
        sit(later);
        QCOMPARE(later.player.session().machine().payScale, Decimal(1));
        QVERIFY(noteOf(later, "notice").contains("“rich” is gone"));
    }

    void autoplayCountsItsRoundsAndKeepsItsLimits()
    {
        Table table(fruit + plainPays);
        const auto play = [&](const QStringList &presses, const std::vector<const char *> &spins) {
            for (const char *stops : spins)
                table.player.session().queueStops(*parseStops(stops));
            table.key(Qt::Key_A);
            for (const QString &entry : presses)
                table.click("autoplay-" + entry);
            table.click("autoplay-autoplay-start");
            QVERIFY(table.player.cabinet()->screen().empty());
            QTRY_VERIFY_WITH_TIMEOUT(!table.player.autoplay().isRunning(), 20'000);
        };
        const auto rounds = [&] { return table.player.session().till().meters().rounds; };
        table.key(Qt::Key_F);
        play({"loss"}, std::vector<const char *>(5, "7,7,7"));
        QCOMPARE(rounds(), 5);
        QTRY_COMPARE(table.text("message"), "Autoplay stopped at your loss limit");
        play({"gain"}, {"1,1,1", "7,7,7", "1,1,1"});
        QCOMPARE(rounds(), 8);
        play({"loss", "loss", "gain", "gain", "rounds", "rounds", "rounds", "rounds", "rounds"},
             std::vector<const char *>(10, "7,7,7"));
        QCOMPARE(rounds(), 18);
    }

    void aRoundIsStoredBeforeItsFirstFrameAndOnlyOnce()
    {
        QTemporaryDir folder;
        Seat seat(folder, fruit + plainPays, {1, 1, 1});
        seat.feed("100");
        seat.player.director().timeline().setSpeed(1);
        // Only a practice round can be forced.
        seat.player.session().queueStops(*parseStops("7,7,7"));
        seat.click("spin");
        QCOMPARE(Profile(folder.path()).accounts()[0].balance, 109 * oneCredit);
        QCOMPARE(seat.text("balance"), "97");
        while (!isIdle(seat.player))
            seat.key(Qt::Key_Space);
        QCOMPARE(seat.text("balance"), "109");
        QCOMPARE(seat.player.session().till().meters().rounds, 1);
    }

    void aPickRoundResumesWithTheSameBoxesOnTheMachineThatItBeganOn()
    {
        QTemporaryDir folder;
        {
            Seat first(folder, pickRound, {4, 4, 4, 3});
            first.feed("100");
            first.click("spin");
            QTRY_VERIFY(first.player.isChoosing());
            first.click("box-1");
        }
        Seat second(folder, fruit + plainPays, {2, 2, 2});
        QVERIFY(second.player.isChoosing());
        QCOMPARE(pickOf(second.player).box(1).label, "20");
        QCOMPARE(second.text("win-label"), "Bonus win");
        second.click("box-0");
        QTRY_VERIFY(isIdle(second.player));
        QCOMPARE(second.text("balance"), "417");
        QTRY_VERIFY(second.player.session().machine().features.empty());
    }

    void holdAndSpinIsPaidWholeEvenIfItsShowIsCutOff()
    {
        const std::string hold =
            withFeature(R"({"kind": "hold_and_spin", "chance": 0.5, "values": [{"pay": 2}, {"pay": 7}]})");
        // Three held values of 2; then the first empty cell lands a 7, and the rest miss that respin and three more.
        std::deque<std::uint64_t> draws{4, 4, 4, 0, 0, 0, 0, 1};
        draws.insert(draws.end(), 20, 999'999);
        QTemporaryDir folder;
        {
            Seat first(folder, hold, draws);
            first.feed("100");
            first.click("spin");
            QTRY_VERIFY(first.item("hold_and_spin")->isVisible());
        }
        Seat second(folder, hold);
        QCOMPARE(second.text("balance"), "110");
        second.key(Qt::Key_R);
        second.click("recall-round-1");
        QTRY_VERIFY(isIdle(second.player));
        QStringList values;
        for (const QVariant &cell : second.player.bonusShow("hold_and_spin")->property("cells").toList())
            values << cell.value<QObject *>()->property("value").toString();
        QCOMPARE(values.join(','), "7,2,,,2,,,2,");
        QCOMPARE(second.player.bonusShow("hold_and_spin")->property("respinsLeft"), 0);
    }

    void twoWindowsCannotSpendTheSameCredit()
    {
        QTemporaryDir folder;
        Seat first(folder, fruit + plainPays, {7, 7, 7});
        first.feed("5");
        Seat second(folder, fruit + plainPays);
        first.player.press({Control::Spin});
        second.click("spin");
        QTRY_VERIFY(second.item("notice")->isVisible());
        QCOMPARE(second.text("balance"), "2");
        QCOMPARE(second.player.session().till().meters().rounds, 1);
    }

    void recallReplaysARoundOfAMachineThatHasSinceChanged()
    {
        QTemporaryDir folder;
        {
            Seat first(folder, pickRound, {4, 4, 4, 3});
            first.feed("100");
            first.click("spin");
            for (const char *box : {"box-1", "box-0"}) {
                QTRY_VERIFY(first.player.isChoosing());
                first.click(box);
            }
        }
        Seat second(folder, fruit + plainPays);
        const Meters before = second.player.session().till().meters();
        second.key(Qt::Key_S);
        QCOMPARE(second.player.cabinet()->sheet().rows[0].last(), "×106.7");
        second.key(Qt::Key_R);
        second.click("recall-round-1");
        QCOMPARE(second.text("stamp"), "REPLAY OF ROUND 1");
        QCOMPARE(second.text("balance"), "97");
        QTRY_VERIFY(isIdle(second.player));
        QCOMPARE(pickOf(second.player).box(0).label, "300");
        QTRY_COMPARE(second.text("win"), "320");
        second.key(Qt::Key_Escape);
        QVERIFY(second.item("recall")->isVisible());
        QVERIFY(second.player.session().machine().features.empty());
        QVERIFY(second.player.session().till().meters() == before);
        QCOMPARE(second.text("session"), "0");
    }

    void keysAndMotionFollowThePreferences()
    {
        Table table(fruit + R"("pays": [{"run": "b", "pays": {"3": 99}}])");
        table.player.setPreferences({.keys = {{"spin", {Qt::Key_G}}}, .reducedMotion = true});
        table.key(Qt::Key_Space);
        QVERIFY(isIdle(table.player));
        bool moved = false;
        connect(&table.player.board()->reel(0), &ReelView::changed, &table.window,
                [&] { moved = moved || table.player.board()->reel(0).blur > 0; });
        table.player.session().queueStops(*parseStops("1,1,1"));
        table.key(Qt::Key_G);
        QTRY_COMPARE(table.text("balance"), "1,096");
        QVERIFY(!moved);
    }
};

const Suite<CabinetTest> suite;

} // namespace rw::test::cabinet_test

#include "cabinet_test.moc"
