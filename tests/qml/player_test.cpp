#include "core/formats/package_file.h"
#include "qml/player/part_presenter.h"
#include "tests/support/suite.h"
#include "tests/ui_support/player_table.h"

#include <QAbstractItemModelTester>
#include <QQuickItem>
#include <QSignalSpy>
#include <QTest>

namespace rw::test::player_test {

class PlayerTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void aSpinPaysAndShowsEachLineInTurn()
    {
        Table table(fruit + plainPays);
        const QStringList &messages = table.record("message");
        const QSignalSpy cues(&table.player.sounds(), &Sounds::cued);
        table.spinTo({"1,1,1"});
        QCOMPARE(table.text("balance"), "997");
        QVERIFY(!table.item("win")->isVisible());
        QTRY_VERIFY(isIdle(table.player));
        QCOMPARE(table.text("balance"), "1,009");
        QCOMPARE(table.text("stake"), "3");
        QTRY_COMPARE(table.text("win"), "12");
        QTRY_VERIFY(messages.contains("Line 2: 3 × a pays 5"));
        QVERIFY(messages.contains("Line 1: 3 × b pays 7"));
        QTRY_COMPARE(table.player.board()->lines().size(), 2U);
        QStringList heard;
        for (const QVariantList &cue : cues)
            heard << cue[0].toString();
        QCOMPARE(heard, QStringList({"spin", "spin_loop", "reel_stop", "reel_stop", "reel_stop", "small_win"}));
    }

    void scattersAreBoxed()
    {
        Table table(fruit + plainPays);
        table.spinTo({"3,4,5"});
        QTRY_VERIFY(isIdle(table.player));
        QTRY_COMPARE(table.text("win"), "6");
        QCOMPARE(visibleItems(table.window.rootObject(), "highlightBox").size(), 3);
    }

    void aHalfStopRestsBetweenSymbolsAndPaysNothing()
    {
        Table table(fruit + plainPays + R"(, "half_stop": 0.1)");
        table.spinTo({"1,1.5,1"});
        QTRY_VERIFY(isIdle(table.player));
        QVERIFY(!table.item("win")->isVisible());
        QCOMPARE(table.player.board()->reel(1).cell(0).row, -0.5);
        QCOMPARE(table.player.board()->reel(1).cell(3).symbol, "d");
        table.spinTo({"1,1,1"});
        QTRY_VERIFY(isIdle(table.player));
        QCOMPARE(table.player.board()->reel(1).cell(0).row, 0.0);
        QCOMPARE(table.player.board()->reel(1).cell(0).symbol, "a");
    }

    void theReelsRestOnTheWindowThatTheyAreGiven()
    {
        Table table(fruit + plainPays);
        Board &board = *table.player.board();
        const SpinRules &spin = table.player.session().game()->base;
        const Stops stops = *parseStops("1,1,1");
        // No strip has a symbol twice, or runs backwards.
        Window window = landedWindow(spin, stops);
        std::ranges::fill(window[0], window[0][2]);
        std::ranges::reverse(window[2]);
        const auto resting = [&] {
            QString symbols;
            for (int cell = 0; cell < 9; ++cell)
                symbols += board.reel(cell / 3).cell(cell % 3).symbol;
            return symbols;
        };
        board.moveTo(board.startSpin(spin, stops, window).back().end());
        QCOMPARE(resting(), "cccabccba");
        std::ranges::reverse(window);
        board.land(spin, stops, window);
        board.clearWins();
        QCOMPARE(resting(), "cbaabcccc");
    }

    void aPresenterIsAskedOnlyWhenItsInputsChange()
    {
        class StakeWhenFast : public PresenterOf<&Readings::stake, &Readings::fast>
        {
            PartStatus present(Money stake, bool fast) const override
            {
                return {.shown = fast, .caption = QString::number(stake)};
            }
        } presenter;
        Readings now{.stake = 3};
        QCOMPARE(presenter.update(now), PartStatus({.shown = false, .caption = "3"}));
        now.balance = 7;
        QVERIFY(!presenter.update(now));
        now.fast = true;
        QCOMPARE(presenter.update(now), PartStatus({.shown = true, .caption = "3"}));
    }

    void aLongRowOfBetsIsSteppedThrough()
    {
        Package package{machineWith(fruit + plainPays)};
        package.machine.bets.amounts = {1, 2, 3, 4, 5, 6, 7};
        Table table(package);
        QVERIFY(!table.player.look()->part("bet-less")->enabled());
        for (const char *button : {"bet-more", "bet-more", "bet-now", "bet-less"})
            table.click(button);
        QCOMPARE(table.text("stake"), "6");
        QCOMPARE(table.text("bet-now"), "BET 2");
    }

