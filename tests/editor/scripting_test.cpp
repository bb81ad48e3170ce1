#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

#include "core/cabinet/ledger/profile.h"
#include "core/formats/bonuses/script_format.h"
#include "editor/bonuses/script/script_form.h"
#include "editor/bonuses/script/state_graph.h"
#include "editor/widgets/grid.h"
#include "qml/lobby/arcade_window.h"
#include "tests/ui_support/player_table.h"

#include <QAccessible>
#include <QLabel>
#include <QTabWidget>

namespace rw::test::scripting_test {

namespace {

/// The stake is 3, and the draws 4, 4, 4 start the script.
Package packageOf(const std::string &templateId)
{
    Package package{machineWith(withFeature(R"({"kind": "script", "states": {"a": []}})"))};
    package.machine.features[0].kind = Bonus(scriptTemplate(templateId));
    return package;
}

/// Its award divides by zero after 59 sixes and a five, which validate() does not get to.
Machine deeplyFaulty()
{
    return machineWith(withFeature(
        R"({"kind": "script", "variables": {"d": 0, "n": 0, "t": 0}, "states": {"a": [)"
        R"({"set": "n", "to": "n + 1"}, {"draw": "d", "from": [1, 2, 3, 4, 5, 6]}, {"set": "t", "to": "t + d"},)"
        R"({"if": "n < 60", "goto": "a"}, {"goto": "b"}],)"
        R"("b": [{"award": 1}, {"award": "abs(t - 359) / abs(t - 359) * 2"}]}})"));
}

void supply(Table &table, std::deque<std::uint64_t> draws)
{
    table.player.session().setDraws(std::make_unique<GivenDraws>(std::move(draws)));
}

QString nameOf(Table &table, const QString &item)
{
    return QAccessible::queryAccessibleInterface(table.item(item))->text(QAccessible::Name);
}

/// The script editor, opened from the form of a template that was just added.
class ScriptDriver : public EditorDriver
{
public:
    explicit ScriptDriver(const QString &entry)
    {
        showPanel("features");
        chooseFromMenu("addFeature", entry);
        click("states");
        QVERIFY(QTest::qWaitForWindowActive(&find("scriptWindow")));
    }

    const Scripted &script() { return *machine().bonus(0)->as<Scripted>(); }
    StateGraph &graph() { return find<StateGraph>("graph"); }
    QString label(const QString &name) { return find<QLabel>(name).text(); }
    void use(const QString &tool) { find("scriptWindow").findChild<QAction *>(tool)->trigger(); }
    void showPage(int index) { find<QTabWidget>("scriptPages").setCurrentIndex(index); }
    void clickState(const std::string &name)
    {
        QTest::mouseClick(&graph(), Qt::LeftButton, {}, graph().boxOf(script().findState(name)).center());
    }
    void stepBy(int actions)
    {
        for (int step = 0; step < actions; ++step)
            QTest::keyClick(&graph(), Qt::Key_F10);
    }
};

} // namespace

class ScriptingTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void doubleOrNothingByClicks()
    {
        Table table(packageOf("double"));
        supply(table, {4, 4, 4, 0, 1});
        table.click("spin");
        for (const char *option : {"option-0", "option-1"}) {
            QTRY_VERIFY(table.player.isChoosing());
            table.click(option);
        }
        QTRY_VERIFY(table.player.isChoosing());
        QCOMPARE(nameOf(table, "prop"), "Tails");
        QCOMPARE(nameOf(table, "meter-0"), "Pot 24");
        QCOMPARE(nameOf(table, "option-2"), "Take 24");
        table.click("option-2");
        QTRY_VERIFY(isIdle(table.player));
        QCOMPARE(table.text("win"), "24");
    }

