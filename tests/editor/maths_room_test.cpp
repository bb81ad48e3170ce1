#include "editor/widgets/noted_grid.h"
#include "tests/support/machines.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QDockWidget>
#include <QHeaderView>
#include <QMenu>
#include <QTabBar>
#include <QTabWidget>

namespace rw::test::maths_room_test {

namespace {

void load(EditorDriver &editor, const std::string &members)
{
    editor.document().editMachine({"Load"}, [&](Machine &machine) { machine = machineWith(members); });
}

} // namespace

class MathsRoomTest : public QObject
{
    Q_OBJECT

private slots:
    void theTablesHaveMoreRoomThanTheStage()
    {
        EditorDriver editor;
        const auto &strips = editor.find<Grid>("strips");
        QVERIFY(editor.window().stage().width() < editor.window().width() / 3);
        QVERIFY(strips.viewport()->height() / strips.rowHeight(0) >= 26);
    }

    void thePayTableShowsItsRtpHoweverManyCountsItHas()
    {
        EditorDriver editor;
        editor.showPanel("pays");
        const auto &pays = editor.find<Grid>("payTable");
        for (const int counts : {20, 1, 7}) {
            editor.document().editSpin({"Counts"}, [counts](SpinDesign &spin) {
                spin.pays = {Rule{.kind = RuleKind::Cluster, .symbols = {"A"}}};
                for (int count = 1; count <= counts; ++count)
                    spin.pays[0].pays.push_back({count, 1});
            });
            QCOMPARE(pays.horizontalHeader()->visualIndex(counts + 1), 1);
            for (int column = 1; column <= counts; ++column)
                QCOMPARE(pays.horizontalHeader()->visualIndex(column), column + 1);
        }
    }

    void splitNamesRulesByTheirSymbolsUnderASubtotal()
    {
        EditorDriver editor;
        load(editor, R"("symbols": {"a": {}, "b": {}}, "rows": 1, "lines": [[0, 0]], "reels": [["a", "b"], ["a", "b"]],
            "pays": [{"run": "a", "pays": {"2": 2}}, {"pattern": ["a", "b"], "pay": 0.4}, {"scatter": "b", "feature": "wheel", "times": {"2": 1}}],
            "features": {"wheel": {"kind": "wheel", "prizes": [{"pay": 1}]}})");
        QCOMPARE(editor.shownRtp(), "85.000%");
        const auto *parts = editor.window().findChild<Grid *>("parts");
        qobject_cast<QTabWidget *>(parts->parent()->parent())->setCurrentIndex(1);
        QStringList rows;
        for (int row = 0; row < parts->model()->rowCount(); ++row)
            rows << parts->model()->index(row, 0).data().toString() + ' '
                        + parts->model()->index(row, 1).data().toString();
        QCOMPARE(rows, QStringList({"Base game 60.00%", "a 50.00%", "a b 10.00%", "wheel 25.00%"}));
    }

    void countsAndStacksStandBesideTheStrips()
    {
        EditorDriver editor;
        load(editor,
             R"("symbols": {"a": {}, "b": {}}, "reels": [["a", "b", "a", "a", "b", "a", "b", "a", "a"], ["b", "b"]],
            "pays": [{"ways": "a", "pays": {"2": 1}}])");
        editor.trigger("showCounts");
        auto &counts = static_cast<NotedGrid &>(editor.find<Grid>("symbolCounts"));
        QVERIFY(editor.find("strips").geometry().right() < counts.x());
        QCOMPARE(counts.contents().cell(0, 1).text, "6");
        // One stack runs round the end of the strip.
        QVERIFY(counts.contents().cell(0, 1).tip.endsWith("1×3 1×2."));
        QVERIFY(counts.notes(0, 1).first().startsWith("1×3"));
        QCOMPARE(counts.notes(1, 1).first(), "");
        QCOMPARE(counts.contents().cell(2, 2).text, "2");
    }

    void onlyADockWithoutATabHasATitleBar()
    {
        EditorDriver editor;
        auto &dock = editor.find<QDockWidget>("stripsDock");
        QCOMPARE(dock.widget()->y(), 0);
        for (QTabBar *tabs : editor.window().findChildren<QTabBar *>(Qt::FindDirectChildrenOnly)) {
            if (!tabs->isVisible() || tabs->tabText(0) != "Strips")
                continue;
            const QPoint place = tabs->tabRect(0).center();
            QContextMenuEvent click(QContextMenuEvent::Mouse, place, tabs->mapToGlobal(place));
            QApplication::sendEvent(tabs, &click);
        }
        auto *menu = editor.window().findChild<QMenu *>("tabMenu");
        QVERIFY(menu);
        menu->actions().first()->trigger();
        menu->close();
        QTRY_VERIFY(dock.isFloating() && !dock.titleBarWidget());
        editor.trigger("view.reset");
        QVERIFY(!dock.isFloating() && dock.titleBarWidget());
        editor.trigger("view.test");
        QVERIFY(editor.find<QDockWidget>("logDock").widget()->y() > 0);
    }

    void theVersionIsTypedAndUndone()
    {
        EditorDriver editor;
        editor.showPanel("machine");
        editor.type("version", "1.2");
        QCOMPARE(editor.machine().version, std::string("1.2"));
        editor.undo();
        QVERIFY(editor.machine().version.empty());
    }
};

const Suite<MathsRoomTest> suite;

} // namespace rw::test::maths_room_test

#include "maths_room_test.moc"
