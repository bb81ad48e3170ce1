#include "qml/player/player_window.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

#include <QComboBox>
#include <QQuickItem>
#include <QQuickWidget>
#include <QTreeWidget>

namespace rw::test::canvas_test {

using namespace std::string_literals;

/// Each test starts on the canvas at actual size, with three panels left of the reels: "one", "two" and "three".
class CanvasTest : public QObject
{
    Q_OBJECT

    Rect rect(const std::string &id) { return m_editor->document().layout().find(id)->rect(); }
    QPointF at(Point point) { return m_editor->canvas().toView(point); }
    const PartIds &selection() { return m_editor->document().selection(); }
    void click(Point point, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(&m_editor->canvas(), Qt::LeftButton, modifiers, at(point).toPoint());
    }
    void drag(Point from, Point to, Qt::KeyboardModifiers modifiers = {})
    {
        dragMouse(m_editor->canvas(), at(from), at(to), modifiers);
    }
    void key(Qt::Key pressed, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(&m_editor->canvas(), pressed, modifiers);
    }
    void selectPanels() { drag({5, 95}, {200, 480}); }
    int layerOf(const std::string &id)
    {
        return int(m_editor->document().layout().find(id) - m_editor->document().layout().parts.data());
    }
    QPoint layerRow(const QString &name, int column = 0)
    {
        auto &tree = m_editor->find<QTreeWidget>("layers");
        return cellCentre(tree, tree.indexOfTopLevelItem(tree.findItems(name, Qt::MatchExactly).first()), column);
    }

    /// The gesture just made is one step, and undoing it brings everything back.
    void verifyOneStep()
    {
        QCOMPARE(m_editor->undoSteps(), 1);
        m_editor->undo();
        QVERIFY(m_editor->document().package() == m_start);
    }

    std::unique_ptr<EditorDriver> m_editor;
    Package m_start;

private slots:
    void initTestCase()
    {
        m_editor = std::make_unique<EditorDriver>();
        m_editor->trigger("view.art");
        m_start = m_editor->document().package();
        for (const auto &[id, place] :
             {std::pair("one", Rect{20, 110, 100, 50}), std::pair("two", Rect{50, 200, 60, 60}),
              std::pair("three", Rect{90, 420, 80, 40})}) {
            m_start.themes[0].parts.push_back({id, PartKind::Image, placeOf(place)});
            m_start.themes[0].parts.back().properties["fill"] = "accent"s;
        }
        // The small buttons below the panels would offer an edge to snap to every few pixels.
        for (const char *id : {"cash-slot", "cash-out", "autoplay-button", "fast-button", "menu-button"})
            m_start.themes[0].part(id).properties["hidden"] = true;
        m_start.themes[0].part("help").properties = placeOf({300, 560, 84, 50});
    }
    void cleanupTestCase() { m_editor.reset(); }

    void init()
    {
        failOnWarnings();
        m_editor->window().storage().adoptCopy(m_start);
        m_editor->window().stage().showScreen("game");
        m_editor->trigger("view.actualSize");
        Canvas &canvas = m_editor->canvas();
        dragMouse(canvas, {300, 300}, QPointF(310, 310) - canvas.viewport().topLeft(), {}, Qt::MiddleButton);
        canvas.setFocus();
    }

    void clicksAndBandsSelect()
    {
        click({30, 120});
        QCOMPARE(selection(), PartIds{"one"});
        click({70, 220}, Qt::ShiftModifier);
        QCOMPARE(selection(), PartIds({"one", "two"}));
        click({60, 135}, Qt::ShiftModifier);
        QCOMPARE(selection(), PartIds{"two"});
        click({200, 330});
        QVERIFY(selection().empty());
        selectPanels();
        QCOMPARE(selection(), PartIds({"one", "two", "three"}));
        click(rect("reel-1").centre());
        QCOMPARE(selection(), PartIds{"reels"});
        QTest::mouseDClick(&m_editor->canvas(), Qt::LeftButton, {}, at(rect("reel-1").centre()).toPoint());
        QCOMPARE(selection(), PartIds{"reel-1"});
        QCOMPARE(m_editor->undoSteps(), 0);
    }