    void aReelWindsUpBlursSlowsAndSettles()
    {
        const ReelMotion motion(1000, 22, "bounce", 7, 0.5);
        const double distance = motion.wholeDistance() + 0.5;
        QVERIFY(motion.travelled(100) < 0);
        QCOMPARE(motion.blur(400), 3);
        QVERIFY(motion.blur(990) < 2);
        QVERIFY(std::abs(motion.travelled(999.9) - distance) < 0.01);
        QVERIFY(motion.travelled(1080) > distance);
        QCOMPARE(motion.travelled(motion.end()), distance);
    }

    void buttonsThatTheBalanceCannotCoverAreDisabled()
    {
        Table table(fruit + plainPays);
        table.click("bet-2");
        QCOMPARE(table.text("stake"), "3");
        table.click("line-0");
        QCOMPARE(table.player.board()->lines(), std::vector{0});
        table.click("bet-2");
        QCOMPARE(table.text("stake"), "400");
        QVERIFY(!table.player.look()->part("line-1")->enabled());
        for (int spin = 0; spin < 3; ++spin) {
            table.spinTo({"7,7,7"});
            QTRY_VERIFY(isIdle(table.player));
        }
        QCOMPARE(table.text("balance"), "200");
        QVERIFY(!table.player.look()->part("spin")->enabled());
        table.click("cash-slot");
        table.click("cash-note-200");
        QVERIFY(table.player.look()->part("spin")->enabled());
    }

    void theKeyboardPlaysAndASecondPressStartsNoSecondRound()
    {
        Table table(fruit + plainPays);
        QTest::keyClick(&table.window, Qt::Key_Up);
        QTest::keyClick(&table.window, Qt::Key_Left);
        QCOMPARE(table.text("stake"), "2");
        QTest::keyClick(&table.window, Qt::Key_H);
        QVERIFY(table.item("paytable")->isVisible());
        QTest::keyClick(&table.window, Qt::Key_Left);
        QVERIFY(table.item("paylines")->isVisible());
        table.click("paylines-button-2");
        QVERIFY(!table.item("paylines")->isVisible());
        table.player.session().queueStops(*parseStops("1,1,1"));
        QTest::keyClick(&table.window, Qt::Key_Space);
        QTest::keyClick(&table.window, Qt::Key_Space);
        QTRY_VERIFY(isIdle(table.player));
        QCOMPARE(table.text("balance"), "1,012");
    }

    void theLastReelHoldsItsBreathOnlyWhenATriggerIsPossible()
    {
        Table table(withFeature(R"({"kind": "wheel", "prizes": [{"pay": 1}]})"));
        for (const auto &[stops, holds] : {std::pair("4,4,1", true), std::pair("4,1,4", false)}) {
            table.spinTo({stops});
            QCOMPARE(table.player.board()->holdsBreath(), holds);
            QTRY_VERIFY(isIdle(table.player));
        }
        Package package{table.player.session().machine()};
        package.machine.spin.reels[2][4].symbol = "e";
        table.player.setPackage(std::make_shared<Package>(package));
        table.spinTo({"4,4,1"});
        QVERIFY(!table.player.board()->holdsBreath());
    }

    void freeSpinsCountRetriggerAndWearTheirSkin()
    {
        Package package{machineWith(withFeature(R"({"kind": "free_spin", "multiplier": 3})", 2))};
        package.themes = {{.id = "day"}, {.id = "night", .inherits = "day"}};
        package.themes[0][Section::Stage]["free_spin_skin"] = std::string("night");
        package.themes[1][Section::Palette]["accent"] = std::string("#0000ff");
        Table table(package);
        const QStringList &banners = table.record("banner"), &counter = table.record("free-counter"),
                          &total = table.record("free-total");
        table.spinTo({"4,4,4", "1,1,1", "4,4,4", "7,7,7", "1,1,1"});
        QTRY_COMPARE(table.player.look()->accent(), QColor(Qt::blue));
        QTRY_VERIFY(isIdle(table.player));
        QCOMPARE(banners, QStringList({"2 FREE SPINS", "+2 FREE SPINS", "42", "BIG WIN"}));
        QCOMPARE(counter, QStringList({"0 of 2", "1 of 2", "2 of 2", "2 of 4", "3 of 4", "4 of 4"}));
        QCOMPARE(total.last(), "42");
        QCOMPARE(table.text("balance"), "1,039");
        QVERIFY(table.player.look()->accent() != QColor(Qt::blue));
    }

