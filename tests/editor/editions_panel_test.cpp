#include "core/analysis/analyser.h"
#include "core/formats/editions.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

#include <QComboBox>
#include <QLabel>

namespace rw::test::editions_panel_test {

namespace {

enum Row { Name, Target, Rtp };

QString cellOf(EditorDriver &editor, const QString &view, int row, int column)
{
    return editor.find<QAbstractItemView>(view).model()->index(row, column).data().toString();
}

double rtpOf(const Machine &machine)
{
    return quickRtp(compileGame(machine, machine.defaultWager()))->get_d();
}

void addLowEdition(EditorDriver &editor)
{
    editor.trigger("maths.editions");
    editor.trigger("addEdition");
    QTRY_COMPARE(cellOf(editor, "editionsTable", Name, 1), "edition");
    editor.typeInCell("editionsTable", Name, 1, "low");
}

} // namespace

class EditionsPanelTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void anEditionIsAddedBalancedAndSaved()
    {
        EditorDriver editor("pearl-reef");
        const Machine own = editor.machine();
        addLowEdition(editor);
        editor.typeInCell("editionsTable", Target, 1, "88");
        const int steps = editor.undoSteps();
        editor.trigger("rebalanceAll");
        QCOMPARE(editor.undoSteps(), steps + 1);
        QVERIFY2(editor.notice().contains("low: on its targets"), qPrintable(editor.notice()));
        QVERIFY(std::abs(rtpOf(editor.machine()) - 0.88) < 0.0001);
        QVERIFY(editor.document().package().ownMachine() == own);
        QTRY_VERIFY(cellOf(editor, "editionsTable", Rtp, 1).contains(QRegularExpression("^(88.0[01]|87.99)%$")));
        QVERIFY(cellOf(editor, "editionDifferences", 0, 0).contains("reels["));
        QVERIFY(editor.player().session().machine() == editor.machine());

        QVERIFY(editor.window().files().saveTo(editor.path("reef")));
        QVERIFY(loadMachine(editor.path("reef")) == own);
        QVERIFY(loadMachine(editor.path("reef"), "low") == editor.machine());
        editor.choose("editionBox", 0);
        QVERIFY(editor.machine() == own && !editor.window().isWindowModified());
        editor.trigger("edit.undo");
        QCOMPARE(editor.document().package().edition(), "low");
        QCOMPARE(rtpOf(editor.machine()), rtpOf(own));
    }

    void editionsShareWhatTheyDoNotChange()
    {
        EditorDriver editor;
        addLowEdition(editor);
        editor.document().editMachine(QString("Scale"), [](Machine &machine) { machine.payScale = 2; });
        editor.document().editMachine(QString("Strip"), [](Machine &machine) { machine.spin.reels[0].pop_back(); });
        editor.showPanel("strips");
        QVERIFY(editor.find<QLabel>("scopeBanner").text().contains("Edition “low” changes"));
        editor.showPanel("symbols");
        editor.clickCell("symbolList", 0);
        editor.type("id", "renamed");
        editor.choose("editionBox", 0);
        QCOMPARE(editor.machine().payScale, Decimal(1));
        QCOMPARE(editor.machine().spin.symbols[0].id, "renamed");
        editor.document().editMachine(QString("Bets"), [](Machine &machine) { machine.bets.amounts = {7}; });
        const EditionMaths low = everyEdition(editor.document().package())[1];
        QVERIFY(low.faults.empty());
        QCOMPARE(low.machine.payScale, Decimal(2));
        QCOMPARE(low.machine.bets.amounts, std::vector<Decimal>{7});
    }

    void aFaultyEditionIsNamedBesideTheFigures()
    {
        EditorDriver editor;
        const QString rtp = editor.shownRtp();
        editor.document().edit(QString("Break"), [](Package &package) {
            package.editions.push_back({"bad", Json::object({{"pay_scale", "much"}})});
        });
        editor.trigger("maths.editions");
        QTRY_COMPARE(cellOf(editor, "editionsTable", Rtp, 1), "Faulty");
        QTRY_VERIFY(std::ranges::count(editor.window().analyst().faults(), "editions.bad.pay_scale", &Fault::path));
        QCOMPARE(editor.shownRtp(), rtp);
        editor.clickCell("editionsTable", Rtp, 1);
        editor.document().editMachine(QString("Scale"), [](Machine &machine) { machine.payScale = 2; });
        QVERIFY(editor.notice().startsWith("Not changed"));
        QTRY_VERIFY(editor.find<QLabel>("editionHeading").text().contains("editions.bad.pay_scale"));
        editor.trigger("removeEdition");
        QVERIFY(editor.document().package().editions.empty());
    }

    void nowIsComparedWithTheLastSave()
    {
        EditorDriver editor;
        editor.trigger("maths.compare");
        QTRY_COMPARE(editor.find<QLabel>("compareStatus").text(), "No key differs.");
        const double before = rtpOf(editor.machine());
        editor.document().editMachine(QString("Scale"), [](Machine &machine) { machine.payScale = 2; });
        const QString shift = '+' + QString::number(100 * before, 'f', 2) + " points";
        QTRY_COMPARE(cellOf(editor, "comparedFigures", 0, 3), shift);
        QCOMPARE(cellOf(editor, "comparedKeys", 0, 0), "pay_scale");
        QVERIFY(editor.window().files().saveTo(editor.path("saved")));
        QTRY_COMPARE(editor.find<QLabel>("compareStatus").text(), "No key differs.");
    }
};

const Suite<EditionsPanelTest> suite;

} // namespace rw::test::editions_panel_test

#include "editions_panel_test.moc"
