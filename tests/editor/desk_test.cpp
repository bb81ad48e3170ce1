#include "core/analysis/simulator.h"
#include "core/formats/checksum.h"
#include "editor/charts/bar_chart.h"
#include "editor/charts/line_chart.h"
#include "editor/exchange/report/par_sheet.h"
#include "editor/widgets/noted_grid.h"
#include "qml/art/words.h"
#include "tests/support/machines.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

namespace rw::test::desk_test {

namespace {

QString textOf(EditorDriver &editor, const QString &label)
{
    return editor.window().findChild<QLabel *>(label)->text();
}

QStringList barsOf(EditorDriver &editor, const QString &chart)
{
    QStringList texts;
    for (const ChartBar &bar : editor.window().findChild<BarChart *>(chart)->bars())
        texts << bar.label + ' ' + bar.valueText;
    return texts;
}

void showFigureTab(EditorDriver &editor, int tab)
{
    qobject_cast<QTabWidget *>(editor.window().findChild<Grid *>("parts")->parent()->parent())->setCurrentIndex(tab);
}

QStringList rowsOf(EditorDriver &editor, const QString &table)
{
    const QAbstractItemModel &model = *editor.find<Grid>(table).model();
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column)
            cells << model.index(row, column).data().toString();
        rows << cells.join('|');
    }
    return rows;
}

void pointAt(QWidget &widget, const QPoint &point)
{
    QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, {}, {});
    QCoreApplication::sendEvent(&widget, &move);
    widget.repaint();
}

} // namespace

