#include "core/formats/machine_file.h"
#include "core/machine/validation.h"
#include "editor/charts/flow_chart.h"
#include "editor/exchange/report/par_sheet.h"
#include "editor/mechanics/examples.h"
#include "tests/support/machines.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>

namespace rw::test::parts_test {

using namespace std::string_literals;

namespace {

constexpr int exampleCount = int(Example::Jackpot) + 1;

/// Two reels of one row, on one line, with these further members.
Machine tinyWith(const std::string &members)
{
    return machineWith(R"("symbols": {"a": {}, "b": {}, "s": {}}, "rows": 1, "lines": [[0, 0]],
                          "reels": [["a", "b", "s"], ["a", "b", "s"]], )"
                       + members);
}

const char *const withFreeSpins = R"(
    "pays": [{"run": "a", "pays": {"2": 4}}, {"scatter": "s", "feature": "free", "times": {"2": 3}}],
    "features": {"free": {"kind": "free_spin", "pays": [{"run": "a", "pays": {"2": 4}}]}},
    "modes": {"buy": {"cost": 2, "feature": "free", "times": 3}})";

/// The figures of most of these machines are sampled, which the tests do not wait for.
void load(EditorDriver &editor, const Machine &machine, bool withFigures = false)
{
    editor.document().editMachine({"Load"}, [&](Machine &edited) { edited = machine; });
    if (!withFigures)
        editor.window().analyst().cancel();
}

void pressOnCard(EditorDriver &editor, const QString &button)
{
    onDialog("rw::GalleryDialog", [button](QDialog &dialog) { dialog.findChild<QPushButton *>(button)->click(); });
    editor.trigger("maths.addMechanic");
    editor.window().analyst().cancel();
}

std::vector<RoundEvent> shownEvents(EditorDriver &editor)
{
    const Session &session = editor.player().session();
    return playOut(*session.game(), session.round().progress().record).events;
}

QString wholeText(const ReportBook &book)
{
    QStringList lines;
    for (const ReportSection &section : book.sections) {
        for (const ReportTable &table : section.tables) {
            for (const ReportRow &row : table.rows) {
                QStringList cells;
                for (const ReportCell &cell : row)
                    cells << cell.text;
                lines << cells.join('|');
            }
        }
    }
    return lines.join('\n');
}

} // namespace

