#include "core/io/file_source.h"
#include "core/theme/skins.h"
#include "editor/art/import_lists.h"
#include "editor/art/import_preview.h"
#include "qml/art/theme_check.h"
#include "qml/player/player_window.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMimeData>
#include <QPainter>
#include <QProcess>
#include <QQuickWidget>

namespace rw::test::art_import_test {

using namespace std::string_literals;

namespace {

QByteArray painted(QSize size, const std::function<void(QPainter &)> &paint)
{
    QImage image = blankImage(size);
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    paint(painter);
    painter.end();
    QBuffer png;
    image.save(&png, "png");
    return png.data();
}

QByteArray roundButton(const QColor &colour)
{
    return painted({120, 120}, [&](QPainter &painter) {
        painter.setBrush(colour);
        painter.drawEllipse(0, 0, 120, 120);
        painter.fillRect(55, 40, 10, 40, Qt::white);
    });
}

QByteArray backdropWithWindow(QSize size, const QRect &window)
{
    return painted(size, [&](QPainter &painter) {
        painter.fillRect(QRect({}, size), QColor(40, 120, 160));
        painter.fillRect(window.adjusted(-10, -10, 10, 10), QColor(200, 160, 60));
        painter.fillRect(window, QColor(10, 30, 40));
    });
}

void writeDelivery(const QString &folder)
{
    const auto write = [&](const QString &name, const QByteArray &bytes) { writeFile(folder + '/' + name, bytes); };
    write("Icons/icoAce_v1.png", pngOf(Qt::darkRed));
    write("Icons/icoAce_v2.png", pngOf(Qt::red));
    write("Icons/King.png", pngOf(Qt::darkGreen, {32, 32}));
    write("Icons/King@2x.png", pngOf(Qt::green));
    write("Icons/lady.png", pngOf(Qt::blue));
    write("Icons/Parrot.png", pngOf(Qt::magenta));
    for (int frame = 0; frame < 3; ++frame)
        write(QString("Motion/wild-win/frame_%1.png").arg(frame + 9), pngOf(QColor(frame * 100, 255, 255)));
    write("Motion/king_idle.gif",
          QByteArray::fromStdString(readFile(REELWRIGHT_TESTS_DIR "/fixtures/media/moving.gif", 1 << 20)));
    // The second frame is trimmed to its top half, red left of blue, and lies on its side.
    write("Motion/pack.png", painted({64, 32}, [](QPainter &painter) {
              painter.fillRect(0, 0, 32, 32, Qt::yellow);
              painter.fillRect(32, 0, 16, 16, Qt::red);
              painter.fillRect(32, 16, 16, 16, Qt::blue);
          }));
    write("Motion/pack.json", R"({"meta": {"image": "pack.png"}, "frames": {
        "ace_win_1.png": {"frame": {"x": 0, "y": 0, "w": 32, "h": 32}},
        "ace_win_2.png": {"frame": {"x": 32, "y": 0, "w": 32, "h": 16}, "rotated": true,
            "spriteSourceSize": {"x": 0, "y": 0, "w": 32, "h": 16}, "sourceSize": {"w": 32, "h": 32}}}})");
    write("Scene/bkg.png", backdropWithWindow({640, 360}, {200, 70, 240, 200}));
    write("Scene/bkg-tall.png", backdropWithWindow({360, 640}, {30, 150, 300, 250}));
    write("Hud/border.png", painted({260, 220}, [](QPainter &painter) {
              painter.setPen(QPen(Qt::white, 20));
              painter.drawRect(0, 0, 260, 220);
          }));
    write("Hud/PlayButton.png", roundButton(Qt::darkGreen));
    write("Hud/PlayButton-over.png", roundButton(Qt::green));
    write("Hud/seagull.png", pngOf(Qt::white, {40, 20}));
    write("Hud/logo.png", pngOf(Qt::white).chopped(20));
    write("Sound/reelStop.wav", shortWav());
    write("Source/ace.psd", "8BPS");
    write("__MACOSX/Icons/._King.png", "junk");
    write("Thumbs.db", "junk");
}

