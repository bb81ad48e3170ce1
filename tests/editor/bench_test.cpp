#include "core/formats/package_saving.h"
#include "core/formats/scenarios.h"
#include "editor/bench/reel_dial.h"
#include "editor/editions/edition_edits.h"
#include "tests/support/machines.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QQuickWidget>
#include <QSettings>
#include <QTableView>
#include <QTreeWidget>

namespace rw::test::bench_test {

namespace {

/// One row, so that a stop is the symbol shown: a, b or s.
class Tester : public EditorDriver
{
public:
    Tester()
    {
        document().reset(Package{machineWith(R"("symbols": {"a": {}, "b": {}, "s": {}}, "rows": 1, "lines": [[0,0,0]],
            "reels": [["a","b","s"], ["a","b","s"], ["a","b","s"]],
            "pays": [{"run": "a", "pays": {"2": 2, "3": 9}}, {"scatter": "s", "feature": "wheel", "times": {"3": 1}}],
            "features": {"wheel": {"kind": "wheel", "prizes": [{"pay": 1, "weight": 3}, {"pay": 5}]}})")});
        trigger("view.test");
    }

    QString label(const QString &name) { return find<QLabel>(name).text(); }
    const QAbstractItemModel &log() { return *find<QTableView>("log").model(); }
    QString logged(int row, int column) { return log().index(row, column).data().toString(); }
    bool logs(int rounds)
    {
        return QTest::qWaitFor([&] { return log().rowCount() == rounds && isIdle(player()); }, 20'000);
    }
    void show(const QString &sight)
    {
        choose("sights", find<QComboBox>("sights").findText(sight));
        click("showSight");
    }
};

} // namespace

class BenchTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void spinsAreForcedByTypingAndDraggingAndAreMarked()
    {
        Tester editor;
        editor.type("forcedStops", "0,0,7");
        QCOMPARE(editor.label("verdict"), "In a paid spin, reel 3 has no stop 7: its stops are 0 to 2.");
        QVERIFY(isIdle(editor.player()));
        editor.type("forcedStops", "0,0,1");
        QCOMPARE(editor.shown("stamp"), "FORCED");
        QVERIFY(editor.logs(1));
        QCOMPARE(editor.logged(0, 2), "2");

        auto &dial = editor.find<ReelDial>("dial");
        const QRect last = dial.rectOf(2);
        dragMouse(dial, last.center(), last.center() + QPoint(0, last.width()));
        QTRY_COMPARE(editor.label("verdict"), "A paid spin: pays 9.");
        editor.click("queueForced");
        for (int reel = 0; reel < 3; ++reel) {
            QTest::keyClick(&dial, Qt::Key_Right);
            QTest::keyClick(&dial, Qt::Key_Down);
        }
        editor.type("forcedDraws", "3");
        editor.click("queueForced");
        QCOMPARE(editor.label("queue"),
                 "0,0,0 – A paid spin: pays 9.\n2,2,2 – A paid spin: pays 0 and starts wheel.\nDraws: 3");
        for (const int rounds : {2, 3}) {
            editor.click("spinForced");
            QVERIFY(editor.logs(rounds));
        }
        QCOMPARE(editor.logged(1, 2) + ' ' + editor.logged(0, 2), "9 5");
        editor.trigger("stage.spin");
        QCOMPARE(editor.shown("stamp"), "");
    }

    void queuedStopsAreJudgedOnTheStripsOfTheirOwnSpin()
    {
        Tester editor;
        editor.document().reset(
            Package{machineWith(R"("symbols": {"a": {}, "b": {}, "s": {}}, "rows": 1, "lines": [[0,0,0]],
            "reels": [["a","b","s"], ["a","b","s"], ["a","b","s"]],
            "pays": [{"run": "a", "pays": {"3": 9}}, {"scatter": "s", "feature": "wheel", "times": {"3": 1}},
                     {"scatter": "s", "feature": "free", "times": {"3": 2}}],
            "features": {"wheel": {"kind": "wheel", "prizes": [{"pay": 1}]},
                "free": {"kind": "free_spin", "multiplier": 3, "reels": [["b","a","b","a"], ["b","a"], ["b","a"]]}})")});
        const auto verdictOn = [&](const QString &stops) {
            auto &field = editor.find<QLineEdit>("forcedStops");
            field.selectAll();
            QTest::keyClicks(&field, stops);
            return editor.label("verdict");
        };
        QCOMPARE(verdictOn("3,1,1"), "In a paid spin, reel 1 has no stop 3: its stops are 0 to 2.");
        QCOMPARE(verdictOn("2,2,2"), "A paid spin: pays 0 and starts wheel, free.");
        editor.click("queueForced");
        QCOMPARE(editor.label("verdict"), "In a spin of free, reel 2 has no stop 2: its stops are 0 to 1.");
        editor.click("queueForced");
        QCOMPARE(editor.player().session().queuedStops().size(), 1U);
        QCOMPARE(verdictOn("3,1,1"), "Spin 1 of 2 in free: pays 27.");
        QCOMPARE(stopsText(editor.find<ReelDial>("dial").stops()), "3,1,1");
        editor.click("queueForced");
        QCOMPARE(verdictOn("1,1,1"), "Spin 2 of 2 in free: pays 27.");
        editor.click("queueForced");
        QCOMPARE(editor.label("verdict"), "A paid spin: pays 0.");
        editor.click("spinForced");
        QVERIFY(editor.logs(1));
        QCOMPARE(editor.logged(0, 2), "55");
    }

    void anArrangementIsKeptUnlessItWasSavedWithOtherDocks()
    {
        Tester editor;
        MainWindow &window = editor.window();
        auto *log = window.findChild<QDockWidget *>("logDock");
        window.addDockWidget(Qt::BottomDockWidgetArea, log);
        window.workspaces().store();
        window.workspaces().restore();
        QCOMPARE(window.dockWidgetArea(log), Qt::BottomDockWidgetArea);
        QSettings().setValue("session/testDocks", window.saveState());
        window.workspaces().restore();
        QCOMPARE(window.dockWidgetArea(log), Qt::RightDockWidgetArea);
    }

    void switchingWorkspacesKeepsTheWindowsSize()
    {
        Tester editor;
        editor.window().resize(1560, 920);
        for (const char *view : {"view.maths", "view.art", "view.test", "view.maths", "view.test"}) {
            editor.trigger(view);
            QCoreApplication::processEvents();
            QCOMPARE(editor.window().height(), 920);
        }
    }

    void aLoggedSeedPlaysItsRoundAgain()
    {
        Tester editor;
        editor.trigger("stage.spin");
        QVERIFY(editor.logs(1));
        editor.type("forcedSeed", editor.logged(0, 0));
        editor.find<QLineEdit>("forcedStops").clear();
        editor.click("spinForced");
        QVERIFY(editor.logs(2));
        for (int column = 0; column < 3; ++column)
            QCOMPARE(editor.logged(0, column), editor.logged(1, column));
    }

    void showMeFindsAnOutcomeOrSaysThatThereIsNone()
    {
        Tester editor;
        int rounds = 0;
        for (const auto &[sight, win] :
             {std::pair("The top win", "9"), std::pair("2 × a", "2"), std::pair("A losing spin", "0"),
              std::pair("The feature wheel, paying 5", "5")}) {
            editor.show(sight);
            QVERIFY(editor.logs(++rounds));
            QCOMPARE(editor.logged(0, 2), win);
        }
        editor.show("A win of at least…");
        QVERIFY(editor.label("answer").startsWith("There is none"));
        editor.type("leastWin", "3");
        QVERIFY(editor.logs(++rounds));
        QCOMPARE(editor.logged(0, 1), "0,0,0");
    }

    void theTourPlaysEveryRowAndFeatureOnce()
    {
        Tester editor;
        editor.click("tour");
        QTRY_COMPARE_WITH_TIMEOUT(editor.label("answer"), "The tour has shown all 3.", 20'000);
        QCOMPARE(QStringList({editor.logged(2, 3), editor.logged(1, 3), editor.logged(0, 3)}),
                 QStringList({"2 × a", "3 × a", "The feature wheel"}));
    }

    void aClickReplaysARowStepByStepAndExplainsIt()
    {
        Tester editor;
        editor.type("forcedStops", "0,0,0");
        QVERIFY(editor.logs(1));
        editor.type("forcedStops", "1,1,1");
        QVERIFY(editor.logs(2));
        const Meters before = editor.player().session().till().meters();
        editor.trigger("pausePreview");
        editor.clickCell("log", 1, 1);
        QTest::qWait(200);
        QVERIFY(editor.shown("stamp").startsWith("REPLAY") && editor.player().director().scene().win == 0);
        while (!isIdle(editor.player()))
            editor.trigger("stepPreview");
        QCOMPARE(editor.shown("win"), "9");
        QVERIFY(editor.player().session().till().meters() == before);
        const QTreeWidgetItem &win = *editor.find<QTreeWidget>("why").topLevelItem(0)->child(0);
        QCOMPARE(win.text(0) + " | " + win.child(0)->text(0), "Line 1: 3 × a | Rule 0 pays 9");
        editor.trigger("view.maths");
        editor.trigger("stage.spin");
        QTRY_VERIFY(isIdle(editor.player()));
    }

    void aRecalledRoundIsPastedAndTheLogIsExportedAsText()
    {
        Tester editor;
        editor.show("The feature wheel, paying 5");
        QVERIFY(editor.logs(1));
        editor.player().press({Control::Recall});
        // A frame lays the screen out.
        editor.window().stage().quickWidget().grabFramebuffer();
        editor.clickPart("recall-copy");
        editor.clickPart("recall-round-1");
        QClipboard &clipboard = *QGuiApplication::clipboard();
        clipboard.setText(clipboard.text().replace("Round 1", "=SUM(A1)"));
        editor.trigger("pasteRound");
        QVERIFY(editor.logs(2));
        QCOMPARE(editor.player().director().scene().win, 5 * oneCredit);
        answerFileDialog(editor.path("log.csv"));
        editor.trigger("exportLog");
        QVERIFY(readFile(editor.path("log.csv"), 10'000)
                    .ends_with("\r\n2,,1,1,1,\"2 2 2\",\"\",\"3\",5,\"'=SUM(A1)\"\r\n"));
    }

    void aSavedScenarioFailsTheTestCommandOnceItsPayChanges()
    {
        Tester editor;
        const auto testCommand = [&] {
            savePackage(editor.document().package(), editor.path("machine"), nullptr, IfChanged::Replace);
            return QProcess::execute(REELWRIGHT_EXECUTABLE, {"test", editor.path("machine")});
        };
        editor.show("The top win");
        QVERIFY(editor.logs(1));
        onDialog("QInputDialog", [](QDialog &dialog) {
            static_cast<QInputDialog &>(dialog).setTextValue("Jackpot");
            dialog.accept();
        });
        editor.trigger("keepRound");
        QCOMPARE(testCommand(), 0);
        editor.document().editSpin(QString("edit"), [](SpinDesign &spin) { spin.pays[0].pays[1].value = 10; });
        editor.showPanel("scenarios");
        QTRY_COMPARE(editor.label("scenarioSummary"), "Changed: 1 of 1.");
        QCOMPARE(testCommand(), 1);
        editor.trigger("acceptScenario");
        QCOMPARE(testCommand(), 0);
        editor.undo();
        QTRY_COMPARE(editor.label("scenarioSummary"), "Changed: 1 of 1.");
    }

    void oneButtonRecordsEveryEditionInOneUndoStep()
    {
        Tester editor;
        editor.show("The feature wheel, paying 5");
        QVERIFY(editor.logs(1));
        onDialog("QInputDialog", [](QDialog &dialog) { dialog.accept(); });
        editor.trigger("keepRound");
        editor.document().edit(QString("editions"), [](Package &package) {
            package.editions = {{"low", Json::object({{"pay_scale", 0.5}})}, {"bad", Json::object({{"rows", 0}})}};
        });
        editor.showPanel("scenarios");
        const auto findings = [&] { return editor.find<QPlainTextEdit>("scenarioFindings").toPlainText(); };
        const QAbstractItemModel &rows = *editor.find<QTableView>("scenarios").model();
        QCOMPARE(findings(), "Not covered:\n• 2 × a\n• 3 × a\n• wheel stops on wedge 1");

        const int steps = editor.undoSteps();
        editor.click("recordScenarios");
        QCOMPARE(editor.undoSteps(), steps + 1);
        QVERIFY2(editor.notice().contains("Recorded 12") && editor.notice().contains("editions.bad.rows"),
                 qPrintable(editor.notice()));
        QTRY_COMPARE(rows.rowCount(), 7);
        QCOMPARE(editor.label("scenarioSummary"), "All pay as they did.");
        QCOMPARE(scenarioFileOf(editor.document().package()).pins.size(), 2U);

        editor.document().editMachine(QString("weight"), [](Machine &machine) {
            editBonus<Wheel>(machine, [](Wheel &wheel) { wheel.prizes[0].weight = 30; });
        });
        QTRY_VERIFY(editor.label("scenarioSummary").startsWith("All pay as they did, but"));
        QVERIFY(findings().contains("features.wheel.prizes[0].weight was 3, and is now 30"));
        editor.trigger("playScenario");
        QTRY_VERIFY_WITH_TIMEOUT(isIdle(editor.player()), 20'000);
        QCOMPARE(editor.shown("win"), "5");
        editor.document().editSpin(QString("pay"), [](SpinDesign &spin) { spin.pays[0].pays[1].value = 10; });
        QTRY_COMPARE(editor.label("scenarioSummary"), "Changed: 1 of 7.");
        QCOMPARE(rows.index(0, 0).data().toString(), "3 × a");
        editor.document().edit(QString("rename"), [](Package &package) { renameEdition(package, "low", "lean"); });
        const ScenarioFile renamed = scenarioFileOf(editor.document().package());
        QVERIFY(renamed.pins.back().edition == "lean" && renamed.scenarios.back().edition == "lean");
        editor.document().edit(QString("drop"), [](Package &package) { package.editions.clear(); });
        QTRY_COMPARE(editor.label("scenarioSummary"), "Changed: 7 of 13.");
        for (int step = 0; step < 5; ++step)
            editor.undo();
        QTRY_COMPARE(rows.rowCount(), 1);
        QVERIFY(scenarioFileOf(editor.document().package()).pins.empty());
    }

    void showMeReachesIntoFeaturesAndTellsEachCoin()
    {
        Tester editor;
        editor.document().reset(Package{machineWith(R"("symbols": {"a": {}, "s": {}, "c": {}}, "rows": 1,
            "lines": [[0,0,0]], "win_cap": 60, "reels": [["a","s","c"], ["a","s","c"], ["a","s","a"]],
            "pays": [{"run": "a", "pays": {"3": 9}}, {"scatter": "s", "feature": "free", "times": {"3": 2}},
                     {"scatter": "c", "feature": "hold", "times": {"2": 1}}],
            "features": {"free": {"kind": "free_spin", "multiplier": 4, "pays": [{"run": "a", "pays": {"3": 9}},
                                  {"scatter": "s", "feature": "free", "times": {"3": 1}}]},
                "hold": {"kind": "hold_and_spin", "chance": 0.000001, "full_prize": 20, "values": [{"pay": 2}]}})")});
        editor.show("A full screen in hold");
        QCOMPARE(editor.logged(0, 2), "26");
        const QTreeWidgetItem &bonus = *editor.find<QTreeWidget>("why").topLevelItem(1);
        const QTreeWidgetItem &respin = *bonus.child(bonus.childCount() - 2);
        QCOMPARE(bonus.child(0)->childCount(), 2);
        QVERIFY(bonus.isExpanded() && respin.isExpanded());
        QCOMPARE(respin.child(0)->text(0) + " | " + respin.child(0)->text(1), "Reel 3, row 1 | 2");
        editor.show("A round that reaches the cap");
        QCOMPARE(editor.logged(0, 2), "60");
        editor.show("A retrigger of free");
        QVERIFY(editor.player().session().round().progress().record.forcedStops.size() >= 4);
        editor.show("A whole round of at least…");
        QVERIFY(editor.label("answer").startsWith("There is none"));
        editor.type("leastStakes", "30");
        QCOMPARE(editor.log().rowCount(), 4);
        QVERIFY(editor.logged(0, 2).toInt() >= 30);
    }
};

const Suite<BenchTest> suite;

} // namespace rw::test::bench_test

#include "bench_test.moc"
