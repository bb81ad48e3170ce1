#include "editor/reels/line_grid.h"
#include "qml/player/player_window.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QProgressBar>

namespace rw::test::maths_test {

using namespace std::string_literals;

namespace {

QString cellText(EditorDriver &editor, const QString &view, int row, int column)
{
    return editor.find<QAbstractItemView>(view).model()->index(row, column).data().toString();
}

} // namespace

/// The blank template has A, K, Q, J and wild on three strips of twelve, with five lines.
class MathsTest : public QObject
{
    Q_OBJECT

private slots:
    void editSeeTheReturnUndoSpinSaveAndReopen()
    {
        EditorDriver editor;
        // Of 1,728 stops: 26 pay 25, 26 pay 12, 63 pay 6, 124 pay 2 and one pays 30.
        const QString original = "93.634%";
        QCOMPARE(editor.shownRtp(), original);
        editor.clickCell("strips", 1, 0);
        editor.clickCell("palette", 0);
        QCOMPARE(editor.machine().spin.reels[0][1].symbol, "A"s);
        QCOMPARE(editor.shownRtp(), "103.762%");
        QVERIFY(editor.find<QLabel>("generosity").text().contains("100% or more"));
        editor.undo();
        QCOMPARE(editor.shownRtp(), original);

        editor.player().session().queueStops(*parseStops("0,3,1"));
        editor.clickPart("spin");
        QCOMPARE(editor.shown("balance"), "995");
        QTRY_VERIFY(isIdle(editor.player()));
        QTRY_COMPARE(editor.shown("win"), "27");
        QCOMPARE(editor.shown("balance"), "1,022");

        editor.trigger("edit.redo");
        const Machine edited = editor.machine();
        answerFileDialog(editor.path("mine"));
        editor.trigger("file.save");
        QVERIFY(!editor.window().isWindowModified());
        editor.window().files().newFromTemplate("five-cards");
        QCOMPARE(editor.shownRtp(), "95.000%");
        answerFileDialog(editor.path("mine/machine.json"));
        editor.trigger("file.open");
        QVERIFY(editor.machine() == edited);
        QCOMPARE(editor.shownRtp(), "103.762%");
        editor.trigger("stage.play");
        QVERIFY(editor.window().playerWindow()->isVisible());
        QVERIFY(editor.window().playerWindow()->player().session().machine() == edited);
    }

    void stripsAreDraggedInsertedDeletedAndWeighted()
    {
        EditorDriver editor;
        const std::vector<Strip> before = editor.machine().spin.reels;
        auto &strips = editor.find<QAbstractItemView>("strips");
        dragMouse(*strips.viewport(), cellCentre(strips, 0, 0), cellCentre(strips, 3, 0) + QPoint(0, 10));
        QCOMPARE(editor.machine().spin.reels[0][3].symbol, "A"s);
        QCOMPARE(editor.machine().spin.reels[0][0].symbol, "J"s);
        dragMouse(*strips.viewport(), cellCentre(strips, 3, 0), cellCentre(strips, 0, 1) - QPoint(0, 10));
        QCOMPARE(editor.machine().spin.reels[1].size(), 13U);
        strips.setFocus();
        QTest::keyClick(&strips, Qt::Key_Insert);
        QCOMPARE(editor.machine().spin.reels[1][1].symbol, "A"s);
        QTest::keyClick(&strips, Qt::Key_Delete);
        editor.type("weight", "40");
        QCOMPARE(editor.machine().spin.reels[1][0].weight, 40);
        editor.trigger("showCounts");
        QCOMPARE(cellText(editor, "symbolCounts", 0, 2), "3 (42)");
        QCOMPARE(editor.undoSteps(), 5);
        editor.document().history().setIndex(0);
        QVERIFY(editor.machine().spin.reels == before);
    }