    void aDragMovesThePartOnTheRealStage()
    {
        drag({60, 130}, {77, 151}, Qt::AltModifier);
        QVERIFY(rect("one") == Rect({37, 131, 100, 50}));
        QCOMPARE(findItem(m_editor->stageRoot(), "one")->position(), QPointF(37, 131));
        verifyOneStep();
    }

    void reelsMetersAndButtonsMoveWithTheirChildren()
    {
        for (const auto &[grabbed, child] :
             {std::pair("reels", "reel-2"), std::pair("balance", "balance-label"), std::pair("help", "help")}) {
            const Rect before = rect(child);
            const Point grip = rect(grabbed).centre();
            drag(grip, {grip.x + 30, grip.y - 20}, Qt::AltModifier);
            QVERIFY(std::abs(rect(child).x - before.x - 30) < 0.02 && std::abs(rect(child).y - before.y + 20) < 0.02);
            verifyOneStep();
        }
    }

    void aMoveSnapsToEdgesCentresAndTheGrid()
    {
        drag({80, 230}, {53, 330});
        QCOMPARE(rect("two").x, 20.0);
        verifyOneStep();
        drag({80, 230}, {72, 300});
        QCOMPARE(rect("two").centre().x, 70.0);
        verifyOneStep();
        m_editor->trigger("arrange.snap");
        m_editor->trigger("arrange.grid");
        drag({80, 230}, {97, 321});
        QVERIFY(rect("two") == Rect({64, 288, 60, 60}));
        m_editor->trigger("arrange.snap");
        m_editor->trigger("arrange.grid");
    }

    void handlesResizeAndShiftKeepsTheAspect()
    {
        click({60, 130});
        drag({120, 160}, {160, 170}, Qt::AltModifier);
        QVERIFY(rect("one") == Rect({20, 110, 140, 60}));
        verifyOneStep();
        drag({120, 160}, {160, 170}, Qt::AltModifier | Qt::ShiftModifier);
        QVERIFY(rect("one") == Rect({20, 110, 140, 70}));
        verifyOneStep();
        drag({20, 135}, {10, 300}, Qt::AltModifier);
        QVERIFY(rect("one") == Rect({10, 110, 110, 50}));
        verifyOneStep();
        selectPanels();
        drag({170, 285}, {320, 285}, Qt::AltModifier);
        QVERIFY(rect("three") == Rect({160, 420, 160, 40}));
        verifyOneStep();
    }

    void theRoundHandleTurns()
    {
        click({80, 230});
        drag({80, 178}, {180, 232}, Qt::ShiftModifier);
        QCOMPARE(findItem(m_editor->stageRoot(), "two")->rotation(), 90.0);
        verifyOneStep();
    }

