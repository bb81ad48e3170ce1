#include "core/features/hold_and_spin/hold_and_spin.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

#include <QClipboard>
#include <QLabel>

namespace rw::test::mechanics_test {

using namespace std::string_literals;

namespace {

/// No lines and no rules. At stop 1 each reel shows A, A, K; at 4, Q, J, Q; at 7, K, Q, K.
void clearTheMachine(EditorDriver &editor)
{
    QString table;
    for (const QChar symbol : QString("AAKQJQKQKQKQ"))
        table += QString("%1\t%1\t%1\n").arg(symbol);
    QGuiApplication::clipboard()->setText(table);
    editor.trigger("pasteStops");
    editor.showPanel("lines");
    editor.chooseFromMenu("usualLines", "No lines");
    editor.showPanel("pays");
    while (!editor.machine().spin.pays.empty())
        editor.trigger("deleteRule");
}

void addFeatureStartedByJacks(EditorDriver &editor, const QString &kind)
{
    clearTheMachine(editor);
    editor.chooseFromMenu("addRule", "Ways");
    editor.showPanel("features");
    editor.chooseFromMenu("addFeature", kind);
    QVERIFY(editor.machine().spin.pays.back().symbols == SymbolSet{"J"});
}

void spinTo(EditorDriver &editor, std::initializer_list<const char *> spins)
{
    for (const char *stops : spins)
        editor.player().session().queueStops(*parseStops(stops));
    const std::int64_t before = editor.player().session().till().meters().rounds;
    editor.clickPart("spin");
    QCOMPARE(editor.player().session().till().meters().rounds, before + 1);
}

} // namespace

/// Builds each mechanic in the panels, and plays it to its end in the preview.
class MechanicsTest : public QObject
{
    Q_OBJECT

private slots:
    void ways()
    {
        EditorDriver editor;
        clearTheMachine(editor);
        editor.chooseFromMenu("addRule", "Ways");
        editor.typeInCell("payTable", 0, 2, "8");
        // Each reel shows half an A on average.
        QCOMPARE(editor.shownRtp(), "100.000%");
        spinTo(editor, {"1,1,1"});
        QTRY_VERIFY(isIdle(editor.player()));
        QTRY_COMPARE(editor.shown("win"), "64");
        QCOMPARE(editor.shown("message"), "3 × A, 8 ways, pays 64");
        QCOMPARE(visibleItems(editor.stageRoot(), "highlightBox").size(), 6);
    }

    void clustersThatCascade()
    {
        EditorDriver editor;
        clearTheMachine(editor);
        editor.chooseFromMenu("addRule", "Cluster");
        editor.typeInCell("pays", 1, 0, "4");
        editor.chooseFromMenu("addRule", "Cluster");
        editor.typeInCell("pays", 0, 0, "3");
        editor.showPanel("machine");
        editor.click("cascade");
        editor.type("multipliers", "1, 10");
        QVERIFY(editor.shownRtp().endsWith('%'));
        // Six As pay 4. Then the Ks that fall in pay 10 a row, until only Qs are left.
        const Money expected = evaluateSpin(editor.player().session().game()->base, *parseStops("1,1,1")).win;
        QVERIFY(expected > 14 * oneCredit);
        spinTo(editor, {"1,1,1"});
        QTRY_VERIFY(isIdle(editor.player()));
        QTRY_COMPARE(editor.shown("win"), QString::number(expected / oneCredit));
        QCOMPARE(editor.player().board()->reel(0).cell(2).symbol, "Q");
    }

    void tumblingScatters()
    {
        EditorDriver editor;
        clearTheMachine(editor);
        editor.chooseFromMenu("addRule", "Scatter");
        editor.chooseFromMenu("scatter", "J");
        editor.click("tumbles");
        editor.showPanel("machine");
        editor.click("cascade");
        // A J shows at three stops of twelve, and three are needed.
        QCOMPARE(editor.shownRtp(), "1.563%");
        spinTo(editor, {"4,4,4"});
        QTRY_VERIFY(isIdle(editor.player()));
        QTRY_COMPARE(editor.shown("win"), "1");
        QCOMPARE(editor.player().board()->reel(0).cell(0).symbol, "K");
    }

