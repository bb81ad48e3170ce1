#include "editor/art/motion_panel.h"
#include "editor/art/sheet_view.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTabBar>

namespace rw::test::studio_test {

using namespace std::string_literals;

namespace {

void dropOnStage(EditorDriver &editor, Point point, const QString &path)
{
    editor.drop(editor.canvas(), editor.canvas().toView(point).toPoint(), {path});
}

QColor symbolColour(EditorDriver &editor, const std::string &id)
{
    return editor.player().look()->art().symbol(id, {16, 16}).pixelColor(8, 8);
}

Point centreOfPart(EditorDriver &editor, const std::string &id)
{
    return editor.document().layout().find(id)->rect().centre();
}

} // namespace

class StudioTest : public QObject
{
    Q_OBJECT

private slots:
    void aDroppedFileGoesToTheSymbolThePartOrTheCanvas()
    {
        EditorDriver editor;
        editor.trigger("view.art");
        const QString red = writeFile(editor.path("red.png"), pngOf(Qt::red));
        const std::string under = editor.player().board()->reel(1).cell(1).symbol.toStdString();
        dropOnStage(editor, centreOfPart(editor, "reel-1"), red);
        QCOMPARE(symbolColour(editor, under), QColor(Qt::red));
        dropOnStage(editor, centreOfPart(editor, "spin"), writeFile(editor.path("other/red.png"), pngOf(Qt::darkRed)));
        QCOMPARE(editor.document().layout().find("spin")->properties.text("image"), "images/red-2.png"s);
        dropOnStage(editor, {100, 300}, red);
        QCOMPARE(editor.document().selection(), PartIds{"red"});
        QVERIFY(std::abs(centreOfPart(editor, "red").x - 100) < 2);
        QFile::copy(":/fonts/Lobster.otf", editor.path("fancy.otf"));
        dropOnStage(editor, centreOfPart(editor, "win"), editor.path("fancy.otf"));
        QCOMPARE(editor.player().look()->part("win")->lettering().font, builtInFont(2));
        QCOMPARE(editor.undoSteps(), 4);

        QVERIFY(editor.window().files().saveTo(editor.path("machine")));
        QVERIFY(QFile::exists(editor.path("machine/themes/default/fonts/fancy.otf")));
        dropOnStage(editor, {100, 500}, writeFile(editor.path("huge.png"), pngOf(Qt::red, {1, 9000})));
        QVERIFY(editor.notice().contains("huge.png") && editor.notice().contains("8,192"));
        QCOMPARE(editor.undoSteps(), 4);
    }

    void aFolderFindsItsPlacesByName()
    {
        EditorDriver editor;
        editor.trigger("view.art");
        const std::pair<const char *, QColor> pictures[] = {
            {"a.PNG", Qt::red},           {"deep/Symbol_K.png", Qt::green}, {"queen.png", Qt::blue},
            {"Background.png", Qt::gray}, {"wild_win_10.png", Qt::cyan},    {"wild_win_2.png", Qt::yellow}};
        for (const auto &[name, colour] : pictures)
            writeFile(editor.path("art/") + name, pngOf(colour));
        writeFile(editor.path("art/Big Win.wav"), shortWav());
        writeFile(editor.path("art/notes.txt"), "ignored");
        onDialog("rw::ImportDialog", [](QDialog &dialog) { dialog.accept(); });
        dropOnStage(editor, {100, 300}, editor.path("art"));
        QCOMPARE(symbolColour(editor, "A"), QColor(Qt::red));
        QCOMPARE(symbolColour(editor, "K"), QColor(Qt::green));
        QCOMPARE(symbolColour(editor, "Q"), QColor(Qt::blue));
        const Theme &theme = editor.document().theme();
        QCOMPARE(theme.findPart("backdrop")->properties.text("image"), "images/Background.png"s);
        QCOMPARE(theme.symbols.at("wild").animations.at("win").frames[1].image, "images/wild_win_10.png"s);
        QCOMPARE(theme[Section::Sounds].text("big_win"), "sounds/Big Win.wav"s);
        QCOMPARE(editor.undoSteps(), 1);
    }