    void theWheelIsSizedByWeightAndStopsOnItsPrize()
    {
        Table table(withFeature(R"({"kind": "wheel", "prizes": [{"pay": 5, "weight": 3}, {"pay": 50}]})"));
        table.player.session().setDraws(std::make_unique<GivenDraws>(std::deque<std::uint64_t>{3}));
        table.spinTo({"4,4,4"});
        QTRY_VERIFY(isIdle(table.player));
        QTRY_COMPARE(table.text("win"), "50");
        QCOMPARE(wheelOf(table.player).wedges()[0].span, 270.0);
        QCOMPARE(std::fmod(wheelOf(table.player).angle() + 315, 360), 0.0);
    }

    void unopenedBoxesShowWhatTheyReallyHeld()
    {
        Table table(withFeature(R"({"kind": "pick", "picks": 2, "prizes": [1, 20, "end", 300]})"));
        table.player.session().setDraws(std::make_unique<GivenDraws>(std::deque<std::uint64_t>{3}));
        table.spinTo({"4,4,4"});
        QTRY_VERIFY(table.player.isChoosing());
        const PickShow &pick = pickOf(table.player);
        table.click("box-1");
        QTRY_VERIFY(table.player.isChoosing());
        QCOMPARE(pick.box(0).label + pick.box(2).label + pick.box(3).label, "");
        QTest::keyClick(&table.window, Qt::Key_Left);
        QTest::keyClick(&table.window, Qt::Key_Space);
        QTRY_VERIFY(isIdle(table.player));
        QTRY_COMPARE(table.text("win"), "320");
        QCOMPARE(QStringList({pick.box(2).label, pick.box(3).label}), QStringList({"END", "1"}));
        QTest::keyClick(&table.window, Qt::Key_Space);
        QCOMPARE(table.player.session().till().meters().rounds, 2);
    }

    void aCascadeBurstsAndEndsOnItsLastWindow()
    {
        Table table(fruit + plainPays + R"(, "cascade": {"multipliers": [1, 3]})");
        const QSignalSpy bursts(table.player.board(), &Board::burstChanged);
        table.spinTo({"2,2,2"});
        QTRY_VERIFY(isIdle(table.player));
        QVERIFY(!bursts.isEmpty());
        QTRY_COMPARE(table.text("win"), "22");
        const ReelView &reel = table.player.board()->reel(0);
        QCOMPARE(reel.cell(0).symbol + reel.cell(1).symbol + reel.cell(2).symbol, "hcd");
        QCOMPARE(table.player.board()->rung(), 1);
    }

    void thePayTableShowsWhatIsPaidAtThePresentBet()
    {
        Table table(fruit + plainPays + R"(, "pay_scale": 0.333)");
        table.click("bet-1");
        table.click("help");
        const std::vector<PayCard> cards = std::get<CardGrid>(table.player.help()->current()->content).cards;
        QCOMPARE(cards[1].rows[0].second, "4.66");
        QCOMPARE(cards[2].rows[0].second, "4");
        table.spinTo({"2,2,2"});
        QTRY_VERIFY(isIdle(table.player));
        QTRY_COMPARE(table.text("win"), "4.66");
    }

    void anyShapeIsLaidOutWithoutArtAndFollowsEdits()
    {
        Table table(fruit + plainPays);
        const QAbstractItemModelTester tester(table.player.look());
        Package package{table.player.session().machine()};
        for (const std::vector<int> &rows : {std::vector(12, 12), {3, 4, 5, 4, 3}, {1, 1, 1}}) {
            reshape(package, rows);
            table.player.setPackage(std::make_shared<Package>(package));
            table.window.resize(400 + 20 * rows[0], 700);
            QTRY_COMPARE(table.window.rootObject()->width(), table.window.width());
            const std::int64_t before = table.player.session().till().meters().rounds;
            table.click("spin");
            QCOMPARE(table.player.session().till().meters().rounds, before + 1);
            QTRY_VERIFY(isIdle(table.player));
            QVERIFY(
                QRect({}, table.window.size()).contains(centreOf(table.item(QString("reel-%1").arg(rows.size() - 1)))));
            QVERIFY(!table.item(QString("reel-%1").arg(rows.size())));
        }
    }

    void roundsThatNeverEndAreRefused()
    {
        Table table(withFeature(R"({"kind": "free_spin"})", 1000));
        table.click("spin");
        QVERIFY(isIdle(table.player));
        QCOMPARE(table.text("balance"), "1,000");
        QVERIFY2(table.text("message").contains("end"), qPrintable(table.text("message")));
    }
};

const Suite<PlayerTest> suite;

} // namespace rw::test::player_test

#include "player_test.moc"