    void stripsAreCopiedToAndPastedFromASpreadsheet()
    {
        EditorDriver editor;
        auto &strips = editor.find<QAbstractItemView>("strips");
        strips.setFocus();
        editor.clickCell("strips", 0, 0);
        editor.clickCell("strips", 1, 1, Qt::ShiftModifier);
        QTest::keyClick(&strips, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "A\tK\nJ\tJ\n");
        QGuiApplication::clipboard()->setText("Reel 1\tReel 2\r\n wild \tq*3\r\n");
        QTest::keyClick(&strips, Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.machine().spin.reels[0][0].symbol, "wild"s);
        QVERIFY(editor.machine().spin.reels[1][0] == StripEntry({"Q", 3}));
        QGuiApplication::clipboard()->setText("A\nwlid\n");
        QTest::keyClick(&strips, Qt::Key_V, Qt::ControlModifier);
        QVERIFY(editor.notice().contains("row 2, column 1") && editor.notice().contains("\"wild\""));
        QCOMPARE(editor.undoSteps(), 1);
    }

    void aPayTakesEffectAsItIsTypedAndEscapeTakesItBack()
    {
        EditorDriver editor;
        editor.showPanel("pays");
        editor.clickCell("payTable", 0, 2);
        auto &table = editor.find<QAbstractItemView>("payTable");
        QTest::keyClick(&table, '2');
        QWidget *cell = table.indexWidget(table.currentIndex());
        QTest::keyClicks(cell, "0.5");
        QCOMPARE(editor.shownRtp(), "86.863%");
        QCOMPARE(editor.undoSteps(), 1);
        QTest::keyClick(cell, Qt::Key_Escape);
        QCOMPARE(editor.undoSteps(), 0);
        editor.typeInCell("payTable", 0, 1, "3");
        QVERIFY(editor.machine().spin.pays[0].pays == CountTable({{2, 3}, {3, 25}}));
        editor.typeInCell("payTable", 0, 1, "many");
        editor.typeInCell("payTable", 0, 2, "");
        QVERIFY(editor.machine().spin.pays[0].pays == CountTable({{2, 3}}));
    }

    void whatIsHalfTypedIsTakenBeforeAnyCommand()
    {
        EditorDriver editor;
        const auto typeWithoutEnter = [](const char *text) {
            for (const char *key = text; *key; ++key)
                QTest::keyClick(QApplication::focusWidget(), *key);
        };
        const auto payOf = [&](size_t rule) { return editor.machine().spin.pays[rule].pays[0].value.text(); };
        editor.showPanel("pays");
        editor.clickCell("payTable", 2, 2);
        editor.find("payTable").setFocus();
        typeWithoutEnter("55");
        editor.trigger("ruleDown");
        QCOMPARE(payOf(2) + ' ' + payOf(3), "2 55"s);
        typeWithoutEnter("7");
        editor.trigger("edit.undo");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
        QCOMPARE(payOf(3), "55"s);
        QVERIFY(editor.document().history().canRedo());

        editor.showPanel("symbols");
        editor.trigger("addSymbol");
        typeWithoutEnter("cherry");
        editor.trigger("addSymbol");
        QVERIFY(editor.machine().spin.findSymbol("cherry"));

        editor.showPanel("machine");
        editor.find("reelCount").setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_A, Qt::ControlModifier);
        typeWithoutEnter("5");
        const Machine before = editor.machine();
        editor.undo();
        QVERIFY(editor.machine() == before);
    }

    void tablesTakeTheUsualKeys()
    {
        EditorDriver editor;
        editor.clickCell("strips", 0, 0);
        QTest::keyClick(&editor.find("strips"), 'k');
        QCOMPARE(editor.machine().spin.reels[0][0].symbol, "K"s);
        editor.showPanel("pays");
        editor.typeInCell("payTable", 0, 1, "4");
        QWidget &table = editor.find("payTable");
        QGuiApplication::clipboard()->setText("9\n");
        QTest::keyClick(&table, Qt::Key_V, Qt::ControlModifier);
        QVERIFY(editor.machine().spin.pays[1].pays == CountTable({{2, 9}, {3, 12}}));
        QTest::keyClick(&table, Qt::Key_Delete);
        QVERIFY(editor.machine().spin.pays[1].pays == CountTable({{3, 12}}));
    }

