#include "core/formats/package_file.h"
#include "qml/art/words.h"
#include "tests/support/suite.h"
#include "tests/ui_support/player_table.h"

#include <QDir>

namespace rw::test::mechanics_player_test {

namespace {

/// One row and three reels, on which stop 0 shows a, 1 b, 2 s, 3 w, 4 m and 5 v. Three of a pay 10.
std::string row(const std::string &rules, const std::string &members)
{
    return R"("symbols": {"a": {}, "b": {}, "s": {}, "w": {"wild": {}}, "m": {}, "v": {"value": 5}}, "rows": 1,
        "reels": [["a","b","s","w","m","v"], ["a","b","s","w","m","v"], ["a","b","s","w","m","v"]],
        "lines": [[0,0,0]], "bets": {"amounts": [1, 2]}, "pays": [{"run": "a", "pays": {"2": 4, "3": 10}})"
           + rules + "], " + members;
}

const std::string startsX = R"(, {"scatter": "s", "feature": "x", "times": {"3": 2}})";

/// What the stage shows, as far as mechanics change it.
QStringList stageOf(Player &player)
{
    Board &board = *player.board();
    QStringList state;
    for (const PartView *part : player.look()->parts()) {
        if (part->shown())
            state << QString("%1: %2 %3 %4")
                         .arg(part->partId(), part->caption(), part->detail(), part->symbol())
                         .simplified();
    }
    QString window = "window: ";
    for (int reel = 0; reel < board.reelObjects().size(); ++reel) {
        for (int index = 0; index < board.reel(reel).rows(); ++index) {
            const CellView &cell = board.reel(reel).cell(index);
            window += cell.symbol + (cell.stuck ? "!" : "") + cell.value;
        }
        window += '|';
    }
    state << window;
    for (const PartRole role : {PartRole::StuckCells, PartRole::CellEffects, PartRole::CellValues}) {
        for (const MarkView *mark : board.marks(role).views())
            state << "mark: " + mark->symbol + mark->value
                  << QString("at %1 %2").arg(mark->rect.x()).arg(mark->rect.y());
    }
    return state;
}

using Frames = std::vector<std::pair<double, QStringList>>;

/// Steps through the round that has begun on a held timeline, and takes the second option of a choice.
Frames watch(Player &player, double step = 110)
{
    Director &director = player.director();
    Frames frames;
    for (double time = 0; director.scene().busy; time += step) {
        director.seek(time);
        player.choose(1);
        player.choose(0);
        director.seek(time);
        frames.emplace_back(time, stageOf(player));
    }
    return frames;
}

void spinHeld(Table &table, const QString &stops)
{
    table.player.director().timeline().setHeld(true);
    for (const QString &each : stops.split(' ', Qt::SkipEmptyParts))
        table.player.session().queueStops(*parseStops(each.toStdString()));
    table.player.spinInPractice();
}

} // namespace

class MechanicsPlayerTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void eachMechanicIsShownInOrderAndCanBeSought_data()
    {
        QTest::addColumn<std::string>("machine");
        QTest::addColumn<QString>("stops");
        QTest::addColumn<QStringList>("passes");
        QTest::newRow("mystery") << row("", R"("modifiers": [{"replace": "m", "with": ["a"]}])") << "4,4,0"
                                 << QStringList{"window: m|m|a|", "mark: m", "mark: a", "window: a|a|a|", "win: 10"};
        QTest::newRow("thrown") << row("", R"("modifiers": [{"place": "w", "cells": [1], "reels": [1]}])") << "0,1,0"
                                << QStringList{"window: a|b|a|", "mark: w", "window: a|w|a|", "win: 10"};
        QTest::newRow("spread") << row("", R"("modifiers": [{"spread": "w", "to": [[1, 0]]}])") << "0,3,1"
                                << QStringList{"window: a|w|b|", "mark: w", "window: a|w|w|", "win: 10"};
        QTest::newRow("walking") << row(
            startsX, R"("features": {"x": {"kind": "free_spin", "sticky": {"symbols": ["w"], "move": -1}}})")
                                 << "2,2,2 1,1,3 0,1,0"
                                 << QStringList{"window: b|b|w!|", "mark: w", "window: a|w!|a|", "win: 10"};
        QTest::newRow("bomb") << row("", R"("boosts": [{"of": "v", "values": "sum", "on": "last"}])") << "0,0,5"
                              << QStringList{"window: a|a|v×5|", "win: 4", "mark: ×5", "win: 20"};
        QTest::newRow("collect") << row(R"(, {"collect": ["v"], "by": "m"})", R"("pay_scale": 2)") << "5,4,5"
                                 << QStringList{"window: v10|m|v10|", "mark: 10", "win: 20"};
        QTest::newRow("meter") << row(
            startsX,
            R"("features": {"x": {"kind": "free_spin", "meter": {"counts": "spins", "multipliers": {"1": 3, "5": 4}}}})")
                               << "2,2,2 1,1,1 0,0,0"
                               << QStringList{"meter: ×1 1 more to ×3", "meter: ×3 4 more to ×4", "mark: ×3",
                                              "win: 30"};
        QTest::newRow("special") << row(R"(, {"special": ["a"]})", R"("pay_scale": 1)") << "0,1,0"
                                 << QStringList{"banner: The special symbol a", "special: SPECIAL a", "win: 4"};
        QTest::newRow("variant") << row(
            "",
            R"("variants": [{"name": "Storm", "multiplier": 3, "symbols": {"z": {}, "a": {}, "b": {}, "s": {}, "w": {}, "m": {}, "v": {}}}])")
                                 << "0,0,0" << QStringList{"variant: Storm", "window: a|a|a|", "win: 30"};
        QTest::newRow("heights") << std::string(
            R"("symbols": {"a": {}}, "rows": 4, "reels": [["a"], ["a"]], "heights": [[2], [3]], "pays": [{"ways": "a", "pays": {"2": 1}}])")
                                 << "0,0"
                                 << QStringList{"ways: … WAYS", "ways: 2 WAYS", "window: aa|aaa|", "ways: 6 WAYS",
                                                "win: 6"};
        QTest::newRow("cap") << row(startsX, R"("win_cap": 7, "features": {"x": {"kind": "free_spin"}})")
                             << "2,2,2 0,0,0"
                             << QStringList{"banner: MAXIMUM WIN The round ends at 7", "banner: 7 won in 1 free spin",
                                            "balance: 1,006"};
        QTest::newRow("limit") << row(startsX, R"("features": {"x": {"kind": "free_spin", "most_plays": 3}})")
                               << "2,2,2 2,2,2 1,1,1 1,1,1"
                               << QStringList{"banner: +1 FREE SPIN", "free-counter: 3 of 3 FREE SPINS"};
        QTest::newRow("choice") << row(R"(, {"scatter": "s", "feature": "c", "times": {"3": 1}})",
                                       R"("features": {"c": {"kind": "choice", "by": "player",
            "options": [{"feature": "x", "times": 5}, {"feature": "x", "times": 1}]}, "x": {"kind": "free_spin", "most_plays": 9}})")
                                << "2,2,2 0,0,0"
                                << QStringList{"choice: CHOOSE YOUR BONUS", "free-counter: 1 of 1 FREE SPINS",
                                               "win: 10"};
        QTest::newRow("jackpot") << row(
            R"(, {"scatter": "s", "feature": "top", "times": {"3": 1}})",
            R"("win_cap": 6, "features": {"top": {"kind": "jackpot", "seed": 8, "share": 0.5}})")
                                 << "2,2,2"
                                 << QStringList{"pot-0: 8.50 TOP", "jackpot: JACKPOT", "win: 6.50", "pot-0: 8 TOP",
                                                "balance: 1,005.50"};
    }

    void eachMechanicIsShownInOrderAndCanBeSought()
    {
        QFETCH(std::string, machine);
        QFETCH(QString, stops);
        QFETCH(QStringList, passes);
        Table table(machine);
        spinHeld(table, stops);
        const Frames frames = watch(table.player);
        auto frame = frames.begin();
        for (const QString &wanted : passes) {
            // Plurals keep their brackets without a catalogue.
            frame = std::find_if(frame, frames.end(), [&](const auto &each) {
                return QStringList(each.second).replaceInStrings(QRegularExpression("\\([sS]\\)"), "").contains(wanted);
            });
            QVERIFY2(frame != frames.end(), qPrintable(wanted));
        }
        const Meters meters = table.player.session().till().meters();
        Random random(1);
        for (int jump = 0; jump < 15; ++jump) {
            const auto &[time, stage] = frames[random.below(frames.size())];
            table.player.director().seek(time);
            QCOMPARE(stageOf(table.player), stage);
            QVERIFY(!table.window.grabWindow().isNull());
        }
        QCOMPARE(table.player.session().till().meters(), meters);
    }

    void aBuyAsksFirstAndLastsOneRound()
    {
        Table table(row(startsX, R"("features": {"x": {"kind": "free_spin"}},
            "modes": {"ante": {"cost": 1.5}, "buy": {"name": "Two spins", "cost": 40, "feature": "x", "times": 2}})"));
        table.click("mode-0");
        QCOMPARE(table.text("stake"), "1.50");
        table.click("bet-1");
        QCOMPARE(table.text("stake"), "3");
        QCOMPARE(table.text("mode-1"), "BUY 80");
        table.click("mode-1");
        QVERIFY(table.text("buy-note").contains("80"));
        table.player.cabinet()->act("close");
        QCOMPARE(table.player.session().balance(), 1000 * oneCredit);

        table.click("mode-1");
        for (const char *stops : {"0,0,0", "1,1,1"})
            table.player.session().queueStops(*parseStops(stops));
        table.player.cabinet()->act("confirm-buy");
        QCOMPARE(table.text("balance"), "920");
        QCOMPARE(table.text("stake"), "80");
        QTRY_COMPARE(table.text("stake"), "3");
        QCOMPARE(table.text("balance"), "940");
        QCOMPARE(table.player.session().net(), -60 * oneCredit);

        table.player.recall(table.player.session().till().recentRounds()[0]);
        QCOMPARE(table.text("balance"), "920");
        QTRY_VERIFY(!table.player.director().scene().busy);
        QCOMPARE(table.text("balance"), "940");
        table.key(Qt::Key_Escape);
        QCOMPARE(table.player.session().wager().mode, "ante");
    }

    void aBoughtRoundResumesAtItsChoiceWithItsStuckCells()
    {
        const auto package = std::make_shared<Package>(Package{machineWith(row("", R"("features": {
            "x": {"kind": "free_spin", "reels": [["w"], ["s"], ["b"]], "sticky": {"symbols": ["w"]},
                  "pays": [{"scatter": "s", "feature": "c", "times": {"1": 1}}]},
            "c": {"kind": "choice", "by": "player", "options": [{"feature": "y"}, {"feature": "y", "times": 2}]},
            "y": {"kind": "free_spin", "reels": [["b"], ["a"], ["a"]], "sticky": {"symbols": ["w"]}}},
            "modes": {"buy": {"cost": 30, "feature": "x"}})"))});
        std::unique_ptr<Till> till = practiceTill(100 * oneCredit);
        till->install(package, {});
        const Wager wager{1, oneCredit, "buy"};
        RoundTape tape({wager});
        Random random(1);
        tape.runOn(compileGame(package->machine, wager), random);
        till->beginRound(30 * oneCredit, tape.progress());

        Table table(*package);
        table.player.takeSeat(std::move(till), package, {});
        QVERIFY(table.player.isChoosing());
        QVERIFY(table.player.board()->reel(0).cell(0).stuck);
        QCOMPARE(table.text("balance"), "70");
        table.click("choice-1");
        QTRY_COMPARE(table.text("stake"), "1");
        QCOMPARE(table.text("balance"), "90");
    }

    void theHelpGivesEachModesReturn()
    {
        Table table(row("", R"("modes": {"double": {"cost": 4, "multiplier": 2}})"));
        HelpBook &help = *table.player.help();
        help.open("rules");
        help.awaitReturns();
        QString text;
        for (; help.current()->topic == "rules"; help.turn(1)) {
            for (const TextRow &line : std::get<std::vector<TextRow>>(help.current()->content))
                text += line.text + ' ';
        }
        // Two cells of six fit, so 8 stops of 216 pay 10 and 16 pay 4.
        QVERIFY2(text.contains("The RTP is 66.67%"), qPrintable(text));
        QVERIFY2(text.contains("spins cost 4. Their wins pay ×2. The RTP is 33.33%"), qPrintable(text));
    }

    void tiersOfOneScatterShareACardAndNameTheirJackpots()
    {
        const Package package = loadPackage("velvet-magpie");
        const Game game = compileGame(package.machine, package.machine.defaultWager());
        const Theme look = package.look();
        const PayCard card = HelpContent(package.machine, game, look).payCards(-1).back();
        QVERIFY((card.rows == decltype(card.rows){{"5+", "GRAND"}, {"4×", "MAJOR"}, {"3×", "MINI"}}));
    }

    void theWaysAreCountedOnlyInSpinsThatPayThem()
    {
        Table table(row(startsX, R"("features": {"x": {"kind": "free_spin", "heights": [[1], [1], [1]],
                                                       "pays": [{"ways": "a", "pays": {"3": 1}}]}})"));
        QVERIFY(!table.player.look()->part("ways")->shown());
        spinHeld(table, "2,2,2");
        QVERIFY(std::ranges::any_of(watch(table.player, 500),
                                    [](const auto &frame) { return frame.second.contains("ways: 1 WAYS"); }));
    }

    void noTriggerShowsBeforeTheFirstSpin()
    {
        Table table(loadPackage("tumblebees"));
        QVERIFY(!stageOf(table.player).filter("window: ").at(0).contains(QRegularExpression("hive|bomb")));
    }

    void everyMachinePosesAndPaysWhatItShows_data()
    {
        QTest::addColumn<QString>("folder");
        for (const QFileInfo &each :
             QDir(REELWRIGHT_TESTS_DIR "/fixtures/mechanics").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(each.fileName())) << each.filePath();
    }

    void everyMachinePosesAndPaysWhatItShows()
    {
        QFETCH(QString, folder);
        Table table(loadPackage(folder));
        Player &player = table.player;
        Session &session = player.session();
        for (const auto &[screen, label] : player.screenNames()) {
            if (screen != "admin")
                player.pose(screen);
        }
        player.rest();
        session.setDraws(std::make_unique<Random>(1));
        const std::vector<BetMode> modes = session.machine().modes;
        for (size_t round = 0; round < 8; ++round) {
            player.director().timeline().clear();
            const size_t mode = round % (modes.size() + 1);
            session.setWager({session.wager().lines, session.wager().bet, mode < modes.size() ? modes[mode].id : ""});
            spinHeld(table, {});
            QVERIFY(!watch(player, 2500).empty());
            QCOMPARE(player.director().scene().win, session.till().latestRound().win());
            QCOMPARE(table.text("balance"), moneyText(session.till().meters().balance));
        }
        QCOMPARE(session.net(), session.till().meters().wins - session.till().meters().bets);
    }
};

const Suite<MechanicsPlayerTest> suite;

} // namespace rw::test::mechanics_player_test

#include "mechanics_player_test.moc"
