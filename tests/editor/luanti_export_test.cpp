#include "core/analysis/analyser.h"
#include "core/formats/checksum.h"
#include "core/formats/templates.h"
#include "core/interchange/luanti/luanti_folders.h"
#include "core/io/file_source.h"
#include "editor/exchange/luanti/luanti_export.h"
#include "editor/exchange/minislots_import/minislots_import.h"
#include "qml/art/words.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

#include <QBuffer>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace rw::test::luanti_export_test {

using namespace std::string_literals;

namespace {

const QString engineDouble = QStringLiteral(REELWRIGHT_TESTS_DIR "/luanti");

void exportMod(const Package &package, const QString &folder)
{
    Job job;
    exportToLuanti(package, fitToMinislots(package.machine), {folder}, job);
}

Package imported(const QString &folder)
{
    Job job;
    std::vector<minislots::RegisteredMachine> registered;
    return minislots::importMod(folder, {}, registered, job).package;
}

AssetRef squareOf(const QColor &colour)
{
    QImage image(16, 16, QImage::Format_RGB32);
    image.fill(colour);
    QBuffer png;
    image.save(&png, "png");
    return makeAsset(png.data().toStdString());
}

QString faultsShown(EditorDriver &editor)
{
    QStringList lines;
    const QListWidget *list = editor.window().findChild<QListWidget *>("faultList");
    for (int row = 0; row < list->count(); ++row)
        lines << list->item(row)->text();
    return lines.join('\n');
}

} // namespace

class LuantiExportTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void theStripShowsEachStopInTheEnginesOrderAndTheThemesArt()
    {
        Package package = loadTemplate("minislots");
        Theme &theme = package.theme();
        std::map<std::string, QColor> colours;
        for (const std::string &id : package.machine.spin.symbolIds()) {
            colours[id] = QColor(20 * int(colours.size()), 0, 200);
            theme.files[id + ".png"] = squareOf(colours[id]);
            theme.symbols[id].properties["image"] = id + ".png";
        }
        theme.files["images/button_quit.png"] = squareOf(Qt::cyan);
        theme.files["spin.png"] = squareOf(Qt::magenta);
        theme.part("spin").properties = {{"image", "spin.png"s}, {"text", ""s}};
        const QTemporaryDir folder;
        exportMod(package, folder.path());

        const QString prefix = folder.filePath("textures/minislots_minislots_");
        const Strip &strip = package.machine.spin.reels[0];
        const QImage picture(prefix + "reel_symbols_stopped.png");
        QCOMPARE(picture.size(), QSize(192, 192 * int(strip.size() + 3)));
        for (size_t cell = 0; cell < strip.size() + 3; ++cell) {
            QCOMPARE(picture.pixelColor(96, int(cell) * 192 + 96),
                     colours[strip[(cell + strip.size() - 1) % strip.size()].symbol]);
        }
        const QImage spin(prefix + "button_spin.png");
        QCOMPARE(spin.pixelColor(spin.rect().center()), QColor(Qt::magenta));
        QCOMPARE(QImage(prefix + "button_quit.png").pixelColor(8, 8), QColor(Qt::cyan));
        // Line 4 runs from the top left to the bottom right.
        const QImage line(prefix + "overlay_line_4.png");
        const auto crosses = [&](int reel, int row) {
            const QImage column = line.copy(160 + 256 * reel, 64 + 192 * row, 1, 192);
            return column.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0).alpha() > 0;
        };
        QVERIFY(crosses(0, 0) && crosses(1, 1) && crosses(2, 2) && !crosses(0, 2) && !crosses(2, 0));
    }

    void importExportAndImportAgainGivesTheSameMaths_data()
    {
        QTest::addColumn<bool>("bonusByCount");
        QTest::newRow("a wheel") << false;
        QTest::newRow("a bonus by count, half stops and awkward text") << true;
    }

    void importExportAndImportAgainGivesTheSameMaths()
    {
        QFETCH(bool, bonusByCount);
        Package design = loadTemplate("minislots");
        if (bonusByCount) {
            design.machine.name = "\"}) error('x') --[[ \\ Café";
            renameSymbol(design, "gold", "\"]] $gold\\");
            renameSymbol(design, "wild", "joker");
            renameSymbol(design, "coal", "wild");
            design.machine.spin.halfStop = Decimal::scaled(35, 3);
            design.machine.features.clear();
            design.machine.spin.pays.back() = {
                .kind = RuleKind::Scatter, .symbols = {"bonus"}, .pays = {{2, 3}, {3, 40}}, .per = Per::Credit};
        }
        const QTemporaryDir folder;
        exportMod(design, folder.filePath("first"));
        const Package first = imported(folder.filePath("first"));
        QCOMPARE(first.machine.name, design.machine.name);
        for (const Wager &wager : {Wager{1, oneCredit}, Wager{9, 20 * oneCredit}})
            QVERIFY(quickRtp(compileGame(first.machine, wager)) == quickRtp(compileGame(design.machine, wager)));

        QVERIFY(fitToMinislots(first.machine).differences.empty());
        exportMod(first, folder.filePath("second"));
        QCOMPARE(mathsChecksum(imported(folder.filePath("second")).machine), mathsChecksum(first.machine));
    }

    void theFileMenuExportsAFaithfulMod()
    {
        EditorDriver editor("minislots");
        QString verdict;
        onDialog("rw::LuantiDialog", [&](QDialog &dialog) {
            verdict = dialog.findChild<QLabel *>("verdict")->text() + dialog.findChild<QLabel *>("returns")->text();
            editor.type("folder", editor.path("mod"));
        });
        editor.trigger("file.exportMinislots");
        QVERIFY2(verdict.contains("exactly") && verdict.contains("94.43%"), qPrintable(verdict));
        QVERIFY(qs(readFile(editor.path("mod/mod.conf"), 1000)).startsWith("name = minislots_minislots\n"));
        QVERIFY(editor.notice().contains(editor.path("mod")));
    }

    void aGameNeedsConsentToItsDifferencesAndAnEngine()
    {
        EditorDriver editor("blank");
        bool waitedForConsent = false, wroteTooSoon = true;
        QString failure;
        onDialog("rw::LuantiDialog", [&](QDialog &dialog) {
            dialog.findChild<QLineEdit *>("folder")->setText(editor.path("game"));
            dialog.findChild<QLineEdit *>("engine")->setText(editor.path({}));
            waitedForConsent = !dialog.findChild<QPushButton *>("export")->isEnabled()
                               && dialog.findChild<QListWidget *>("differences")->count() > 0;
            dialog.findChild<QCheckBox *>("approximate")->click();
            editor.click("export");
            failure = dialog.findChild<QLabel *>("failure")->text();
            wroteTooSoon = QFileInfo::exists(editor.path("game"));
            dialog.findChild<QLineEdit *>("engine")->setText(engineDouble);
            editor.click("export");
        });
        editor.trigger("file.exportLuantiGame");
        QVERIFY(waitedForConsent && !wroteTooSoon);
        QVERIFY2(failure.contains("not the Minislots engine"), qPrintable(failure));
        QCOMPARE(QDir(editor.path("game/mods")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).join(' '),
                 "clearing currency default gui_skin hand light minislots_blank_machine minislots_engine starter_kit "
                 "terrain");
        QVERIFY(readLuantiFolder(editor.path("game/mods/minislots_engine"))
                == readLuantiFolder(engineDouble + "/minislots_engine"));
    }

    void theTargetWarnsLiveAndCanBeUndone()
    {
        EditorDriver editor("blank");
        editor.showPanel("cabinet");
        editor.choose("target", 1);
        QCOMPARE(editor.machine().cabinet.target, "minislots"s);
        QTRY_VERIFY(faultsShown(editor).contains("one strip for every reel"));
        QVERIFY(faultsShown(editor).contains("The RTP in the Minislots engine is"));
        editor.undo();
        QCOMPARE(editor.machine().cabinet.target, ""s);
        QTRY_VERIFY(!faultsShown(editor).contains("Minislots"));
    }

    void aCancelledExportWritesNothing()
    {
        const QTemporaryDir folder;
        const Package package = loadTemplate("minislots");
        Job job;
        job.cancel();
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, exportToLuanti(package, fitToMinislots(package.machine), {folder.filePath("mod")}, job));
        QVERIFY(QDir(folder.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }
};

const Suite<LuantiExportTest> suite;

} // namespace rw::test::luanti_export_test

#include "luanti_export_test.moc"
