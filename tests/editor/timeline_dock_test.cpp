#include "core/formats/theme_json.h"
#include "core/theme/clip_presets.h"
#include "core/theme/sequences.h"
#include "editor/timeline/easing_view.h"
#include "editor/timeline/pose_tool.h"
#include "editor/timeline/track_view.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

#include <QComboBox>
#include <QDockWidget>
#include <QListWidget>
#include <QQuickItem>
#include <QTreeWidget>

namespace rw::test::timeline_dock_test {

using namespace std::string_literals;
using Times = std::vector<double>;

/// Each test starts on the canvas at actual size, with the panels "body" and "arm" left of the reels.
class TimelineDockTest : public QObject
{
    Q_OBJECT

    Document &document() { return m_editor->document(); }
    ClipDesk &desk() { return m_editor->window().workspaces().clipDesk(); }
    TrackView &tracks() { return m_editor->find<TrackView>("tracks"); }
    const Part &part(const std::string &id) { return *document().layout().find(id); }
    QPointF at(Point point) { return m_editor->canvas().toView(point); }
    void click(Point point) { QTest::mouseClick(&m_editor->canvas(), Qt::LeftButton, {}, at(point).toPoint()); }
    void drag(Point from, Point to) { dragMouse(m_editor->canvas(), at(from), at(to), Qt::AltModifier); }
    void dragHandle(PoseTool::Grip grip, Point to)
    {
        const std::vector<PoseTool::Handle> handles = desk().findChild<PoseTool *>()->handles();
        const auto handle = std::ranges::find(handles, grip, &PoseTool::Handle::grip);
        QVERIFY(handle != handles.end());
        dragMouse(m_editor->canvas(), handle->position, at(to));
    }
    void hold(const QString &moment)
    {
        m_editor->choose("moments", m_editor->find<QComboBox>("moments").findData(moment));
    }
    void scrubTo(double time)
    {
        const QPointF start(tracks().xOf(0), TrackView::rulerY);
        dragMouse(*tracks().viewport(), start, {tracks().xOf(time), start.y()});
    }
    QPointF keyAt(Channel channel, double time) { return {tracks().xOf(time), tracks().yOf(int(channel))}; }
    void clickKey(Channel channel, double time)
    {
        dragMouse(*tracks().viewport(), keyAt(channel, time), keyAt(channel, time));
    }
    Keyframes keys(Channel channel) { return desk().clip().value_or(Clip()).tracks[channel]; }
    Times times(Channel channel)
    {
        Times all;
        std::ranges::transform(keys(channel), std::back_inserter(all), &Keyframe::time);
        return all;
    }
    /// Where the real stage draws a point of the part's own box.
    QPoint drawn(const std::string &id, QPointF point = {})
    {
        m_editor->player().motionOf(id);
        QQuickItem *root = m_editor->stageRoot();
        return findItem(root, QString::fromStdString(id))->mapToItem(findItem(root, "stage"), point).toPoint();
    }
    void chooseInCast(const QString &text)
    {
        m_editor->showPanel("cast");
        auto &tree = m_editor->find<QTreeWidget>("cast");
        const QList<QTreeWidgetItem *> found = tree.findItems(text, Qt::MatchStartsWith | Qt::MatchRecursive);
        QVERIFY2(!found.isEmpty(), qPrintable(text));
        tree.scrollToItem(found.first());
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualItemRect(found.first()).center());
    }
    /// Starts again with "body" selected, and three keys across.
    void startWithKeys()
    {
        Package keyed = m_start;
        keyed.themes[0].part("body").clips = {
            {.length = 800, .tracks = {{Channel::X, {{100, 10}, {200, 20}, {400, 0}}}}}};
        m_editor->window().storage().adoptCopy(keyed);
        document().select({"body"});
        tracks().setFocus();
    }

