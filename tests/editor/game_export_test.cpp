#include "core/formats/editions.h"
#include "core/formats/package_file.h"
#include "core/formats/package_saving.h"
#include "core/io/bundled_folder.h"
#include "editor/exchange/standalone/client_copy.h"
#include "editor/exchange/standalone/game_export.h"
#include "qml/art/words.h"
#include "qml/lobby/arcade_window.h"
#include "qml/player/player_window.h"
#include "tests/support/scratch.h"
#include "tests/support/shell.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

#include <QJsonArray>
#include <QMenu>

namespace rw::test::game_export_test {

constexpr int patience = 60'000;

Package bundledPackage(const QString &id)
{
    return loadPackage(bundledMachinePath(id));
}

/// Of the only profile under `data`.
std::vector<Account> accountsUnder(const QString &data)
{
    const QFileInfoList profiles = QDir(data + "/profiles").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    return profiles.size() == 1 ? Profile(profiles[0].filePath()).accounts() : std::vector<Account>();
}

class GameExportTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { setBundledFolder({}); }

    void aClientsCopyHasOneEditionAndNothingOfTheStudios()
    {
        Package package = dressedMachine();
        package.machine.targets.rtp = 0.95;
        package.scenarios = makeAsset("{}");
        package.notices["LICENSE"] = makeAsset("ours");
        package.theme("day").pairings["secret/delivery.png"] = {};
        package.theme("day").files["sketch.png"] = package.theme("day").files["images/glyph_colon.png"] =
            makeAsset("x");
        Machine tight = package.machine;
        tight.payScale = 2;
        setEdition(package, "tight", tight);
        tight.payScale = 3;
        setEdition(package, "secret", tight);
        useEdition(package, "tight");

        const Package copy = clientCopy(package, "night");
        QCOMPARE(copy.machine.payScale, Decimal(2));
        QStringList paths;
        for (const auto &[path, asset] : filesOf(copy)) {
            paths << qs(path);
            for (const char *word : {"secret", "targets", "editions"})
                QVERIFY2(asset->bytes.find(word) == std::string::npos, word);
        }
        QCOMPARE(paths.filter(QRegularExpression("^(?!themes/night/)")), QStringList({"LICENSE", "machine.json"}));
        QCOMPARE(paths.filter(QRegularExpression("sketch|glyph")), QStringList());
        QCOMPARE(copy.theme().file("art/x.png"), package.theme("night").file("art/x.png"));
    }

    void aClientsCopyLooksAsTheMachineDoes_data()
    {
        QTest::addColumn<QString>("machine");
        QTest::addColumn<bool>("skinIsApart");
        QTest::newRow("one of four themes") << "five-cards" << false;
        QTest::newRow("with a skin") << "pearl-reef" << false;
        QTest::newRow("a skin with its parent's skin") << "pearl-reef" << true;
        QTest::newRow("release 0.1.0") << "golden-sevens" << false;
    }

    void aClientsCopyLooksAsTheMachineDoes()
    {
        QFETCH(QString, machine);
        QFETCH(bool, skinIsApart);
        Package package = bundledPackage(machine);
        std::string theme = package.playableThemeIds().back();
        if (skinIsApart) {
            package.themes.push_back({.id = "child", .inherits = theme});
            theme = "child";
        }
        const Scratch scratch;
        savePackage(clientCopy(package, theme), scratch.path("copy"));
        const Package copy = loadPackage(scratch.path("copy"));
        QCOMPARE(copy.playableThemeIds(), std::vector{theme});
        const std::string screen = machine == "pearl-reef" ? "free_spins" : "game";
        QCOMPARE(renderScreen(copy, {}, screen, {}, {480, 270}), renderScreen(package, theme, screen, {}, {480, 270}));
    }

    void anyNameMakesOneFileName()
    {
        QCOMPARE(gameFileName("../a/b\n\"$(c)\""), "a b \"$(c)\"");
        QCOMPARE(gameFileName("--help"), "help");
        QCOMPARE(gameFileName(".."), "Game");
        QCOMPARE(gameFileName(QString("🎰").repeated(99)), QString("🎰").repeated(50));
    }

    void theGameRunsWhereverItIsMovedAndKeepsItsOwnBooks()
    {
        const Scratch scratch;
        Package package = bundledPackage("golden-sevens");
        package.machine.name = "Bob's \"$5\" 100%/é";
        savePackage(package, scratch.path("m"));
        const ShellOutcome made = runShell(scratch.path(), "$R export m --to game -o first --json");
        QVERIFY2(made.status == 0, made.err);
        const QString launcher = made.json()["launcher"].toString();
        QCOMPARE(launcher, "Bob's \"$5\" 100% é");
        const QStringList files = scratch.files("first");
        QCOMPARE(files.filter(QRegularExpression("Widgets|readline|fluidsynth|jbig|libc\\.so|libGL\\.")),
                 QStringList());
        QCOMPARE(QImage(scratch.path("first/icon.png")).size(), QSize(256, 256));
        const QString index = qs(scratch.read("first/licences/README.txt"));
        QVERIFY(files.filter("libQt6Core").size() == 1);
        for (const QString &library : files.filter(".so"))
            QVERIFY2(index.contains(' ' + QFileInfo(library).fileName()), qPrintable(library));

        const QString id = QJsonDocument::fromJson(qs(scratch.read("first/game/game.json")).toUtf8())["id"].toString();
        const QString books = scratch.path("data/reelwright-games/" + id);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *kind : {"DATA", "CONFIG", "CACHE"})
            environment.insert(QString("XDG_%1_HOME").arg(kind), scratch.path(QString(kind).toLower()));
        environment.insert("SDL_AUDIODRIVER", "dummy");
        environment.insert("QT_LOGGING_RULES", "qt.scenegraph.time.renderloop=true");
        QProcess game;
        game.setProcessEnvironment(environment);
        Money credit = 0;
        for (const QString &place : {QString("first"), QString("a 'new' $place")}) {
            QVERIFY(place == "first" || QDir().rename(scratch.path("first"), scratch.path(place)));
            game.start(scratch.path(place + '/' + launcher), {});
            QByteArray said;
            QVERIFY2(QTest::qWaitFor([&] { return (said += game.readAllStandardError()).contains("Frame rendered"); },
                                     patience),
                     said);
            const QByteArray loaded =
                QByteArray::fromStdString(readFile(QString("/proc/%1/maps").arg(game.processId()), 1 << 24));
            game.kill();
            game.waitForFinished();
            QVERIFY2(!said.contains(".qml"), said);
            for (const QByteArray &line : loaded.split('\n'))
                QVERIFY2(!line.contains("libQt6") || line.contains(scratch.path(place).toUtf8()), line);
            const std::vector<Account> accounts = accountsUnder(books);
            QCOMPARE(accounts.size(), size_t(1));
            QVERIFY(accounts[0].balance > 0 && (credit == 0 || accounts[0].balance == credit));
            credit = accounts[0].balance;
        }
        QVERIFY(!QFileInfo::exists(scratch.path("data/Reelwright")));