    void aFaultyScriptIsRefusedBeforeAnyStakeIsTaken()
    {
        Table table(Package{deeplyFaulty()});
        const Money balance = table.player.session().balance();
        const QString shownBalance = table.text("balance");
        table.click("spin");
        QCOMPARE(table.text("balance"), shownBalance);
        QTRY_VERIFY_WITH_TIMEOUT(table.item("notice") && table.item("notice")->isVisible(), 60'000);
        const QString notice = table.player.cabinet()->sheet().note;
        QVERIFY2(notice.contains("states.b[1].award: at column 14: this divides by zero"), qPrintable(notice));
        QCOMPARE(table.player.session().balance(), balance);
        QVERIFY(!table.player.session().inRound() && !table.player.director().scene().busy);
    }

    void aDeepFaultIsShownAndLeadsToItsAction()
    {
        ScriptDriver editor("Script: double");
        editor.document().edit(
            {"Deepen"}, [](Package &package) { package.machine.features[0].kind = deeplyFaulty().features[0].kind; });
        QTRY_COMPARE_WITH_TIMEOUT(editor.label("scriptFindings"),
                                  "states.b[1].award: at column 14: this divides by zero", 60'000);
        editor.use("showMistake");
        QVERIFY(editor.find<ExpressionField>("subject").text().startsWith("abs(t - 359)"));
    }

    void theLadderByKeysWithReducedMotion()
    {
        Table table(packageOf("ladder"));
        Preferences still;
        still.reducedMotion = true;
        table.player.setPreferences(still);
        hurry(table.player);
        supply(table, {4, 4, 4, 3, 12});
        table.click("spin");
        QObject *show = table.player.bonusShow("script");
        std::set<double> seen;
        connect(&table.window, &QQuickWindow::afterAnimating, this,
                [&] { seen.insert({show->property("pawn").toDouble(), show->property("toss").toDouble()}); });
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return, Qt::Key_Right, Qt::Key_Space}) {
            QTRY_VERIFY(table.player.isChoosing());
            table.key(key);
        }
        QTRY_VERIFY(isIdle(table.player));
        table.window.disconnect(this);
        QCOMPARE(table.text("win"), "15");
        QCOMPARE(seen, (std::set<double>{0, 1, 2}));
    }

    /// It lands on a free roll, 5, 8 and 12, and then on 1 after a lap that pays 10.
    void theTrailIsResumedAndRecalled()
    {
        const auto package = std::make_shared<Package>(packageOf("trail"));
        QTemporaryDir folder;
        const auto roll = [](Table &table, int times) {
            for (; times > 0; --times) {
                QTRY_VERIFY(table.player.isChoosing());
                table.click("option-0");
            }
        };
        {
            Table first(*package);
            supply(first, {4, 4, 4, 3, 1, 3});
            first.player.takeSeat(Profile(folder.path()).till("fruit"), package, {});
            for (const char *button : {"cash-slot", "cash-note-100", "cash-close", "spin"})
                first.click(button);
            roll(first, 3);
        }
        Table second(*package);
        supply(second, {5, 4});
        second.player.takeSeat(Profile(folder.path()).till("fruit"), package, {});
        QTRY_VERIFY(second.player.isChoosing());
        QCOMPARE(nameOf(second, "square-10"), "24, where you are");
        QCOMPARE(nameOf(second, "meter-0"), "Rolls left 2");
        QCOMPARE(nameOf(second, "meter-1"), "Won 39");
        roll(second, 2);
        QTRY_VERIFY(isIdle(second.player));
        QCOMPARE(second.text("balance"), "205");

        second.key(Qt::Key_R);
        second.click("recall-round-1");
        QTRY_COMPARE(nameOf(second, "meter-1"), "Won 0");
        QTRY_VERIFY(isIdle(second.player));
        QCOMPARE(nameOf(second, "meter-1"), "Won 108");
    }

    /// Its screen is then made with the die already on the table. Any warning, as of a binding loop, fails this.
    void theTrailIsResumedQuietlyFromTheLobby()
    {
        const auto package = std::make_shared<Package>(packageOf("trail"));
        const QTemporaryDir folder;
        for (const bool resumes : {false, true}) {
            ArcadeWindow window(folder.path());
            window.open();
            window.visit("fruit", package);
            Player &player = *window.player();
            hurry(player);
            if (!resumes) {
                player.session().till().feed(100 * oneCredit, 1);
                player.session().setDraws(std::make_unique<GivenDraws>(std::deque<std::uint64_t>{4, 4, 4, 2}));
                player.press({Control::Spin});
                QTRY_VERIFY(player.isChoosing());
                player.choose(0);
            }
            QTRY_VERIFY(player.isChoosing());
            QCOMPARE(
                QAccessible::queryAccessibleInterface(findItem(window.rootObject(), "prop"))->text(QAccessible::Name),
                "3");
        }
    }