    void aPatternIsBuiltByPickingSymbols()
    {
        EditorDriver editor;
        editor.showPanel("pays");
        editor.chooseFromMenu("addRule", "Pattern");
        editor.chooseFromMenu("position-0", "K");
        editor.chooseFromMenu("position-2", "Any symbol");
        auto *menu = editor.find("position-1").findChild<QMenu *>();
        emit menu->aboutToShow();
        menu->findChildren<QCheckBox *>()[2]->click();
        editor.type("pay", "1.5");
        const Rule &rule = editor.machine().spin.pays.back();
        QVERIFY(rule.pattern == std::vector<SymbolSet>({{"K"}, {"A", "Q"}, {}}));
        QCOMPARE(rule.pay.text(), "1.5"s);
        editor.trigger("ruleUp");
        editor.trigger("deleteRule");
        QCOMPARE(editor.shownRtp(), "93.634%");
    }

    void linesAreDrawnAndGenerated()
    {
        EditorDriver editor;
        editor.showPanel("lines");
        auto &grid = editor.find<LineEditor>("lineEditor");
        dragMouse(grid, grid.cellRect(1, 0).center(), grid.cellRect(2, 0).center());
        QCOMPARE(editor.machine().lines[0], Line({1, 0, 0}));
        QCOMPARE(editor.undoSteps(), 1);
        editor.chooseFromMenu("usualLines", "9 lines");
        QCOMPARE(editor.machine().offeredLines(), std::vector({1, 3, 9}));
        QCOMPARE(editor.shown("stake"), "9");
        editor.trigger("addLine");
        editor.trigger("deleteLine");
        QCOMPARE(editor.machine().lines.size(), 9U);
    }

    void aSymbolIsRenamedEverywhereAndMadeWild()
    {
        EditorDriver editor("golden-sevens");
        const QString rtp = editor.shownRtp();
        editor.showPanel("symbols");
        editor.type("id", "cherry");
        QCOMPARE(editor.undoSteps(), 0);
        editor.type("id", "crown");
        QVERIFY(machineText(editor.machine()).find("jackpot") == std::string::npos);
        QCOMPARE(editor.document().look().symbolName("crown"), "Jackpot"s);
        QCOMPARE(editor.shownRtp(), rtp);
        editor.click("wild");
        editor.type("multiplier", "3");
        editor.chooseFromMenu("except", "Bell");
        QVERIFY(editor.machine().spin.symbols[0].wild == Wild({{"bell"}, 3}));
        editor.trigger("deleteSymbol");
        QVERIFY(editor.notice().contains("Rules dropped: 1"));
        QVERIFY(editor.shownRtp().endsWith('%'));
    }

    void aChangeOfShapeIsOneStepAndListsWhatWasLost()
    {
        EditorDriver editor("golden-sevens-deluxe");
        const Package before = editor.document().package();
        editor.showPanel("machine");
        editor.type("rows", "2, 3, 2");
        QCOMPARE(editor.undoSteps(), 1);
        QVERIFY(editor.notice().contains("Pays dropped") && editor.notice().contains("Lines dropped"));
        QVERIFY(editor.shownRtp().endsWith('%'));
        QVERIFY(!findItem(editor.stageRoot(), "reel-3"));
        editor.undo();
        QVERIFY(editor.document().package() == before);
        QCOMPARE(editor.notice(), QString());
        editor.type("reelCount", "6");
        QVERIFY(findItem(editor.stageRoot(), "reel-5"));
    }

    void everyButtonHasItsOwnReturn()
    {
        EditorDriver editor;
        editor.showPanel("pays");
        editor.type("min_bet", "5");
        editor.shownRtp();
        QCOMPARE(cellText(editor, "buttonReturns", 0, 0), "56.0%");
        QCOMPARE(cellText(editor, "buttonReturns", 2, 0), "93.6%");
        editor.clickCell("buttonReturns", 2, 0);
        QCOMPARE(editor.shownRtp(), "93.634%");
        QCOMPARE(editor.find<QLabel>("topWin").text(), "150");
        editor.showPanel("bets");
        editor.type("amounts", "0.5, 10");
        editor.choose("choose", 2);
        QCOMPARE(editor.machine().spin.matching.choose, Choose::Last);
        QCOMPARE(editor.shown("stake"), "2.50");
    }