    void freeSpinsWithTheirOwnStripsAndPays()
    {
        EditorDriver editor;
        addFeatureStartedByJacks(editor, "Free spins");
        editor.type("multiplier", "3");
        editor.click("trigger");
        editor.typeInCell("times", 1, 0, "2");
        editor.showPanel("features");
        editor.click("editOwn");
        QVERIFY(editor.find("scopeBanner").isVisible());
        editor.clickCell("strips", 2, 0);
        editor.clickCell("palette", 0);
        editor.showPanel("pays");
        editor.typeInCell("payTable", 0, 2, "2");
        QVERIFY(editor.machine().freeSpin(0)->ownKeys
                == std::set({SpinKey::Reels, SpinKey::Pays, SpinKey::Multiplier}));
        QCOMPARE(editor.machine().spin.reels[0][2].symbol, "K"s);
        QVERIFY(editor.shownRtp().endsWith('%'));
        editor.showPanel("features");
        QVERIFY(editor.find<QLabel>("summary").text().startsWith("Starts 1 in 64.0"));

        spinTo(editor, {"4,4,4", "4,4,4", "1,1,1", "7,7,7", "7,7,7"});
        QTRY_VERIFY(isIdle(editor.player()));
        QTRY_COMPARE(editor.shown("win"), "72");
        editor.click("own_reels");
        QVERIFY(editor.machine().spinOf(0).reels == editor.machine().spin.reels);
    }

    void endlessFreeSpinsAreAFault()
    {
        EditorDriver editor;
        addFeatureStartedByJacks(editor, "Free spins");
        editor.click("trigger");
        editor.typeInCell("times", 1, 0, "64");
        QCOMPARE(editor.shownRtp(), "–");
        editor.clickCell("faultList", 0);
        QVERIFY(editor.find("featureList").hasFocus());
    }

    void wheel()
    {
        EditorDriver editor;
        addFeatureStartedByJacks(editor, "Prize wheel");
        editor.typeInCell("prizes", 6, 0, "500");
        editor.typeInCell("prizes", 0, 0, "");
        editor.typeInCell("prizes", 5, 1, "12");
        editor.player().session().setDraws(std::make_unique<GivenDraws>(std::deque<std::uint64_t>{23}));
        spinTo(editor, {"4,4,4"});
        QTRY_VERIFY(isIdle(editor.player()));
        QTRY_COMPARE(editor.shown("win"), "500");
        QCOMPARE(wheelOf(editor.player()).wedges()[5].span, 180.0);
    }

    void holdAndSpin()
    {
        EditorDriver editor;
        addFeatureStartedByJacks(editor, "Hold and spin");
        editor.type("chance", "1");
        editor.type("full_prize", "100");
        for (int row = 4; row > 0; --row)
            editor.typeInCell("values", row, 0, "");
        QTRY_VERIFY(editor.find<QLabel>("summary").text().contains("One play wins 109.00 credits on average (exact)."));
        spinTo(editor, {"4,4,4"});
        QTRY_VERIFY(isIdle(editor.player()));
        QTRY_COMPARE(editor.shown("win"), "109");
        editor.undo();
        QCOMPARE(editor.machine().bonus(0)->as<HoldAndSpin>()->values.size(), 2U);
    }

    void pickRound()
    {
        EditorDriver editor;
        addFeatureStartedByJacks(editor, "Pick round");
        editor.type("name", "chests");
        editor.type("picks", "4");
        editor.typeInCell("prizes", 0, 0, "end");
        editor.player().session().setDraws(std::make_unique<GivenDraws>(std::deque<std::uint64_t>()));
        spinTo(editor, {"4,4,4"});
        for (const char *box : {"box-7", "box-6", "box-0"}) {
            QTRY_VERIFY(editor.player().isChoosing());
            editor.clickPart(box);
        }
        QTRY_VERIFY(isIdle(editor.player()));
        QTRY_COMPARE(editor.shown("win"), "18");
        editor.trigger("deleteFeature");
        QCOMPARE(editor.machine().spin.pays.size(), 1U);
    }

    void anEditInMidRoundEndsTheRoundCleanly()
    {
        EditorDriver editor("pearl-reef");
        editor.player().director().timeline().setHeld(true);
        editor.trigger("stage.spin");
        editor.document().editTheme({"Recolour"}, [](Theme &theme) { theme[Section::Palette]["accent"] = "#ff0000"s; });
        QVERIFY(!isIdle(editor.player()));
        editor.showPanel("machine");
        editor.type("reelCount", "3");
        QVERIFY(isIdle(editor.player()));
    }
};

const Suite<MechanicsTest> suite;

} // namespace rw::test::mechanics_test

#include "mechanics_test.moc"