    void keysNudge()
    {
        click({60, 130});
        key(Qt::Key_Right);
        QCOMPARE(rect("one").x, 21.0);
        verifyOneStep();
        key(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(rect("one").y, 126.0);
        verifyOneStep();
    }

    void escapeAbandonsADrag()
    {
        Canvas &canvas = m_editor->canvas();
        QTest::mousePress(&canvas, Qt::LeftButton, {}, at({60, 130}).toPoint());
        QTest::mouseMove(&canvas, at({160, 330}).toPoint());
        QVERIFY(rect("one").y > 200);
        key(Qt::Key_Escape);
        QTest::mouseRelease(&canvas, Qt::LeftButton);
        QCOMPARE(m_editor->undoSteps(), 0);
        QVERIFY(m_editor->document().package() == m_start);
    }

    void partsAreAlignedAndDistributed()
    {
        selectPanels();
        m_editor->trigger("arrange.right");
        QVERIFY(rect("one").right() == 170 && rect("two").right() == 170);
        verifyOneStep();
        m_editor->trigger("arrange.down");
        QCOMPARE(rect("two").y, 260.0);
        verifyOneStep();
        click({60, 130});
        m_editor->trigger("arrange.centre");
        QCOMPARE(rect("one").centre().x, 640.0);
        verifyOneStep();
    }

    void partsAreCopiedDuplicatedAndDeleted()
    {
        click({60, 130});
        key(Qt::Key_C, Qt::ControlModifier);
        key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(selection(), PartIds{"one-2"});
        QVERIFY(rect("one-2") == Rect({36, 126, 100, 50}));
        verifyOneStep();
        selectPanels();
        key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(m_editor->document().theme().parts.size(), m_start.themes[0].parts.size() + 3);
        verifyOneStep();
        click({60, 130});
        click(rect("help").centre(), Qt::ShiftModifier);
        key(Qt::Key_Delete);
        QVERIFY(!findItem(m_editor->stageRoot(), "one") && !findItem(m_editor->stageRoot(), "help")->isVisible());
        verifyOneStep();
        m_editor->trigger("stage.addText");
        QCOMPARE(m_editor->shown("text"), "Your text");
        verifyOneStep();
    }

    void aGroupIsSelectedAsOne()
    {
        selectPanels();
        key(Qt::Key_G, Qt::ControlModifier);
        key(Qt::Key_Escape);
        click({80, 230});
        QCOMPARE(selection().size(), 3U);
        key(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(m_editor->document().package() == m_start);
        m_editor->undo();
        verifyOneStep();
    }

    void theViewZoomsAboutThePointerAndFits()
    {
        Canvas &canvas = m_editor->canvas();
        const QPointF pointer = at({80, 230});
        QWheelEvent wheel(pointer, canvas.mapToGlobal(pointer), {}, {0, 240}, Qt::NoButton, Qt::ControlModifier,
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&canvas, &wheel);
        QVERIFY(canvas.zoom() > 1.3);
        QVERIFY((centreOf(findItem(m_editor->stageRoot(), "two")) - pointer.toPoint()).manhattanLength() <= 2);
        m_editor->trigger("view.fit");
        QVERIFY(QRectF(canvas.rect()).contains(canvas.viewport()));
        QCOMPARE(m_editor->undoSteps(), 0);
    }

    void layersAreReorderedHiddenLockedAndRenamed()
    {
        auto &tree = m_editor->find<QTreeWidget>("layers");
        dragMouse(*tree.viewport(), layerRow("three"), layerRow("Backdrop") - QPoint(0, 4));
        QCOMPARE(layerOf("three"), 1);
        QCOMPARE(findItem(m_editor->stageRoot(), "three")->z(), 1.0);
        verifyOneStep();
        m_editor->trigger("lower");
        QCOMPARE(layerOf("three"), layerOf("two") - 1);
        verifyOneStep();
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, layerRow("one", 2));
        QVERIFY(!findItem(m_editor->stageRoot(), "one")->isVisible());
        verifyOneStep();
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, layerRow("two", 3));
        drag({80, 230}, {90, 260});
        QCOMPARE(rect("two").y, 200.0);
        verifyOneStep();
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, layerRow("two"));
        m_editor->trigger("renameLayer");
        QWidget *name = tree.indexWidget(tree.currentIndex());
        QTest::keyClicks(name, "Moon");
        QTest::keyClick(name, Qt::Key_Return);
        QTRY_COMPARE(m_editor->document().layout().find("two")->name, "Moon"s);
        verifyOneStep();
    }