    void theBrowserShowsUnusedAndMissingFilesAndRelinks()
    {
        EditorDriver editor;
        editor.document().editTheme({"Set up"}, [](Theme &theme) {
            theme.symbols["A"].properties["image"] = "gone.png"s;
            theme.files["spare.png"] = makeAsset(pngOf(Qt::red).toStdString());
        });
        editor.showPanel("assets");
        const QAbstractItemModel &files = *editor.find<QAbstractItemView>("assetList").model();
        QTRY_COMPARE(files.index(0, 0).data().toString(), "gone.png\n(missing)");
        QCOMPARE(files.index(1, 0).data().toString(), "spare.png\n(unused)");
        QTRY_COMPARE(editor.window().analyst().faults().size(), 1U);
        editor.clickCell("assetList", 0);
        answerFileDialog(writeFile(editor.path("found.png"), pngOf(Qt::blue)));
        editor.trigger("relink");
        QCOMPARE(symbolColour(editor, "A"), QColor(Qt::blue));
        editor.trigger("deleteUnused");
        QTRY_COMPARE(files.rowCount(), 1);
        QTRY_VERIFY(editor.window().analyst().faults().empty());
    }

    void animationsComeFromASlicedSheetOrNumberedFiles()
    {
        EditorDriver editor;
        editor.showPanel("symbols");
        const QString sheet = writeFile(editor.path("sheet.png"), pngOf(Qt::red, {400, 100}));
        for (const char *name : {"drop9.png", "drop10.png", "drop11.png"})
            writeFile(editor.path(name), pngOf(Qt::green));
        onDialog("rw::AnimationDialog", [&](QDialog &dialog) {
            answerFileDialog(sheet);
            editor.click("openSheet");
            dialog.findChild<QSpinBox *>("columns")->setValue(2);
            auto &view = editor.find<SheetView>("sheet");
            dragMouse(view, view.sheetToView().map(QPointF(10, 20)), view.sheetToView().map(QPointF(60, 90)));
            editor.typeInCell("frames", 2, 0, "500");
            dialog.findChild<QSpinBox *>("rows")->setValue(3);
            QCOMPARE(editor.find<QAbstractItemView>("frames").model()->rowCount(), 6);
            editor.click("undoFrames");
            QCOMPARE(dialog.findChild<QSpinBox *>("rows")->value(), 1);
            dialog.findChild<QTabBar *>()->setCurrentIndex(1);
            answerFileDialog(editor.path("drop10.png"));
            editor.click("openNumbered");
            // Numbered files are no sheet to slice.
            QVERIFY(!dialog.findChild<QSpinBox *>("columns")->isEnabled());
            dialog.findChild<QSpinBox *>("columns")->setValue(5);
            editor.click("removeFrames");
            editor.click("undoFrames");
            dialog.accept();
        });
        editor.click("animations");
        const std::map<std::string, Animation> &animations = editor.document().theme().symbols.at("A").animations;
        const std::string file = "images/sheet.png";
        QVERIFY(animations.at("idle")
                == Animation(
                    {{{file, {0, 0, 200, 100}}, {file, {200, 0, 200, 100}}, {file, {10, 20, 50, 70}, 500}}, true}));
        QCOMPARE(animations.at("landing").frames.size(), 3U);
        QCOMPARE(animations.at("landing").frames[0].image, "images/drop9.png"s);
        QCOMPARE(editor.undoSteps(), 1);
    }

    void soundsAreAuditionedAndTimingIsEditedWhileSpinning()
    {
        EditorDriver editor;
        editor.showPanel("motion");
        answerFileDialog(REELWRIGHT_TESTS_DIR "/fixtures/media/tone.ogg");
        editor.chooseFromMenu("reel_stop_1", "Choose");
        const QSignalSpy auditioned(&editor.window().findChild<MotionPanel *>()->audition(), &Sounds::cued);
        editor.click("audition_reel_stop_1");
        QCOMPARE(auditioned.value(0).value(0).toString(), "reel_stop_1");
        for (const bool silent : {false, true}) {
            editor.click("audition_spin_loop");
            QCOMPARE(editor.window().findChild<MotionPanel *>()->audition().isMuted(), silent);
        }

        const QSignalSpy rounds(&editor.player().director(), &Director::roundEnded),
            heard(&editor.player().sounds(), &Sounds::cued);
        editor.click("keepSpinning");
        editor.type("spin_time", "400");
        QTRY_VERIFY(!isIdle(editor.player()));
        QTRY_VERIFY(rounds.size() >= 3);
        QVERIFY(heard.contains(QVariantList{"reel_stop_1"}));
        QCOMPARE(editor.player().look()->art().theme()[Section::Timing].number("spin_time"), 400.0);
    }