    void aHalfFinishedMachineIsSavedAndItsFaultsJumpToTheirPlace()
    {
        EditorDriver editor;
        editor.showPanel("machine");
        editor.type("half_stop", "2");
        editor.document().editSpin({"Break"}, [](SpinDesign &spin) { spin.reels[2][4].symbol = "Jack"; });
        const Machine broken = editor.machine();
        QVERIFY(editor.window().files().saveTo(editor.path("half")));
        QVERIFY(editor.window().files().open(editor.path("half")));
        QVERIFY(editor.machine() == broken);
        QCOMPARE(editor.shownRtp(), "–");
        QCOMPARE(editor.find<QListWidget>("faultList").count(), 2);
        QVERIFY(!editor.player().look()->part("spin")->enabled());
        editor.clickCell("faultList", 0);
        QCOMPARE(editor.find<QAbstractItemView>("strips").currentIndex().row(), 4);
        QCOMPARE(editor.find<QAbstractItemView>("strips").currentIndex().column(), 2);
        editor.clickCell("faultList", 1);
        QVERIFY(editor.find("half_stop").hasFocus());
    }

    void theCabinetShowsItsDefaultsAndTakesSettings()
    {
        EditorDriver editor;
        editor.showPanel("cabinet");
        QCOMPARE(editor.find<QLineEdit>("currency_label").placeholderText(), "CR");
        QCOMPARE(editor.find<QLineEdit>("max_balance").placeholderText(), "1000000");
        editor.type("casino", "The Lido ");
        editor.type("currency", "Shells");
        QCOMPARE(editor.find<QLineEdit>("currency_label").placeholderText(), "SHE");
        editor.type("least_note", "5");
        editor.type("largest_note", "50");
        editor.type("max_balance", "5000000000");
        editor.click("bet_starts_spin");
        const Cabinet wanted{"", "The Lido", "Shells", "", 5, 50, 5'000'000'000, true};
        QVERIFY(editor.machine().cabinet == wanted);
        QCOMPARE(editor.undoSteps(), 6);
        QVERIFY(editor.find<QLabel>("cashSummary").text().contains("5, 10, 20, 50"));

        editor.type("max_balance", "4");
        editor.showPanel("strips");
        QCOMPARE(editor.shownRtp(), "–");
        editor.clickCell("faultList", 0);
        QVERIFY(editor.find("max_balance").hasFocus());
        editor.undo();
        QVERIFY(editor.machine().cabinet == wanted);
        QCOMPARE(editor.find<QLineEdit>("max_balance").text(), "5000000000");
    }

    /// Views read the document directly, so one that is drawn before it has heard of an edit reads what is gone.
    void nothingIsDrawnInTheMiddleOfAnEdit()
    {
        struct PaintCounter : QObject {
            int paints = 0;
            bool eventFilter(QObject * /*watched*/, QEvent *event) override
            {
                paints += event->type() == QEvent::Paint ? 1 : 0;
                return false;
            }
        } counter;
        EditorDriver editor("golden-sevens");
        editor.shownRtp();
        editor.document().select({"wheel", "reel-2"});
        editor.window().stage().showScreen("wheel");
        QTest::qWait(50);
        editor.window().findChild<QProgressBar *>()->setValue(50);
        QTest::qWait(50);
        qApp->installEventFilter(&counter);
        editor.document().edit({"Empty it"}, [](Package &package) { package = {}; });
        editor.document().history().undo();
        QCOMPARE(counter.paints, 0);
    }

    void simulatedFiguresSaySoAndCanBeCancelled()
    {
        EditorDriver editor("starfall-gems");
        QVERIFY(editor.shownRtp().startsWith("≈96."));
        QVERIFY(editor.find<QLabel>("method").text().startsWith("Simulated"));
        QVERIFY(editor.find<QLabel>("hitFrequency").text().startsWith("≈"));
        editor.showPanel("machine");
        editor.type("multiplier", "2");
        QTRY_VERIFY(editor.find<QLabel>("method").text().startsWith("An estimate so far"));
        editor.click("stopAnalysis");
        QVERIFY(editor.shownRtp().startsWith("≈"));
        QVERIFY(editor.find<QLabel>("method").text().startsWith("Stopped at an estimate"));
        editor.window().analyst().restart();
        editor.window().analyst().cancel();
        QCOMPARE(editor.shownRtp(), "–");
        QCOMPARE(editor.find<QLabel>("method").text(), "Cancelled.");
    }
};

const Suite<MathsTest> suite;

} // namespace rw::test::maths_test

#include "maths_test.moc"