        game.start(scratch.path("a 'new' $place/" + launcher), {"--add-to-menu"});
        QVERIFY(game.waitForFinished(patience) && game.exitCode() == 0);
        const QString entry = qs(scratch.read("data/applications/" + id + ".desktop"));
        QVERIFY2(entry.contains("\nName=Bob's \"$5\" 100%/é\n"), qPrintable(entry));
        QVERIFY2(entry.contains(QString(R"(/a 'new' ~~$place/Bob's ~~"~~$5~~" 100%% é)").replace('~', '\\') + '"'),
                 qPrintable(entry));
    }

    void anArcadeListsItsOwnMachinesAndSeatsWithCredit()
    {
        const Scratch scratch;
        savePackage(clientCopy(bundledPackage("golden-sevens"), {}), scratch.path("machines/01-a"));
        savePackage(clientCopy(bundledPackage("five-cards"), {}), scratch.path("machines/02-b"));
        QSettings().clear();
        setBundledFolder(scratch.path("machines"));
        ArcadeWindow window(scratch.path("profile"), "<b>Ours</b>");
        window.open();
        QVERIFY(!window.player());
        QCOMPARE(window.arcade().shelf()->rowCount(), 2);
        QCOMPARE(findItem(window.rootObject(), "lobby-title")->property("text").toString(), "<b>Ours</b>");
        for (const char *name : {"lobby-open", "lobby-open-tile", "lobby-minefield"})
            QVERIFY2(visibleItems(window.rootObject(), name).isEmpty(), name);
        window.arcade().play("02-b");
        QTRY_VERIFY_WITH_TIMEOUT(window.player(), patience);
        QVERIFY(window.player()->session().balance() > 0);
    }

    void nothingIsReplacedOrHalfWritten()
    {
        const Scratch scratch;
        scratch.write("taken/mine", "mine");
        scratch.write("taken.tar.gz", "mine");
        const QStringList before = scratch.files();
        for (const char *words :
             {"-o taken", "-o taken.tar.gz", "-o new --edition none", "--with five-cards -o new --theme none"})
            QCOMPARE(runShell(scratch.path(), QString("$R export golden-sevens --to game ") + words).status, 1);
        QCOMPARE(runShell(scratch.path(), "$R export golden-sevens five-cards --to reel -o two.reel").status, 2);
        QCOMPARE(runShell(scratch.path(), "ulimit -f 2000; $R export golden-sevens --to game -o new").status, 1);
        Job job;
        job.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, exportGame({{{dressedMachine(), {}}}, scratch.path("new"), {}}, job));
        QVERIFY_THROWS_EXCEPTION(Cancelled, exportGame({{{dressedMachine(), {}}}, scratch.path("new.tgz"), {}}, job));
        QCOMPARE(scratch.files(), before);
        QCOMPARE(scratch.read("taken.tar.gz"), "mine");
    }

    void theEditorPacksAnArcade()
    {
        EditorDriver editor("golden-sevens");
        QString suggested, failure;
        onDialog("rw::GameDialog", [&](QDialog &dialog) {
            for (QAction *action : dialog.findChild<QPushButton *>("add")->menu()->actions()) {
                if (action->text() == "Five Cards")
                    action->trigger();
            }
            auto *path = dialog.findChild<QLineEdit *>("path");
            suggested = path->text();
            path->setText(REELWRIGHT_TESTS_DIR);
            editor.click("export");
            failure = dialog.findChild<QLabel *>("failure")->text();
            path->setText(editor.path("Two é.tar.gz"));
            editor.click("export");
        });
        editor.trigger("file.exportGame");
        QVERIFY2(suggested.endsWith("/Arcade.tar.gz"), qPrintable(suggested));
        QVERIFY2(failure.contains("already exists"), qPrintable(failure));
        QVERIFY(editor.notice().contains("Two é.tar.gz"));
        const ShellOutcome unpacked =
            runShell(editor.path({}), "tar xzf Two* && cd 'Two é' && ./Arcade --help >&2 && ls game/machines");
        QCOMPARE(unpacked.out, "01-golden-sevens\n02-five-cards\n");
    }
};

const Suite<GameExportTest> suite;

} // namespace rw::test::game_export_test

#include "game_export_test.moc"
