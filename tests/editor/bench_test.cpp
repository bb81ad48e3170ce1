#include "core/formats/package_saving.h"
#include "editor/bench/reel_dial.h"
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
};

const Suite<BenchTest> suite;

} // namespace rw::test::bench_test

#include "bench_test.moc"