    std::unique_ptr<EditorDriver> m_editor;
    Package m_start;

private slots:
    void initTestCase()
    {
        m_editor = std::make_unique<EditorDriver>();
        m_editor->trigger("view.art");
        m_start = document().package();
        for (const auto &[id, place] :
             {std::pair("body", Rect{40, 120, 80, 160}), std::pair("arm", Rect{130, 140, 40, 100})}) {
            m_start.themes[0].parts.push_back({id, PartKind::Image, placeOf(place)});
            m_start.themes[0].parts.back().properties["fill"] = "accent"s;
        }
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

    /// Whatever a test made can be saved and read again.
    void cleanup()
    {
        desk().setEditsJoints(false);
        Theme read;
        Faults faults;
        readTheme(themeText(document().theme()), read, faults);
        QVERIFY2(faults.empty(), faults.empty() ? "" : faults[0].describe().c_str());
        QCOMPARE(themeText(read), themeText(document().theme()));
    }

    void aClipIsRecordedScrubbedAndUndoneOnTheCanvas()
    {
        hold("win");
        m_editor->trigger("recordMotion");
        scrubTo(400);
        drag({80, 200}, {110, 160});
        QCOMPARE(m_editor->undoSteps(), 1);
        QVERIFY(desk().clip()->on == std::vector{"win"s});
        QVERIFY(keys(Channel::X) == Keyframes({{400, 30}}) && keys(Channel::Y) == Keyframes({{400, -40}}));
        QVERIFY(part("body").rect() == Rect({40, 120, 80, 160}));
        QCOMPARE(drawn("body"), QPoint(70, 80));

        // It is picked up where it is drawn, above its own place.
        scrubTo(800);
        drag({110, 90}, {110, 130});
        QVERIFY(keys(Channel::Y) == Keyframes({{400, -40}, {800, 0}}));
        QCOMPARE(m_editor->undoSteps(), 2);
        scrubTo(200);
        QCOMPARE(drawn("body"), QPoint(55, 100));

        m_editor->undo();
        QCOMPARE(times(Channel::Y), Times{400});
        m_editor->undo();
        QVERIFY(document().package() == m_start);
        QCOMPARE(drawn("body"), QPoint(40, 120));
    }

    void aLoopFollowsThePointerAtItsEndAndPastIt()
    {
        m_editor->trigger("recordMotion");
        scrubTo(1000);
        drag({80, 200}, {60, 200});
        QCOMPARE(drawn("body"), QPoint(20, 120));
        m_editor->type("playhead", "1500");
        QCOMPARE(drawn("body"), QPoint(30, 120));
        drag({80, 200}, {80, 230});
        QCOMPARE(drawn("body").y(), 150);
    }

    void anArmIsHingedAttachedAndTurned()
    {
        click({150, 200});
        m_editor->trigger("stage.joints");
        dragHandle(PoseTool::Grip::Pivot, {150, 150});
        QCOMPARE(part("arm").number("pivot_y"), 0.1);
        dragHandle(PoseTool::Grip::Link, {80, 250});
        QCOMPARE(part("arm").text("parent"), "body");
        QCOMPARE(m_editor->undoSteps(), 2);

        m_editor->trigger("recordMotion");
        scrubTo(500);
        dragHandle(PoseTool::Grip::Turn, {264, 150});
        QVERIFY(keys(Channel::Rotation) == Keyframes({{500, -90}}));
        QCOMPARE(drawn("arm", {20, 100}), QPoint(240, 150));
        // The body takes the arm with it, and keeps the playhead.
        click({80, 200});
        dragHandle(PoseTool::Grip::Scale, {20, 80});
        QVERIFY(keys(Channel::Scale) == Keyframes({{500, 1.5}}));
        QCOMPARE(drawn("arm", {20, 10}), QPoint(185, 125));
        QCOMPARE(m_editor->undoSteps(), 4);

        m_editor->trigger("recordMotion");
        drag({80, 200}, {90, 220});
        QVERIFY(part("arm").rect() == Rect({140, 160, 40, 100}));
    }

    void layersAttachButNeverInACircle()
    {
        m_editor->showPanel("layers");
        document().select({"arm"});
        m_editor->chooseFromMenu("attachLayer", "body");
        QCOMPARE(part("arm").text("parent"), "body");
        auto &tree = m_editor->find<QTreeWidget>("layers");
        const auto row = [&](const QString &name) {
            return tree.visualItemRect(tree.findItems(name, Qt::MatchExactly).first()).center();
        };
        const auto dropOn = [&](QPoint from, QPoint to) {
            QTest::mousePress(tree.viewport(), Qt::LeftButton, {}, from);
            QMouseEvent move(QEvent::MouseMove, to, tree.viewport()->mapToGlobal(to), Qt::NoButton, Qt::LeftButton,
                             Qt::ShiftModifier);
            QCoreApplication::sendEvent(tree.viewport(), &move);
            QTest::mouseRelease(tree.viewport(), Qt::LeftButton, Qt::ShiftModifier, to);
        };
        dropOn(row("body"), row("arm"));
        QVERIFY(m_editor->notice().contains("cannot carry"));
        QCOMPARE(m_editor->undoSteps(), 1);
        m_editor->undo();
        dropOn(row("body"), row("arm"));
        QCOMPARE(part("body").text("parent"), "arm");
    }

    void copiesKeepTheirClipsAndJoints()
    {
        startWithKeys();
        document().editTheme(QString("Attach"), [](Theme &theme) { theme.part("arm").properties["parent"] = "body"s; });
        document().select({"body", "arm"});
        m_editor->trigger("edit.duplicate");
        const PartIds copies = document().selection();
        QCOMPARE(part(copies[1]).text("parent"), copies[0]);
        QVERIFY(document().theme().findPart(copies[0])->clips == document().theme().findPart("body")->clips);
    }

    void keysAreMovedCopiedScaledAndDeleted()
    {
        startWithKeys();
        const Package before = document().package();
        QWidget &lanes = *tracks().viewport();
        dragMouse(lanes, keyAt(Channel::X, 400), keyAt(Channel::X, 300));
        QCOMPARE(times(Channel::X), Times({100, 200, 300}));
        // Those that it passes on its way stay.
        dragMouse(lanes, keyAt(Channel::X, 100), keyAt(Channel::X, 500), Qt::ControlModifier);
        QVERIFY(keys(Channel::X) == Keyframes({{100, 10}, {200, 20}, {300, 0}, {500, 10}}));

        dragMouse(lanes, keyAt(Channel::X, 50) + QPointF(0, 30), keyAt(Channel::X, 350));
        dragMouse(lanes, {tracks().xOf(300), TrackView::scaleBarY}, {tracks().xOf(400), TrackView::scaleBarY});
        QCOMPARE(times(Channel::X), Times({100, 250, 400, 500}));
        QTest::keyClick(&tracks(), Qt::Key_C, Qt::ControlModifier);
        scrubTo(600);
        QTest::keyClick(&tracks(), Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(times(Channel::X), Times({100, 250, 400, 500, 600, 750, 900}));
        QTest::keyClick(&tracks(), Qt::Key_Delete);
        QCOMPARE(times(Channel::X), Times({100, 250, 400, 500}));
        QCOMPARE(m_editor->undoSteps(), 5);
        for (int step = 0; step < 5; ++step)
            m_editor->undo();
        QVERIFY(document().package() == before);
    }

    void aKeyTakesAValueAndAnEasing()
    {
        startWithKeys();
        clickKey(Channel::X, 200);
        QCOMPARE(desk().time(), 200.0);
        m_editor->type("keyValue", "64");
        QCOMPARE(drawn("body"), QPoint(104, 120));
        m_editor->choose("keyEasing", int(Easing::Kind::Linear));
        scrubTo(150);
        QCOMPARE(drawn("body"), QPoint(77, 120));
        auto &curve = m_editor->find<EasingView>("easingCurve");
        dragMouse(curve, curve.handlePosition(0), {0, 0});
        QVERIFY(keys(Channel::X)[1].easing == Easing({Easing::Kind::Curve, {0, 1.6, 0.67, 0.67}}));
        QVERIFY(drawn("body").x() > 90);
        QCOMPARE(m_editor->undoSteps(), 3);

        m_editor->chooseFromMenu("addKey", "Stage shake");
        m_editor->type("keyValue", "8");
        QVERIFY(keys(Channel::Shake) == Keyframes({{150, 8}}));
    }

    void aPresetIsOneClickAndHasStrengthAndSpeed()
    {
        click({80, 200});
        m_editor->click("preset_bob");
        QVERIFY(desk().isPlaying());
        QCOMPARE(m_editor->undoSteps(), 1);
        m_editor->type("clipStrength", "3");
        m_editor->type("clipSpeed", "2");
        scrubTo(300);
        QVERIFY(!desk().isPlaying());
        QCOMPARE(drawn("body"), QPoint(40, 96));
        QVERIFY(*desk().clip() == Clip({.preset = "bob", .strength = 3, .speed = 2}));

        m_editor->chooseFromMenu("clipMoments", "Spinning");
        QCOMPARE(m_editor->window().stage().screen(), "spin");
        QVERIFY(desk().clip()->on == std::vector{"spin"s});
        m_editor->trigger("deleteClip");
        QVERIFY(document().package() == m_start);
    }

    void anEmitterPlaysAsItIsEditedAndRefusesTooManyParticles()
    {
        m_editor->trigger("stage.add_snow");
        QVERIFY(desk().isPlaying());
        m_editor->type("rate", "30");
        QCOMPARE(part("snow").number("rate"), 30.0);
        m_editor->type("rate", "90");
        QVERIFY2(m_editor->notice().contains("the limit is 400"), qPrintable(m_editor->notice()));
        QVERIFY(part("snow").number("rate") < 90);
        m_editor->chooseFromMenu("on", "Spinning");
        QCOMPARE(m_editor->window().stage().screen(), "spin");
        document().select({});
        QVERIFY(!desk().isPlaying());
    }

    void aTierIsAddedWordedAndHeld()
    {
        chooseInCast("MEGA WIN");
        QCOMPARE(m_editor->window().stage().screen(), "tier:mega");
        m_editor->trigger("addTier");
        m_editor->type("text", "COLOSSAL");
        m_editor->type("stakes", "500");
        m_editor->type("subjectId", "top");
        QCOMPARE(m_editor->window().stage().screen(), "tier:top");
        QCOMPARE(tiersOf(document().look()).back().properties.number("stakes"), 500.0);
        scrubTo(600);
        QVERIFY2(m_editor->shown("banner").contains("COLOSSAL"), qPrintable(m_editor->shown("banner")));
        m_editor->click("preset_pulse");
        QVERIFY(tiersOf(document().look()).back().clips == Clips({{.on = {"tier"}, .preset = "pulse"}}));
        m_editor->trigger("deleteSubject");
        QCOMPARE(tiersOf(document().look()).size(), size_t(3));
        QVERIFY(!document().subject());
    }

    void anIntroAndAnticipationAreEditedAndHeld()
    {
        m_editor->window().files().newFromTemplate("golden-sevens");
        const std::string feature = document().machine().featureNames().front();
        chooseInCast(QString::fromStdString(feature) + ": intro");
        QCOMPARE(m_editor->window().stage().screen(), "intro:" + feature);
        // Its picture has words of its own, so ours are off.
        m_editor->choose("words", 0);
        m_editor->type("text", "HERE WE GO");
        QVERIFY2(m_editor->shown("banner").contains("HERE WE GO"), qPrintable(m_editor->shown("banner")));
        m_editor->type("music_fade", "400");
        QCOMPARE(document().look()[Section::Timing].number("music_fade"), 400.0);
        chooseInCast("Anticipation");
        QCOMPARE(m_editor->window().stage().screen(), "anticipation");
        QVERIFY(desk().clip());
    }

    void aSymbolGetsALayerThatIsRecorded()
    {
        const std::string id = document().machine().allSymbolIds().front();
        chooseInCast(QString::fromStdString(document().look().symbolName(id)));
        answerFileDialog(writeFile(m_editor->path("wing.png"), pngOf(Qt::red)));
        m_editor->trigger("addSymbolLayer");
        QVERIFY(document().subject() == ClipOwner({ClipOwner::Kind::Layer, id, "wing"}));
        hold("land");
        QCOMPARE(m_editor->window().stage().screen(), "land:" + id);
        m_editor->trigger("recordMotion");
        scrubTo(300);
        const Rect box = puppetOf(desk())->rect;
        drag({box.centre().x, box.centre().y}, {box.centre().x + box.width / 4, box.centre().y});
        const Clips &clips = document().theme().symbols.at(id).layers.at(0).clips;
        QVERIFY(clips.size() == 1 && clips[0].on == std::vector{"land"s});
        QVERIFY(std::abs(keys(Channel::X).at(0).value - 25) <= 1);
    }

    void deletingAUsualClipSwitchesItOff()
    {
        chooseInCast("Every symbol");
        hold("land");
        QCOMPARE(desk().clip()->preset, "squash");
        m_editor->trigger("deleteClip");
        QVERIFY(*desk().clip() == Clip({.on = {"land"}}));
        m_editor->trigger("deleteClip");
        QCOMPARE(desk().clip()->preset, "squash");
    }

    void aLaptopHasRoomForTheStageAndTheTimeline()
    {
        const QSize laptop(1354, 700);
        MainWindow &window = m_editor->window();
        window.resize(laptop);
        window.workspaces().resetCurrent();
        startWithKeys();
        QCoreApplication::processEvents();
        QCOMPARE(window.size(), laptop);
        QVERIFY2(m_editor->canvas().height() >= 340, qPrintable(QString::number(m_editor->canvas().height())));
        QVERIFY2(tracks().width() >= 440 && tracks().height() >= 130,
                 qPrintable(QString("%1 %2").arg(tracks().width()).arg(tracks().height())));
    }
};

const Suite<TimelineDockTest> suite;

} // namespace rw::test::timeline_dock_test

#include "timeline_dock_test.moc"