    void statesAreEditedOnTheGraph()
    {
        ScriptDriver editor("Script: take");
        const Scripted original = editor.script();
        const int steps = editor.undoSteps();
        QVERIFY(editor.graph().arrowLabels().contains("card < rung + 4"));
        editor.clickState("fall");
        editor.type("stateName", "drop");
        QCOMPARE(editor.script().states[1].actions[2].subject, "drop");
        editor.showPage(1);
        editor.type("variable0", "level");
        QVERIFY(editor.graph().arrowLabels().contains("card < level + 4"));
        editor.clickState("drop");
        editor.use("deleteState");
        QVERIFY(editor.script().states[1].actions[2].verb == ScriptVerb::End);
        QCOMPARE(editor.undoSteps(), steps + 3);
        for (int step = 0; step < 3; ++step)
            editor.undo();
        QVERIFY(editor.script() == original);
        editor.undo();
        QTRY_VERIFY(!editor.window().findChild<QWidget *>("scriptWindow"));
    }

    void aScriptIsBuiltFromFieldsThatMarkMistakes()
    {
        ScriptDriver editor("Script: double");
        editor.use("addState");
        editor.type("stateName", "mine");
        editor.use("startHere");
        editor.chooseFromMenu("addAction", "Draw");
        editor.click("addOutcome");
        editor.type("outcome2", "8");
        editor.type("weight2", "2");
        editor.chooseFromMenu("addAction", "Award");
        editor.type("subject", "4 * con");
        QCOMPARE(editor.find<ExpressionField>("subject").markedColumn(), 5);
        QVERIFY(editor.label("subjectMistake").endsWith("did you mean \"coin\"?"));
        editor.type("subject", "4 / coin");
        QCOMPARE(editor.label("subjectMistake"), "at column 3: this divides by zero");
        editor.type("subject", "4 * coin");
        QCOMPARE(editor.find<ExpressionField>("subject").markedColumn(), 0);
        const QString mean =
            QString::number(17.0 * double(editor.machine().stake(editor.machine().defaultWager())) / 100, 'f', 2);
        QTRY_VERIFY(
            editor.label("scriptFindings").startsWith("One play wins " + mean + " credits on average (exact)."));

        editor.showPage(2);
        editor.choose("shape", 2);
        editor.click("addSquare");
        editor.type("prize6", "128");
        editor.click("removeMeter0");
        QVERIFY(editor.script().track->shape == TrackShape::Ladder && editor.script().track->squares[6].prize == 128);
        QCOMPARE(editor.script().meters.size(), 1U);
    }

    void theDebuggerTakesEditsWhilePaused()
    {
        ScriptDriver editor("Script: board");
        const Money stake = editor.machine().stake(editor.machine().defaultWager());
        editor.stepBy(2);
        QCOMPARE(editor.graph().runningState(), 0);
        editor.click("debugOption0");
        editor.stepBy(3);
        QCOMPARE(editor.label("debugStatus"), "In roll. Next: Set square to square + die");
        editor.typeInCell("debugValues", 1, 0, "0");
        editor.typeInCell("debugValues", 2, 0, "4");
        editor.type("to", "square + die * 4");
        editor.stepBy(3);
        QCOMPARE(editor.graph().runningState(), editor.script().findState("land"));
        QCOMPARE(editor.find<Grid>("debugValues").contents().cell(0, 0).text, "16");
        editor.use("debugRun");
        QTRY_COMPARE(editor.label("debugStatus"), "The round is over.");
        QCOMPARE(editor.label("debugWin"), "Win: " + QString::number(12 * stake / 100));
    }
};

const Suite<ScriptingTest> suite;

} // namespace rw::test::scripting_test

#include "scripting_test.moc"