/// Of the blank template's 1,728 stops, on each of five lines: 26 pay 25 (A), 26 pay 12 (K), 63 pay 6 (Q), 124 pay 2
/// (J) and one pays 30 (wild).
class DeskTest : public QObject
{
    Q_OBJECT

private slots:
    void axesEndOnRoundNumbers()
    {
        const ChartAxis axis = ChartAxis::around(0.873, 1.041, 4);
        QCOMPARE(axis.least, 0.85);
        QCOMPARE(axis.most, 1.05);
        QCOMPARE(axis.marks().size(), 5U);
        QCOMPARE(axis.decimals(100), 0);
        QVERIFY(ChartAxis::around(0, 0, 4).most > 0);
        QVERIFY(ChartAxis::around(7, 7, 4).least < 7);
        QCOMPARE(briefNumber(999'700) + ' ' + briefNumber(1728) + ' ' + briefNumber(66.46), "1M 1.73k 66.5");
    }

    void chartsFollowEditsOnlyWhileTheyAreSeen()
    {
        EditorDriver editor;
        editor.shownRtp();
        QCoreApplication::processEvents();
        QVERIFY(barsOf(editor, "winChances").isEmpty());
        editor.showPanel("charts");
        QTRY_VERIFY(barsOf(editor, "winChances").value(0).startsWith("No win"));
        const std::vector<ChartBar> &returns = editor.find<BarChart>("winReturns").bars();
        QCOMPARE(std::transform_reduce(returns.begin(), returns.end(), 0.0, std::plus(), std::mem_fn(&ChartBar::value)),
                 1618.0 / 1728);

        editor.find<QTabWidget>("chartTabs").setCurrentIndex(1);
        QTRY_COMPARE(barsOf(editor, "rtpBySymbol"),
                     QStringList({"A 37.62%", "Q 21.88%", "K 18.06%", "J 14.35%", "wild 1.74%"}));
        auto &chart = editor.find<BarChart>("rtpBySymbol");
        pointAt(chart, chart.itemRect(2).center());
        QCOMPARE(chart.hoverText(), "K\nRTP: 18.056%\n19.3% of the whole return");
        QTest::keyClick(&chart, Qt::Key_Down);
        QVERIFY(chart.accessibleDescription().startsWith("J; RTP: 14.352%"));

        editor.showPanel("pays");
        editor.typeInCell("payTable", 0, 2, "50");
        // Three wilds now pay more as an A than as themselves.
        QTRY_COMPARE(editor.find<BarChart>("rtpBySymbol").bars()[0].value, 27 * 50.0 / 1728);
        editor.find<QTabWidget>("chartTabs").setCurrentIndex(2);
        QTRY_VERIFY(barsOf(editor, "rtpByButton").contains("5 lines × 1 132.41%"));
        QCOMPARE(editor.find<BarChart>("rtpByButton").bars()[0].tone, ChartTone::Bad);
    }

    void eachPayShowsItsOddsAndFiguresTheirChange()
    {
        EditorDriver editor;
        editor.showPanel("pays");
        editor.shownRtp();
        auto &table = static_cast<NotedGrid &>(editor.find<Grid>("payTable"));
        QCOMPARE(table.notes(0, 2), QStringList({"1 in 13.3", "37.62%"}));
        QCOMPARE(table.notes(0, 1), QStringList());
        QVERIFY(table.model()->index(0, 2).data(Qt::ToolTipRole).toString().contains("40.17% of the whole"));
        QCOMPARE(textOf(editor, "rtpChange"), "");

        editor.typeInCell("payTable", 0, 2, "26");
        QTRY_COMPARE(textOf(editor, "rtpChange"), "+1.505 points since it was opened");
        editor.shownRtp();
        QTRY_VERIFY(editor.find("method").height() >= editor.window().fontMetrics().height());
        QCOMPARE(textOf(editor, "hitFrequencyChange"), "");
        QVERIFY(textOf(editor, "deviationChange").startsWith('+'));
        QVERIFY(editor.window().files().saveTo(editor.path("mine")));
        QCOMPARE(textOf(editor, "rtpChange"), "");
        editor.undo();
        QTRY_COMPARE(textOf(editor, "rtpChange"), "−1.505 points since the last save");
        // The saved machine has never been analysed at this button.

        editor.clickCell("buttonReturns", 1, 0);
        editor.shownRtp();
        QTRY_COMPARE(textOf(editor, "rtpChange"), "−1.505 points since the last save");
        editor.shownRtp();
        QVERIFY(editor.window().analyst().findings().wager != editor.machine().defaultWager());
        const Grid *parts = editor.window().findChild<Grid *>("parts");
        qobject_cast<QTabWidget *>(parts->parent()->parent())->setCurrentIndex(1);
        QCOMPARE(parts->model()->index(0, 2).data().toString(), "−1.50");
        QCOMPARE(parts->model()->index(1, 2).data().toString(), "−1.50");
        QCOMPARE(parts->model()->index(2, 2).data().toString(), "");
    }

    void theOddsAreThoseOfTheWholeRound()
    {
        EditorDriver editor;
        // A round wins 2 once in four, and once in four plays two free spins, each of which wins 2 once in four.
        editor.document().editMachine({"Load"}, [](Machine &machine) {
            machine = machineWith(R"("symbols": {"a": {}, "b": {}}, "rows": 1, "lines": [[0, 0]],
                "reels": [["a", "b"], ["a", "b"]], "bets": {"amounts": [1]},
                "pays": [{"run": "a", "pays": {"2": 2}}, {"scatter": "b", "feature": "free", "times": {"2": 2}}],
                "features": {"free": {"kind": "free_spin", "pays": [{"run": "a", "pays": {"2": 2}}]}})");
        });
        QCOMPARE(editor.shownRtp(), "75.000%");
        QCOMPARE(textOf(editor, "topWin") + ", " + textOf(editor, "topWinOdds"), "4, 1 in 64.0");
        QCOMPARE(textOf(editor, "bigWinOdds"), "never");
        showFigureTab(editor, 4);
        QCOMPARE(rowsOf(editor, "distribution").last(), "2×|1 in 2.8|75.00%");

        editor.type("thresholds", "2.25 4 7");
        editor.shownRtp();
        QCOMPARE(rowsOf(editor, "distribution").mid(3),
                 QStringList({"2.25×|1 in 64.0|6.25%", "4×|1 in 64.0|6.25%", "7×|never|"}));
        editor.type("thresholds", "lots");
        QVERIFY(editor.find<QLabel>("thresholdsRefusal").text().startsWith("Type up to 20"));
        editor.choose("winsView", 1);
        QCOMPARE(textOf(editor, "viewTopWin"), "The top win is 2 (2×): 1 in 4.0.");
        editor.choose("winsView", 2);
        QCOMPARE(rowsOf(editor, "distribution").value(4), "4×|1 in 16.0|6.25%");
        editor.choose("winsView", 3);
        QCOMPARE(rowsOf(editor, "distribution"), QStringList({"0|1 in 1.3", "2|1 in 4.0"}));

        editor.showPanel("charts");
        QTRY_COMPARE(barsOf(editor, "winChances"), QStringList({"No win 64.06%", "2–5× 35.94%"}));
        editor.choose("chartView", 2);
        QTRY_COMPARE(barsOf(editor, "winChances"), QStringList({"No win 56.25%", "2–5× 43.75%"}));

        editor.showPanel("figures");
        editor.document().editMachine({"Retrigger"}, [](Machine &machine) { machine.features[0].kind = FreeSpin(); });
        editor.type("thresholds", "9000");
        editor.choose("winsView", 0);
        editor.shownRtp();
        QCOMPARE(textOf(editor, "topWin"), "Unbounded");
        QCOMPARE(textOf(editor, "bigWinOdds"), "rarer than 1 in 1E+12");
        QVERIFY(rowsOf(editor, "distribution").contains("9,000×|rarer than 1 in 1E+12|"));
    }

    void aWinTooRareToTellIsNotGivenTheOddsOfTheTopWin()
    {
        EditorDriver editor;
        editor.document().editMachine({"Load"}, [](Machine &machine) {
            machine = machineWith(R"("symbols": {"a": {}, "b": {}}, "rows": 1, "lines": [[0, 0]],
                "reels": [["a", "b"], ["a", "b"]], "bets": {"amounts": [1]},
                "pays": [{"scatter": "b", "feature": "free", "times": {"2": 100}}],
                "features": {"free": {"kind": "free_spin", "pays": [{"run": "a", "pays": {"2": 1.25}}]}})");
        });
        editor.shownRtp();
        QCOMPARE(textOf(editor, "topWin") + ", " + textOf(editor, "topWinOdds"), "125, 1 in 6.43E+60");
        QCOMPARE(textOf(editor, "bigWinOdds"), "rarer than 1 in 1E+12");
    }

    void aCombinationHasTheChanceOfASpinBesideItsHits()
    {
        EditorDriver editor;
        editor.document().editMachine({"Load"}, [](Machine &machine) {
            machine = machineWith(R"("symbols": {"a": {}, "b": {}}, "rows": 2, "lines": [[0, 0], [1, 1]],
                "reels": [["a", "a", "b", "b"], ["a", "a", "b", "b"]], "pays": [{"run": "a", "pays": {"2": 2}}])");
        });
        editor.shownRtp();
        showFigureTab(editor, 2);
        // Of the 16 stops, 4 win on each line, and one of those on both.
        QCOMPARE(rowsOf(editor, "combinations"), QStringList("2×|1 in 2|1 in 2.29|50.00%"));
    }

    void theLastEditHasAChangeOfItsOwn()
    {
        EditorDriver editor;
        editor.showPanel("pays");
        editor.shownRtp();
        editor.typeInCell("payTable", 0, 2, "26");
        editor.shownRtp();
        QCOMPARE(textOf(editor, "editChange"), "");
        editor.typeInCell("payTable", 3, 2, "3");
        editor.shownRtp();
        QCOMPARE(textOf(editor, "editChange"), "+7.176 points by the last edit");
        QCOMPARE(textOf(editor, "rtpChange"), "+8.681 points since it was opened");

        const std::shared_ptr<const Game> analysed = editor.window().analyst().findings().game;
        editor.document().editMachine({"Rename"}, [](Machine &machine) { machine.name = "Another"; });
        QVERIFY(editor.window().analyst().findings().areFiguresFinal);
        editor.shownRtp();
        QCOMPARE(editor.window().analyst().findings().game, analysed);
        QCOMPARE(textOf(editor, "editChange"), "+7.176 points by the last edit");
    }

    void aSampledReturnNarrowsAndShowsASmallChange()
    {
        EditorDriver editor("starfall-gems");
        editor.shownRtp();
        Analyst &analyst = editor.window().analyst();
        const double before = *analyst.findings().rtp;
        std::vector<double> errors;
        bool wasBlank = false;
        const QObject listener;
        connect(&analyst, &Analyst::updated, &listener, [&] {
            const Findings &now = analyst.findings();
            if (now.rtp && !now.areFiguresFinal && (errors.empty() || errors.back() != now.rtpError))
                errors.push_back(now.rtpError);
            wasBlank =
                wasBlank || !textOf(editor, "hitFrequency").contains('%') || !textOf(editor, "rtp").contains('%');
        });
        editor.document().editMachine({"Scale"}, [](Machine &machine) {
            machine.payScale = Decimal::scaled(std::llround(machine.payScale.toDouble() * 1.01e6), 6);
        });
        QTRY_VERIFY_WITH_TIMEOUT(errors.size() >= 3 && textOf(editor, "rtpChange").contains("±"), 60'000);
        QVERIFY(std::ranges::is_sorted(errors, std::greater()) && errors.back() > 0);
        QVERIFY(!wasBlank);
        // Far finer than the first estimate could tell by itself.
        const QStringList words = textOf(editor, "rtpChange").split(' ');
        const double change = words[0].toDouble() / 100, error = words[2].toDouble() / 100;
        QVERIFY2(error < errors[0] / 10 && std::abs(change - before / 100) < before / 200, qPrintable(words.join(' ')));
    }

    void aTrialPlaysTheRoundsOfItsSeed()
    {
        EditorDriver editor;
        editor.showPanel("trial");
        const Game game = compileGame(editor.machine(), editor.machine().defaultWager());
        for (const std::uint64_t seed : {1, 2}) {
            Job job;
            editor.click("trialRun");
            QTRY_COMPARE(textOf(editor, "trialWon"), moneyText(simulate(game, {100'000, seed}, job).wins.get_si()));
        }
        QCOMPARE(textOf(editor, "trialBet"), "500,000");
        QTRY_COMPARE(textOf(editor, "trialExact"), "93.634%, exact");
        QVERIFY(editor.window().findChild<QLabel *>("trialCaution")->isHidden());
        auto &chart = editor.find<LineChart>("trialChart");
        pointAt(chart, chart.rect().bottomRight());
        QVERIFY(chart.hoverText().startsWith("After 100,000 rounds") && chart.hoverText().contains("Expected"));
        editor.clickCell("strips", 1, 0);
        editor.clickCell("palette", 0);
        QTRY_VERIFY(textOf(editor, "trialStatus").contains("has changed"));
        editor.document().editMachine(QString("Break"), [](Machine &machine) { machine.spin.reels[0].clear(); });
        editor.click("trialRun");
        QTRY_COMPARE(textOf(editor, "trialStatus"), "Mend the errors first.");
    }

    void aTrialTooShortForAJackpotSaysSo()
    {
        EditorDriver editor;
        editor.showPanel("trial");
        editor.document().editMachine(QString("Jackpot"), [](Machine &machine) {
            machine.features.push_back({"jackpot", Bonus(Wheel({{0, 1'000'000'000}, {1'000'000, 1}}))});
            machine.spin.pays.push_back(
                {.kind = RuleKind::Scatter, .symbols = {"A"}, .feature = "jackpot", .times = {{1, 1}}});
        });
        editor.click("trialRun");
        QTRY_VERIFY(editor.window().findChild<QLabel *>("trialCaution")->isVisible());
    }

    void sessionsAreSimulatedRefusedAndCancelled()
    {
        EditorDriver editor;
        editor.showPanel("sessions");
        editor.type("bankroll", "lots");
        QTRY_VERIFY(textOf(editor, "sessionsStatus").startsWith("The bankroll must be"));
        editor.type("bankroll", "4");
        QTRY_COMPARE(textOf(editor, "sessionsStatus"), "A bankroll of 4 does not cover one stake of 5.");
        editor.type("sessionRounds", "20");
        editor.type("bankroll", "1,000");
        const QString account = "Simulated: 10,000 players with 1,000, staking 5";
        QTRY_COMPARE(textOf(editor, "sessionsStatus"), account);
        QCOMPARE(textOf(editor, "sessionLength"), "median 20+, mean ≈20");
        QVERIFY(textOf(editor, "sessionBroke").startsWith("≈0.0%"));
        QVERIFY(textOf(editor, "sessionBalance").contains(QRegularExpression("mean ≈99[345]$")));
        auto &chart = editor.find<LineChart>("sessionBalances");
        pointAt(chart, {0, 40});
        QVERIFY(chart.hoverText().startsWith("After 0 rounds\nMedian: ≈1,000"));

        editor.type("bankroll", "1000000");
        editor.type("sessionRounds", "100000");
        QTRY_COMPARE(editor.find<QPushButton>("sessionsRun").text(), "Cancel");
        editor.click("sessionsRun");
        QTRY_COMPARE(editor.find<QPushButton>("sessionsRun").text(), "Simulate sessions");
        QCOMPARE(textOf(editor, "sessionLength"), "median 20+, mean ≈20");
    }

    void theFileMenuExportsAParSheet()
    {
        EditorDriver editor;
        answerFileDialog(editor.path("sheet.html"));
        editor.trigger("file.exportParSheet");
        const QString page = qs(readFile(editor.path("sheet.html"), 1 << 20));
        QVERIFY(page.contains("93.634%") && page.contains(mathsChecksum(editor.machine())));
        QString message;
        answerFileDialog(editor.path("sheet.doc"));
        answerMessage(QMessageBox::Ok, &message);
        editor.trigger("file.exportParSheet");
        QVERIFY(message.contains(".xlsx, .pdf or .html") && !QFile::exists(editor.path("sheet.doc")));
    }
};

const Suite<DeskTest> suite;

} // namespace rw::test::desk_test

#include "desk_test.moc"
