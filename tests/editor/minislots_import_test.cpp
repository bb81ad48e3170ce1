#include "core/formats/package_file.h"
#include "core/formats/package_saving.h"
#include "editor/exchange/minislots_import/minislots_import.h"
#include "qml/art/theme_check.h"
#include "qml/player/player_window.h"
#include "tests/support/minislots_mod.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

#include <QComboBox>
#include <QJsonDocument>
#include <QPainter>
#include <QPlainTextEdit>
#include <QProcess>

namespace rw::test::minislots_import_test {

using namespace rw::minislots;

namespace {

const QByteArray layout = R"(def.paylines_desc = {"@2 2"}
    def.cutover_frames, def.reel_fast_timeout, def.reel_medium_timeout, def.reel_slow_timeout = 2, 0.3, 0.2, 0.1
    def.geometry = {base_user_interface_width = 13, reel_posx = 2, reel_posy = 1, reel_sizex = 1.5, reel_sizey = 6,
        screen_posx = 0, screen_posy = 11, screen_line_height = 1, label_medium_sizex = 1, digit_glyph_sizex = 1,
        button_rows_posx = 7, button_rows_posy = 11, main_button_size = 0.75, main_button_spacing = 1,
        paylines_column1 = 1, paylines_posy = 1, paylines_sizex = 4, paylines_sizey = 4})";
const QByteArray twoMachines =
    "minislots.register_machine(def) def.name, def.description, def.betbuttons = 'grove', 'Grove', {2}";

QColor colourOf(const QString &name)
{
    return QColor::fromRgb(qChecksum(name.toUtf8()) * 251U);
}

void addTexture(const ModOnDisk &mod, const QString &part, const QImage &image)
{
    QDir().mkpath(mod.path("textures"));
    QVERIFY(image.save(mod.path("textures/minislots_orchard_" + part + ".png")));
}

/// Each texture is of its own colour in `area` of 64 × 64, and clear elsewhere.
void addTextures(const ModOnDisk &mod, const QStringList &parts, const QRect &area = {0, 0, 64, 64})
{
    for (const QString &part : parts) {
        QImage image(64, 64, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter(&image).fillRect(area, colourOf(part));
        addTexture(mod, part, image);
    }
}

/// A square of the symbol's colour in the middle of each cell.
void addStrip(const ModOnDisk &mod, int scale = 1)
{
    const QStringList cells = QString("crown plum pear wild fig scatter plum bonus crown plum pear").split(' ');
    QImage strip(96, 128 * int(cells.size()), QImage::Format_ARGB32);
    strip.fill(Qt::transparent);
    for (int cell = 0; cell < cells.size(); ++cell)
        QPainter(&strip).fillRect(32, cell * 128 + 48, 32, 32, colourOf(cells[cell]));
    addTexture(mod, "reel_symbols_stopped", strip.scaled(strip.size() * scale));
}

ImportedMod imported(const ModOnDisk &mod)
{
    Job job;
    std::vector<RegisteredMachine> registered;
    return importMod(mod.path(), {}, registered, job);
}

struct Outcome {
    explicit Outcome(const QStringList &arguments)
    {
        QProcess process;
        process.start(REELWRIGHT_EXECUTABLE, QStringList("import") + arguments);
        process.waitForFinished(-1);
        status = process.exitCode();
        out = process.readAllStandardOutput();
        err = process.readAllStandardError();
    }
    int status = -1;
    QByteArray out;
    QByteArray err;
};

void inImportDialog(EditorDriver &editor, const ModOnDisk &mod, const std::function<void(QDialog &)> &act)
{
    answerFileDialog(mod.path("init.lua"));
    onDialog("rw::MinislotsDialog", [&](QDialog &dialog) {
        act(dialog);
        if (dialog.isVisible())
            dialog.reject();
    });
    editor.trigger("file.importMinislots");
}

} // namespace

class MinislotsImportTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void drawsEachTextureWhereTheEngineDoes()
    {
        const ModOnDisk mod(ModOnDisk::scriptWith(layout));
        addStrip(mod);
        addTextures(mod,
                    QString("behind_reels reel_background overlay_lower label_balance label_currency glyph_digit_0 "
                            "glyph_digit_1 button_lines_off_1 button_lines_on_3 button_bet_off_5 button_help "
                            "reel_underlight_1 reel_underlight_2 payline_bg paytable_lines_bg cabinet_graphics")
                        .split(' '));
        addTextures(mod, {"overlay_upper", "highlight_scatter", "highlight_bonus"}, {0, 0, 64, 14});
        addTextures(mod, {"overlay_line_2"}, {40, 0, 24, 64});
        addTextures(mod, {"reel_shadow"}, {0, 0, 1, 1});
        addTextures(mod, {"button_lines_off_3"});
        const ImportedMod result = imported(mod);
        QVERIFY(checkThemes(result.package).empty());
        QVERIFY(result.package.theme().file("images/cabinet_graphics.png"));
        QCOMPARE(result.package.theme()[Section::Timing].number("spin_time"), 1300);