class PartsTest : public QObject
{
    Q_OBJECT

private slots:
    void eachCardIsOneUndoStepAndIsPlayed()
    {
        EditorDriver editor;
        const Machine blank = editor.machine();
        for (int card = 0; card < exampleCount; ++card) {
            const QSignalSpy ended(&editor.player().director(), &Director::roundEnded);
            pressOnCard(editor, QString("showExample-%1").arg(card));
            QCOMPARE(editor.undoSteps(), 1);
            const AddedExample added = withExample(blank, Example(card), Job());
            QVERIFY(editor.machine() == added.machine);
            QTRY_VERIFY2_WITH_TIMEOUT(ended.size() == 1, qPrintable(editor.notice()), 60'000);
            QVERIFY(std::ranges::any_of(shownEvents(editor), added.shows));
            editor.trigger("edit.undo");
            QVERIFY(editor.machine() == blank);
        }
    }

    void eachCardSuitsTheBundledMachinesOrSaysWhyNot()
    {
        for (const char *id : {"golden-sevens", "golden-sevens-deluxe", "pearl-reef", "starfall-gems", "five-cards",
                               "tundra-lights", "tumblebees", "velvet-magpie"}) {
            const Machine machine = loadMachine(id);
            int added = 0;
            for (int card = 0; card < exampleCount; ++card) {
                if (!refusalOf(machine, Example(card)).empty())
                    continue;
                const AddedExample example = withExample(machine, Example(card), Job());
                Wager wager = example.machine.defaultWager();
                wager.mode = example.mode;
                QVERIFY2(roundShowing(compileGame(example.machine, wager), example.shows, Job()),
                         qPrintable(QString("%1, card %2").arg(id).arg(card)));
                ++added;
            }
            QVERIFY(added >= 7);
        }
    }

    void everyPartHasAFormAndCanBeUndone()
    {
        EditorDriver editor;
        const Machine blank = editor.machine();
        editor.showPanel("mechanics");
        const auto add = [&](const QString &entry) { editor.chooseFromMenu("addPart", entry); };
        add("Replace");
        editor.typeInCell("with", 1, 1, "3");
        editor.choose("each", 2);
        add("Throw");
        editor.typeInCell("cells", 0, 1, "2");
        editor.click("reel-0");
        add("Spread");
        editor.choose("to", 2);
        editor.clickCell("offsets", 1, 2);
        add("Sticky");
        editor.type("move", "-1");
        add("Boost");
        editor.choose("values", 1);
        add("Round meter");
        editor.type("each", "0.5");
        add("Win cap");
        editor.type("win_cap", "250");
        add("Mode");
        editor.type("cost", "1.5");
        add("Variant");
        editor.type("weight", "7");
        editor.click("editOwn");
        QVERIFY(editor.document().scope() == SpinId(-1, -1, 1));
        editor.showPanel("machine");
        editor.type("multiplier", "3");
        editor.window().analyst().cancel();

        const Machine &machine = editor.machine();
        const std::vector<Modifier> modifiers{Replacement{"wild", {{"A", 1}, {"K", 3}}, DrawEach::Cell},
                                              Placement{.symbol = "wild", .amounts = {{0, 9}, {2, 1}}, .reels = {1, 2}},
                                              Spreading{"wild", SpreadTo::Offsets, {{-1, 0}, {1, 0}, {0, -1}}}};
        QVERIFY(machine.spin.modifiers == modifiers);
        QCOMPARE(machine.spin.sticky->move, -1);
        QVERIFY(machine.spin.boosts[0].values == BoostValues::Sum);
        QCOMPARE(machine.spin.meter->each.text(), "0.5"s);
        QCOMPARE(machine.winCap->text(), "250"s);
        QCOMPARE(machine.modes[0].cost.text(), "1.5"s);
        QCOMPARE(machine.spin.variants[1].weight, 7);
        QCOMPARE(machine.spinOf({-1, -1, 1}).multiplier.text(), "3"s);
        QCOMPARE(machine.spin.multiplier.text(), "1"s);
        QVERIFY(!hasErrors(validate(machine)));
        while (editor.undoSteps() > 0)
            editor.trigger("edit.undo");
        QVERIFY(editor.machine() == blank);
    }

    void aPartThatPaysNothingItselfSaysWhatItAddsToTheRtp()
    {
        EditorDriver editor;
        // Two a pay 4 once in nine spins, and four times in nine when b turns into a.
        load(editor,
             tinyWith(R"("pays": [{"run": "a", "pays": {"2": 4}}], "modifiers": [{"replace": "b", "with": ["a"]}])"),
             true);
        editor.showPanel("mechanics");
        const QLabel &share = editor.find<QLabel>("partShare");
        QTRY_VERIFY_WITH_TIMEOUT(share.text().endsWith("44.44% without it."), 60'000);
        QVERIFY2(share.text().contains(QRegularExpression("adds (about )?133\\.")), qPrintable(share.text()));
        editor.trigger("deletePart");
        QVERIFY(!share.isVisible());
    }

    void aFaultInAVariantLeadsToItsField()
    {
        EditorDriver editor;
        Machine machine = tinyWith(R"("pays": [{"run": "a", "pays": {"2": 4}}],
            "modes": {"an.te": {"variants": [{}, {"boosts": [{"of": "b", "multipliers": {"1": 2}}]}]}})");
        machine.storedSpin({-1, 0, 1}).boosts[0].of = {"gone"};
        load(editor, machine, true);
        QCOMPARE(editor.shownRtp(), "–");
        editor.clickCell("faultList", 0);
        QVERIFY(editor.document().scope() == SpinId(-1, 0, 1));
        QVERIFY(editor.find("of").hasFocus());
    }

    void aCopyOfThePayTableShowsWhereItDiffersAndCanFollow()
    {
        EditorDriver editor;
        load(editor, tinyWith(withFreeSpins));
        editor.showPanel("pays");
        editor.typeInCell("payTable", 0, 1, "5");
        QVERIFY(editor.find<QLabel>("payDifferences").text().contains("Rules that differ: 2"));
        const QAbstractItemModel &table = *editor.find<QAbstractItemView>("payTable").model();
        QVERIFY(table.index(0, 1).data(Qt::ToolTipRole).toString().contains("pays 4."));
        editor.clickCell("payTable", 0);
        editor.click("matchRule");
        QCOMPARE(editor.machine().rulesOf(0)[0].pays[0].value.text(), "5"s);
        editor.click("changeBoth");
        editor.typeInCell("payTable", 0, 1, "6");
        QCOMPARE(editor.machine().rulesOf(0).size(), 1U);
        QCOMPARE(editor.machine().rulesOf(0)[0].pays[0].value.text(), "6"s);
    }

    void theFiguresAndTheFlowFollowTheMode()
    {
        EditorDriver editor;
        load(editor, tinyWith(withFreeSpins), true);
        // 4/9 from the paid spin, and three free spins of 4/9 in one round of nine.
        QCOMPARE(editor.shownRtp(), "59.259%");
        editor.choose("figureMode", 1);
        QCOMPARE(editor.shownRtp(), "66.667%");
        editor.choose("figureMode", 0);
        editor.shownRtp();
        editor.showPanel("flow");
        const auto &chart = dynamic_cast<const FlowChart &>(editor.find("flow"));
        QTRY_COMPARE(chart.boxes().size(), 2U);
        QCOMPARE(chart.boxes()[0].valueText, "44.44%");
        QCOMPARE(chart.boxes()[1].valueText, "14.81%");
        QVERIFY(chart.boxes()[1].arrows.at(0).text.endsWith("for 3.0 plays"));
    }

    void theBenchForcesByName()
    {
        EditorDriver editor;
        load(editor, tinyWith(R"("variants": [{"weight": 1000000}, {"name": "Storm", "multiplier": 3}],
            "pays": [{"run": "a", "pays": {"2": 4}}, {"run": "b", "pays": {"2": 1}}, {"special": [["a", 1000000], "b"]},
                     {"scatter": "s", "feature": "which", "times": {"2": 1}}],
            "features": {"which": {"kind": "choice", "options": [{"feature": "pot", "weight": 1000000}, {"feature": "pot", "times": 2}]},
                         "pot": {"kind": "jackpot", "seed": 10}})"));
        editor.trigger("view.test");
        editor.choose("forcedVariant-0", 2);
        editor.choose("forcedSpecial", 2);
        editor.choose("forcedOption-0", 2);
        editor.click("playChoices");
        const std::vector<RoundEvent> events = shownEvents(editor);
        const SpinResult &result = std::get<ReelsSpun>(events.front()).result;
        QCOMPARE(result.variant, 1);
        QCOMPARE(int(result.special), 1);
        QCOMPARE(editor.player().session().round().progress().win, 20 * oneCredit);

        editor.find("forcedStops").setFocus();
        QTest::keyClick(&editor.find("forcedStops"), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&editor.find("forcedStops"), "0,0");
        QVERIFY(editor.find<QLabel>("verdict").text().contains("not yet made"));
    }

    void theParSheetGivesEachModeAndPart()
    {
        Job job;
        const Machine machine = tinyWith(withFreeSpins);
        const QString text = wholeText(parSheet(machine, {1, oneCredit, "buy"}, job));
        QVERIFY2(text.contains("Return to player (RTP)|66.667%|Exact"), qPrintable(text));
        QVERIFY(text.contains("Mode “buy”|2.00|66.667%|0.000%|"));
        QVERIFY(text.contains("It starts 3 × free in place of the paid spin."));
        QVERIFY(!text.contains("Cycle|"));
    }
};

const Suite<PartsTest> suite;

} // namespace rw::test::parts_test

#include "parts_test.moc"