constexpr int deliveredFiles = 23;

QTreeWidgetItem *rowOf(QTreeWidget &list, const QString &start)
{
    QTreeWidgetItem *item =
        list.findItems(start, Qt::MatchStartsWith | Qt::MatchCaseSensitive | Qt::MatchRecursive).value(0);
    if (!item)
        qFatal("no row starts with %s", qPrintable(start));
    list.scrollToItem(item);
    return item;
}

void clickRow(QTreeWidget &list, const QString &start)
{
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(rowOf(list, start)).center());
}

void dragToPlace(EditorDriver &editor, const QString &file, const QString &place)
{
    auto &pieces = editor.find<PieceList>("pieces");
    auto &roles = editor.find<RoleList>("roles");
    const std::unique_ptr<QMimeData> data(pieces.model()->mimeData({pieces.indexFromItem(rowOf(pieces, file))}));
    const QPoint at = roles.viewport()->mapTo(roles.window(), roles.visualItemRect(rowOf(roles, place)).center());
    QDragEnterEvent enter(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QDropEvent drop(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QCoreApplication::sendEvent(roles.window()->windowHandle(), &enter);
    QCoreApplication::sendEvent(roles.window()->windowHandle(), &drop);
}

void importFolder(EditorDriver &editor, const QString &folder, const std::function<void(QDialog &)> &act)
{
    onDialog("rw::ImportDialog", [&](QDialog &dialog) {
        act(dialog);
        editor.click("import");
    });
    editor.drop(editor.canvas(), {20, 20}, {folder});
}

QColor colourOf(const Art &art, const std::string &symbol)
{
    return art.symbol(symbol, {16, 16}).pixelColor(8, 8);
}

bool isNear(const Rect &one, const Rect &other)
{
    return std::max({std::abs(one.x - other.x), std::abs(one.y - other.y), std::abs(one.right() - other.right()),
                     std::abs(one.bottom() - other.bottom())})
           <= 6;
}

} // namespace

class ArtImportTest : public QObject
{
    Q_OBJECT

private slots:
    void aDeliveryAndItsRevisionAreImported()
    {
        EditorDriver editor;
        Document &document = editor.document();
        editor.trigger("view.art");
        document.editTheme({"Set up"}, [](Theme &theme) { theme.part("reel-frame").properties["hidden"] = true; });
        const Package before = document.package();
        writeDelivery(editor.path("first"));
        importFolder(editor, editor.path("first"), [&](QDialog &dialog) {
            auto &pieces = editor.find<PieceList>("pieces");
            QVERIFY(rowOf(pieces, "icoAce_v1")->text(1).contains("icoAce_v2.png” is a later version"));
            QVERIFY(rowOf(pieces, "King.png")->text(1).contains("higher resolution"));
            QVERIFY(rowOf(pieces, "logo.png")->text(1).contains("cut short"));
            QVERIFY(rowOf(pieces, "frame_#")->text(0).contains("3 file"));
            dragToPlace(editor, "lady.png", "Q");
            clickRow(pieces, "Parrot.png");
            editor.click("newSymbol");
            clickRow(pieces, "seagull.png");
            editor.click("newPart");
            clickRow(pieces, "reelStop.wav");
            editor.click("leaveOut");
            Player &preview = dialog.findChild<ImportPreview *>()->player();
            QTRY_VERIFY(preview.look()->part("seagull"));
            QCOMPARE(colourOf(preview.look()->art(), "Q"), QColor(Qt::blue));
            QVERIFY(document.package() == before);
        });
        QCOMPARE(editor.undoSteps(), 2);
        QCOMPARE(colourOf(document.art(), "A"), QColor(Qt::red));
        QCOMPARE(colourOf(document.art(), "K"), QColor(Qt::green));
        QCOMPARE(colourOf(document.art(), "parrot"), QColor(Qt::magenta));
        QCOMPARE(editor.machine().spin.symbols.back().id, "parrot"s);
        QCOMPARE(document.art().animation("wild", "win")->frames.size(), 3U);
        QCOMPARE(document.art().animation("K", "idle")->frames[2].milliseconds, 200);
        const QImage turned = document.art().frame(document.art().animation("A", "win")->frames[1], {32, 32});
        QCOMPARE(turned.pixelColor(8, 8), QColor(Qt::red));
        QCOMPARE(turned.pixelColor(24, 8), QColor(Qt::blue));
        QCOMPARE(turned.pixelColor(16, 24).alpha(), 0);
        QVERIFY(document.theme()[Section::Sounds].empty());

        const Layout wide = document.layout(),
                     tall = layOut(editor.machine(), document.look(), {Orientation::Portrait});
        QVERIFY(isNear(wide.find("reels")->rect(), {400, 140, 480, 400}));
        QVERIFY(isNear(tall.find("reels")->rect(), {60, 300, 600, 500}));
        QVERIFY(isNear(wide.find("reel-frame")->rect(), {380, 120, 520, 440}));
        QVERIFY(!wide.find("reel-frame")->properties.flag("hidden") && wide.find("reel-frame") > wide.find("reel-2"));
        QCOMPARE(wide.find("spin")->rect().width, wide.find("spin")->rect().height);
        QCOMPARE(wide.find("spin")->text("image_hover"), "images/PlayButton-over.png"s);
        QCOMPARE(wide.find("seagull")->rect().width, 2 * wide.find("seagull")->rect().height);
        QCOMPARE(tall.find("backdrop")->text("image"), "images/bkg-tall.png"s);
        QVERIFY(checkThemes(document.package()).empty());
        document.history().undo();
        QVERIFY(document.package() == before);
        document.history().redo();

        // The pairings outlive the session, and the artist's arrangement outlives the revision.
        document.arrange({"Move"}, [](Arranger &arranger) { arranger.move({"spin"}, -5, -40); });
        const Rect spin = document.layout().find("spin")->rect();
        QVERIFY(editor.window().files().saveTo(editor.path("machine")));
        QVERIFY(editor.window().files().open(editor.path("machine")));
        const size_t files = document.theme().files.size();
        writeDelivery(editor.path("second"));
        QFile::remove(editor.path("second/Icons/lady.png"));
        QFile::remove(editor.path("second/Motion/wild-win/frame_11.png"));
        writeFile(editor.path("second/Icons/lady_v2.png"), pngOf(Qt::cyan));
        writeFile(editor.path("second/Hud/PlayButton.png"), roundButton(Qt::darkRed));
        importFolder(editor, editor.path("second"), [&](QDialog &) {
            auto &pieces = editor.find<PieceList>("pieces");
            QTRY_COMPARE(rowOf(pieces, "lady_v2")->text(2), "Changed");
            QCOMPARE(rowOf(pieces, "King@2x")->text(2), "Same");
            QVERIFY(rowOf(pieces, "reelStop")->text(1).contains("left out"));
        });
        QCOMPARE(editor.notice(), "Replaced with the new art: Spin button; Q; wild: when it wins");
        QCOMPARE(colourOf(document.art(), "Q"), QColor(Qt::cyan));
        QCOMPARE(document.theme().symbols.at("Q").properties.text("image"), "images/lady.png"s);
        QCOMPARE(document.art().animation("wild", "win")->frames.size(), 2U);
        QVERIFY(document.layout().find("spin")->rect() == spin);
        QCOMPARE(document.theme().files.size(), files - 1);
        importFolder(editor, editor.path("second"), [](QDialog &) {});
        QCOMPARE(editor.undoSteps(), 1);
    }

    void framesThatGoToAPartPlayThere()
    {
        EditorDriver editor;
        Document &document = editor.document();
        editor.trigger("view.art");
        const auto colourOfFrame = [](int frame) { return QColor(40 * frame, 200, 255 - 40 * frame); };
        for (int frame = 0; frame < 6; ++frame) {
            writeFile(editor.path("art/logo_%1.png").arg(frame), pngOf(colourOfFrame(frame), {120, 40}));
            writeFile(editor.path("art/BigWin/%1.png").arg(frame), pngOf(colourOfFrame(frame), {120, 40}));
            writeFile(editor.path("art/bg_%1.png").arg(frame % 3), pngOf(colourOfFrame(frame), {160, 90}));
        }
        importFolder(editor, editor.path("art"), [](QDialog &) {});
        const auto fileOf = [&](const char *part) { return document.layout().find(part)->text("image"); };
        const auto shown = [&](const char *screen, const char *part, int frame) {
            const Point middle = document.layout().find(part)->rect().centre();
            const double time = (frame + 0.5) * Frame().milliseconds;
            return renderScreen(document.package(), {}, screen, {}, {}, time).pixelColor(int(middle.x), int(middle.y));
        };
        QCOMPARE(fileOf("title"), "images/logo.webp"s);
        QCOMPARE(document.art().pageTimes(fileOf("title")), std::vector(6, Frame().milliseconds));
        QCOMPARE(document.art().pageTimes("images/BigWin.webp").size(), 6U);
        // The title's sheen reaches its middle after these.
        for (const int frame : {0, 1, 2})
            QCOMPARE(shown("game", "title", frame), colourOfFrame(frame));
        // Three backdrops are a choice, and would flicker.
        QVERIFY(document.art().pageTimes(fileOf("backdrop")).empty());
        QVERIFY(checkThemes(document.package()).empty());

        const size_t files = document.theme().files.size();
        importFolder(editor, editor.path("art"), [](QDialog &) {});
        QCOMPARE(editor.undoSteps(), 1);
        writeFile(editor.path("art/logo_2.png"), pngOf(Qt::red, {120, 40}));
        importFolder(editor, editor.path("art"), [](QDialog &) {});
        QCOMPARE(editor.notice(), "Replaced with the new art: Title");
        QCOMPARE(shown("game", "title", 2), QColor(Qt::red));
        QCOMPARE(fileOf("title"), "images/logo.webp"s);
        QCOMPARE(document.theme().files.size(), files);
    }

    void framesPastTheLimitAreRefusedAndNotShrunk()
    {
        EditorDriver editor;
        editor.trigger("view.art");
        const QByteArray frame = pngOf(Qt::red, {2048, 1152});
        for (int index = 0; index < 29; ++index)
            writeFile(editor.path("art/bg_loop_%1.png").arg(index), frame);
        writeFile(editor.path("art/ace.png"), pngOf(Qt::blue));
        importFolder(editor, editor.path("art"), [&](QDialog &) {
            auto &pieces = editor.find<PieceList>("pieces");
            const QString reason = "its 29 frames of 2048 × 1152 px are over the limit";
            QVERIFY(rowOf(pieces, "bg_loop")->text(1).contains(reason));
            clickRow(pieces, "bg_loop");
            editor.click("newPart");
            QVERIFY(rowOf(pieces, "bg_loop")->text(1).contains(reason));
        });
        QCOMPARE(editor.document().theme().files.size(), 1U);
    }

    void aFreeSpinBackdropGoesToASkin()
    {
        EditorDriver editor;
        editor.trigger("view.art");
        editor.document().editMachine({"Set up"}, [](Machine &machine) { machine.features = {{"free", FreeSpin()}}; });
        writeFile(editor.path("art/Base/bg.png"), pngOf(Qt::red, {160, 90}));
        writeFile(editor.path("art/FreeSpins/bg.png"), pngOf(Qt::blue, {160, 90}));
        importFolder(editor, editor.path("art"), [](QDialog &) {});
        const Package &package = editor.document().package();
        const auto backdropOf = [](const Theme &look) {
            return look.file(look.findPart("backdrop")->properties.text("image"))->bytes;
        };
        QVERIFY(backdropOf(package.look()) == pngOf(Qt::red, {160, 90}).toStdString());
        QVERIFY(backdropOf(freeSpinLook(package, {})) == pngOf(Qt::blue, {160, 90}).toStdString());
        QCOMPARE(package.playableThemeIds(), std::vector{"default"s});
    }

    void theCommandAccountsForEveryFile()
    {
        const QTemporaryDir folder;
        QProcess process;
        process.setWorkingDirectory(folder.path());
        const auto run = [&](const QString &words) {
            process.start(REELWRIGHT_EXECUTABLE, words.split(' '));
            return process.waitForFinished(120'000) ? process.exitCode() : -1;
        };
        const auto listed = [&] { return QJsonDocument::fromJson(process.readAllStandardOutput()).object(); };
        writeDelivery(folder.filePath("art"));
        QCOMPARE(run("new m"), 0);
        QCOMPARE(run("import-art art --into m --json"), 0);
        QCOMPARE(process.readAllStandardError(), "");
        const QJsonObject first = listed();
        QMap<QString, QString> fates;
        for (const auto &[list, key] : {std::pair("used", "role"), std::pair("unused", "reason")}) {
            for (const auto &entry : first[list].toArray())
                fates[entry.toObject()["file"].toString()] = entry.toObject()[key].toString();
        }
        QCOMPARE(fates.size(), deliveredFiles);
        QCOMPARE(first["used"].toArray().size() + first["unused"].toArray().size(), deliveredFiles);
        QCOMPARE(fates["Motion/pack.json"], "symbols.A.win");
        QCOMPARE(fates["Sound/reelStop.wav"], "sounds.reel_stop");
        QVERIFY(fates["Source/ace.psd"].contains("working file") && fates["Thumbs.db"].contains("left behind"));
        QCOMPARE(run("check m"), 0);

        writeFile(folder.filePath("art/Motion/wild-win/frame_10.png"), pngOf(Qt::black));
        QCOMPARE(run("import-art art --into m --json"), 0);
        QCOMPARE(listed()["replaced"].toArray(), QJsonArray{"Motion/wild-win/frame_10.png"});
        QCOMPARE(run("import-art art --into m --theme night"), 1);
        QCOMPARE(run("import-art art --into pearl-reef"), 1);
        QCOMPARE(run("import-art nothing --into m"), 1);
        QCOMPARE(run("import-art art"), 2);
    }

    void largePicturesArriveWithoutBeingWaitedFor()
    {
        const auto restore =
            qScopeGuard([was = PictureWaiter::setInBackground(true)] { PictureWaiter::setInBackground(was); });
        EditorDriver editor;
        editor.trigger("view.art");
        editor.document().editTheme({"Set up"}, [](Theme &theme) {
            theme.files = {{"wide.png", makeAsset(pngOf(Qt::red, {1600, 900}).toStdString())},
                           {"large.png", makeAsset(pngOf(Qt::green, {1200, 1200}).toStdString())}};
            theme.part("backdrop").properties["image"] = "wide.png"s;
            theme.symbols["A"].properties["image"] = "large.png"s;
        });
        QQuickWidget &stage = editor.window().stage().quickWidget();
        QTRY_COMPARE(stage.grabFramebuffer().pixelColor(editor.canvas().toView({60, 300}).toPoint()), QColor(Qt::red));
        QTRY_COMPARE(editor.document().symbolPixmap("A", 16).toImage().pixelColor(8, 8), QColor(Qt::green));
    }

    void theArtWorkspaceFitsASmallScreen()
    {
        // What a desktop of 1366 x 768 leaves for a window.
        constexpr QSize room(1366, 700);
        EditorDriver editor;
        editor.window().resize(room);
        editor.trigger("view.art");
        // With the timeline open, timeline_dock_test measures it.
        editor.find("timelineDock").close();
        for (const char *panel : {"symbols", "assets", "layers", "motion", "inspector"}) {
            editor.showPanel(panel);
            QCOMPARE(editor.window().size(), room);
            QVERIFY(editor.canvas().width() >= 700 && editor.canvas().height() >= 500);
            QVERIFY(editor.find(panel + QString("Dock")).height() >= 500);
        }
    }
};

const Suite<ArtImportTest> suite;

} // namespace rw::test::art_import_test

#include "art_import_test.moc"