        // Two bonus symbols, in the middle of the first reel and at the top of the second.
        QImage screen = renderScreen(result.package, {}, "game", Stops{{6}, {7}, {3}}, {});
        const auto shows = [&](double x, double y, const char *part) {
            return screen.pixelColor(int(x * 64), int(y * 64)) == colourOf(part);
        };
        QCOMPARE(screen.size(), QSize(832, 832));
        QVERIFY(shows(1, 8, "behind_reels") && shows(6.75, 2, "overlay_upper") && shows(12.95, 12.95, "overlay_lower"));
        QVERIFY(shows(2.75, 4, "bonus") && shows(2.75, 6, "crown"));
        QVERIFY(shows(6.75, 4, "fig"));
        QVERIFY(shows(6.1, 4, "reel_background"));
        QVERIFY(shows(2.1, 4, "reel_underlight_2") && shows(4.1, 2.9, "reel_underlight_1"));
        QVERIFY(shows(1.85, 2.9, "highlight_bonus"));
        QVERIFY(shows(0.5, 11.1, "label_balance") && shows(1.4, 11.1, "glyph_digit_1")
                && shows(3.6, 11.9, "glyph_digit_0"));
        QVERIFY(shows(4.6, 11.5, "label_currency"));
        QVERIFY(shows(7.4, 11.4, "button_lines_off_1") && shows(8.4, 11.4, "button_lines_on_3"));
        QVERIFY(shows(9.4, 12.4, "button_bet_off_5"));

        screen = renderScreen(result.package, {}, "paylines", std::nullopt, {});
        QVERIFY(shows(8, 8, "payline_bg") && shows(2, 3, "paytable_lines_bg") && shows(4.5, 3, "overlay_line_2"));
        // The page's own buttons do not take the words that are painted on Help.
        QVERIFY(!shows(11.1, 12.3, "button_help") && !shows(11.1, 12.3, "payline_bg"));
    }

    void copesWithOddTextures()
    {
        const ModOnDisk mod(ModOnDisk::scriptWith(layout + " def.win_delay = 60 def.music = 'a'"));
        addStrip(mod, 2);
        mod.write("textures/minislots_orchard_button_spin.png", "not a picture");
        mod.write("../beside.png", "private");
        QVERIFY(QFile::link(mod.path("../beside.png"), mod.path("textures/minislots_orchard_cash_slot.png")));
        const ImportedMod result = imported(mod);
        const QString notes = QString::fromStdString(joined(result.notes, "\n"));
        for (const char *part : {"button_spin.png was left out", "cash_slot.png was left out: it is outside",
                                 "behind_reels", "timing.win_delay", "\"music\""})
            QVERIFY2(notes.contains(part), part);
        const QImage fig =
            QImage::fromData(QByteArray::fromStdString(result.package.theme().file("symbols/fig.png")->bytes));
        QCOMPARE(fig.size(), QSize(192, 256));
        QCOMPARE(fig.pixelColor(96, 128), colourOf("fig"));
        savePackage(result.package, mod.path("../out"));
        QVERIFY(loadPackage(mod.path("../out")).machine == result.package.machine);
    }