    void themesAreAddedRenamedSkinnedAndDeletedWithoutChangingAPay()
    {
        EditorDriver editor("golden-sevens");
        const QString rtp = editor.shownRtp();
        editor.showPanel("themes");
        editor.trigger("duplicateTheme");
        editor.type("themeName", "Rose Gold");
        QCOMPARE(editor.document().theme().id, "rose-gold"s);
        editor.chooseFromMenu("addTheme", "A skin");
        editor.showPanel("symbols");
        answerFileDialog(writeFile(editor.path("new.png"), pngOf(Qt::red)));
        editor.chooseFromMenu("image", "Choose");
        QCOMPARE(symbolColour(editor, "jackpot"), QColor(Qt::red));
        QCOMPARE(editor.document().theme().files.size(), 1U);
        QCOMPARE(editor.document().look().symbolName("777"), "Triple Seven"s);

        editor.clickCell("themeList", 1);
        QVERIFY(symbolColour(editor, "jackpot") != QColor(Qt::red));
        QCOMPARE(editor.find<QComboBox>("inherits").count(), 2);
        editor.trigger("deleteTheme");
        QVERIFY(editor.window().files().saveTo(editor.path("machine")));
        const Package saved = loadPackage(editor.path("machine"));
        QCOMPARE(saved.themeIds(), std::vector<std::string>({"classic", "rose-gold-skin"}));
        QCOMPARE(saved.look("rose-gold-skin").symbolName("777"), "Triple Seven"s);
        QCOMPARE(editor.shownRtp(), rtp);
    }

    void aThemeOfAnotherMachineIsTakenWithASymbolMapping()
    {
        EditorDriver editor;
        editor.showPanel("themes");
        onDialog("rw::MappingDialog", [](QDialog &dialog) {
            auto *choice = dialog.findChild<QComboBox *>("K");
            choice->setCurrentIndex(choice->findText("Starfish"));
            dialog.accept();
        });
        editor.chooseFromMenu("addTheme", "A theme of pearl-reef");
        const Theme &look = editor.document().look();
        QCOMPARE(look.symbolName("A") + look.symbolName("K") + look.symbolName("wild"), "TurtleStarfishWild"s);
        QCOMPARE(editor.document().layout().find("reels")->rect().width, 800.0);
        QCOMPARE(editor.undoSteps(), 1);
    }

    void aCustomPageIsPreviewedAndCheckedAgainstTheMaths()
    {
        EditorDriver editor;
        editor.trigger("stage.payTablePage");
        auto &text = editor.find<QPlainTextEdit>("markupText");
        for (int count = 0; count < 3; ++count)
            editor.chooseFromMenu("insertSymbol", "A");
        QTest::keyClicks(&text, "pays 20");
        QVERIFY(editor.find<QLabel>("markupWarnings").text().contains("it says 20, but the maths pays 25"));
        QTest::keyClick(&text, Qt::Key_Return);
        editor.chooseFromMenu("insertPay", "Rule 1");
        const auto &lines = std::get<std::vector<MarkupLine>>(editor.player().help()->current()->content);
        QCOMPARE(lines.size(), 2U);
        QVERIFY(lines[1] == MarkupLine({{MarkupItem::Kind::Pay, {}, 1, 3}}));
        QTRY_COMPARE(editor.window().analyst().faults().size(), 1U);
        QCOMPARE(editor.undoSteps(), 1);
    }

    void theLayoutGuideHasTheStagesSizeAndMarksTheReels()
    {
        EditorDriver editor("golden-sevens");
        answerFileDialog(editor.path("guide"));
        editor.trigger("file.exportGuide");
        const QImage guide(editor.path("guide.png"));
        QCOMPARE(guide.size(), QSize(832, 832));
        QCOMPARE(guide.pixelColor(64, 300).alpha(), 255);
        QCOMPARE(guide.pixelColor(288, 300).alpha(), 0);
    }
};

const Suite<StudioTest> suite;

} // namespace rw::test::studio_test

#include "studio_test.moc"