    void theInspectorEditsInPixelsOrUnits()
    {
        click({60, 130});
        m_editor->choose("units", 1);
        m_editor->type("x", "1.5");
        QCOMPARE(rect("one").x, 96.0);
        verifyOneStep();
        m_editor->choose("units", 0);
        m_editor->type("opacity", "0.5");
        QCOMPARE(findItem(m_editor->stageRoot(), "one")->opacity(), 0.5);
        m_editor->click("reset_opacity");
        QVERIFY(m_editor->document().package() == m_start);
        m_editor->chooseFromMenu("fill", "Buttons");
        QCOMPARE(m_editor->document().layout().find("one")->properties.text("fill"), "button"s);
        click({200, 330});
        m_editor->type("width", "600");
        m_editor->type("height", "1000");
        QVERIFY(rect("spin").right() <= 600 && rect("spin").y > 800);

        m_editor->window().storage().adoptCopy(loadPackage("starfall-gems"));
        m_editor->type("width", "720");
        QCOMPARE(rect("reels").centre().x, 360.0);
        m_editor->type("width", "400");
        m_editor->trigger("arrange.afresh");
        QVERIFY(rect("reels").x >= 0 && rect("reels").right() <= 400);
    }

    void aCrowdOfPartsComesInStepsAndFollowsAnEditOnTheWay()
    {
        const auto crowd = [](int first, int count) {
            std::vector<PartLook> parts;
            for (int index = first; index < first + count; ++index)
                parts.push_back({"many-" + std::to_string(index), PartKind::Image, placeOf({index * 4.0, 9, 4, 4})});
            return parts;
        };
        const auto onStage = [this] {
            QList<int> found;
            for (int index = 0; index < 200; ++index) {
                if (findItem(m_editor->stageRoot(), QString("many-%1").arg(index)))
                    found << index;
            }
            return found;
        };
        m_editor->document().editTheme(QString("Add"), [&](Theme &theme) { theme.parts = crowd(0, 150); });
        QVERIFY(!onStage().isEmpty() && onStage().size() < 50);
        QVERIFY(m_editor->player().look()->part("many-99"));

        // It removes some that have their items, and some that do not yet.
        m_editor->document().editTheme(QString("Change"), [&](Theme &theme) { theme.parts = crowd(50, 150); });
        QList<int> wanted(150);
        std::iota(wanted.begin(), wanted.end(), 50);
        QTRY_COMPARE(onStage(), wanted);
        QCOMPARE(findItem(m_editor->stageRoot(), "many-199")->x(), 796.0);
        QCOMPARE(m_editor->player().look()->rowCount(), std::ssize(m_editor->document().layout().parts));
    }

    void theSwitcherShowsEveryStateAndTheCanvasMatchesThePlayer()
    {
        // So that the whole height of the stage is compared.
        m_editor->find("timelineDock").close();
        QTRY_VERIFY(m_editor->canvas().height() > 800);
        m_editor->window().files().newFromTemplate("golden-sevens");
        m_editor->trigger("view.actualSize");
        QTRY_COMPARE(m_editor->player().look()->pixelRatio(), 1.0);
        const auto screens = m_editor->player().screenNames();
        QCOMPARE(m_editor->find<QComboBox>("screens").count(), 22);
        for (int index = 0; index < std::ssize(screens); ++index) {
            m_editor->choose("screens", index);
            QQuickWidget &quick = m_editor->window().stage().quickWidget();
            const QRect stage = m_editor->canvas().viewport().toRect(), seen = stage & quick.rect();
            const QImage player = renderScreen(m_editor->document().package(), {}, screens[index].first)
                                      .copy(seen.translated(-stage.topLeft()));
            QVERIFY(seen.width() > 700 && seen.height() > 700);
            QTRY_VERIFY2(quick.grabFramebuffer().copy(seen).convertToFormat(QImage::Format_RGB32)
                             == player.convertToFormat(QImage::Format_RGB32),
                         screens[index].first.c_str());
        }
        m_editor->document().select({"wheel"});
        QCOMPARE(m_editor->window().stage().screen(), "wheel"s);
    }
};

const Suite<CanvasTest> suite;

} // namespace rw::test::canvas_test

#include "canvas_test.moc"