    void theCommandWritesTheMachineOrNothing()
    {
        const ModOnDisk mod(ModOnDisk::scriptWith(twoMachines));
        const QString out = mod.path("../out");
        QCOMPARE(Outcome({mod.path(), "-o", out, "--rules", "fair"}).status, 2);
        QVERIFY(Outcome({mod.path(), "-o", out, "--machine", "grave"}).err.contains("did you mean \"grove\""));
        QVERIFY(Outcome({mod.path(".."), "-o", out}).err.contains("choose one of \"orchard\""));
        QVERIFY(!QFileInfo::exists(out));

        const Outcome done({mod.path("init.lua"), "-o", out, "--rules", "documented", "--machine", "grove", "--json"});
        QCOMPARE(done.err, "");
        const QJsonDocument json = QJsonDocument::fromJson(done.out);
        QCOMPARE(json["machines"][0].toString(), "orchard");
        QCOMPARE(json["returns"][0]["bet"].toInt(), 2);
        QVERIFY(json["returns"][0]["engine"] != json["returns"][0]["documented"]);
        QCOMPARE(Outcome({mod.path(), "-o", out}).status, 1);
        QCOMPARE(loadPackage(out).machine.name, "Grove");
        QCOMPARE(loadPackage(out).machine.spin.matching.choose, Choose::BestPay);
        QVERIFY(Outcome({mod.path(), "-o", out + "2"}).out.contains("also has \"grove\""));
    }

    void theDialogImportsTheChosenMachineAndRules()
    {
        const ModOnDisk mod(ModOnDisk::scriptWith(twoMachines));
        EditorDriver editor;
        QString documentedRtp;
        inImportDialog(editor, mod, [&](QDialog & /*dialog*/) {
            const QAbstractItemModel &returns = *editor.find<QAbstractItemView>("modReturns").model();
            QCOMPARE(returns.rowCount(), 4);
            QTest::keyClick(&editor.find<QComboBox>("modMachine"), Qt::Key_Down);
            QCOMPARE(returns.rowCount(), 2);
            documentedRtp = returns.index(1, 3).data().toString();
            QVERIFY(editor.find<QPlainTextEdit>("modNotes").toPlainText().contains("missing"));
            QTest::keyClick(&editor.find<QComboBox>("modRules"), Qt::Key_Down);
            editor.click("importMod");
        });
        QCOMPARE(editor.machine().name, "Grove");
        QVERIFY(std::abs(editor.shownRtp().remove('%').toDouble() - documentedRtp.remove('%').toDouble()) < 0.006);
        QVERIFY(!editor.document().history().isClean());
    }

    void aModForTheForkPaysAsTheForkDoes()
    {
        const ModOnDisk mod(ModOnDisk::scriptWith("function def.initiate_bonus(_, _, bet) return 3 * bet end"));
        const QString out = mod.path("../out");
        QVERIFY(Outcome({mod.path(), "-o", out}).out.contains("--rules documented"));
        QCOMPARE(loadPackage(out).machine.spin.matching.choose, Choose::BestPay);
        QCOMPARE(Outcome({mod.path(), "-o", out + "2", "--rules", "engine"}).status, 0);
        QCOMPARE(loadPackage(out + "2").machine.spin.matching.choose, Choose::Last);

        EditorDriver editor;
        inImportDialog(editor, mod, [&](QDialog & /*dialog*/) {
            QVERIFY(editor.find("modFork").isVisible());
            editor.click("importMod");
        });
        QCOMPARE(editor.machine().spin.matching.choose, Choose::BestPay);
    }

    void aBrokenModLeavesTheMachineAsItWas()
    {
        const ModOnDisk mod(ModOnDisk::scriptWith("def.lines = nil + 1"));
        EditorDriver editor;
        const Machine before = editor.machine();
        inImportDialog(editor, mod, [&](QDialog & /*dialog*/) {
            QVERIFY(editor.find<QPlainTextEdit>("modNotes").toPlainText().contains("init.lua: line 2: "));
            QVERIFY(!editor.find("importMod").isEnabled());
        });
        QVERIFY(editor.machine() == before);
    }
};

const Suite<MinislotsImportTest> suite;

} // namespace rw::test::minislots_import_test

#include "minislots_import_test.moc"
