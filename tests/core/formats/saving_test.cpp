#include "core/formats/package_saving.h"
#include "core/formats/scenarios.h"
#include "core/formats/templates.h"
#include "core/io/bundle.h"
#include "core/theme/named_files.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

namespace rw::test::saving_test {

using Paths = std::vector<std::string>;

/// Each test starts with dressedMachine() in the folder "m", among an artist's own files.
class SavingTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_disk.emplace();
        savePackage(dressedMachine(), folder());
        m_disk->write("m/LICENSE", "ours");
        m_disk->write("m/sketches/idea.png", "idea");
        m_disk->write("m/themes/night/master.psd", "layers");
        m_disk->write("m/themes/night/OFL.txt", "font");
        m_disk->write("m/themes/sources/all.psd", "sources");
        m_stored = readPackage(folder());
        m_package = m_stored.package;
    }

    void filesThatAreNotNamedAreNeitherLoadedNorCounted()
    {
        QVERIFY(QFile::resize(m_disk->path("m/themes/night/master.psd"), largestPackageBytes + 1));
        QVERIFY(QFile::link("/nowhere", m_disk->path("m/themes/day/old.png")));
        const Package package = loadPackage(folder());
        QVERIFY(package.themeIds() == (Paths{"day", "night"}));
        QVERIFY(!package.theme("night").file("master.psd"));
        QCOMPARE(package.theme("night").file("art/x.png")->bytes, "night");
    }

    void aSetNamesItsMembersAlone()
    {
        m_package.theme("day").part("lines").properties["line_images"] = std::string("line#.png");
        save();
        m_disk->write("m/themes/day/line12.png", "12");
        m_disk->write("m/themes/day/line-draft.png", "draft");
        const Theme day = loadPackage(folder()).theme("day");
        QVERIFY(day.file("line12.png") && !day.file("line-draft.png"));
    }

    void noticesAreKnownByName()
    {
        for (const char *name : {"LICENSE", "Licence.txt", "LICENSE-APACHE-2.0", "COPYING.LESSER", "CREDITS.md",
                                 "LICENSES/MIT.txt", "themes/t/fonts/OFL.txt", "themes/t/art_credits.pdf"})
            QVERIFY2(isNotice(name), name);
        for (const char *name : {"notes.txt", "themes/t/credit-meter.psd", "themes/credits/plan.txt", "CREDITS.PSD"})
            QVERIFY2(!isNotice(name), name);
    }

    void aDeletedThemeGoesToTheTrashWithoutTheUsersFiles()
    {
        removeTheme(m_package, "night");
        QVERIFY(save().stayed.empty());
        QCOMPARE(m_disk->files("m/themes/night"), (QStringList{"OFL.txt", "master.psd"}));
        QCOMPARE(m_disk->trash().size(), 2);
        QVERIFY(m_disk->trash().contains("night"));
        QVERIFY(loadPackage(folder()).themeIds() == Paths{"day"});
    }

    void withoutATrashNothingIsRemoved()
    {
        m_disk->breakTrash();
        removeTheme(m_package, "night");
        m_package.theme("day").files["y.png"] = makeAsset("new");
        QVERIFY(save().stayed == Paths{"themes/night/art/x.png"});
        QCOMPARE(m_disk->files("m/themes/night"),
                 (QStringList{"OFL.txt", "art/x.png", "master.psd", "theme.json.bak"}));
        QCOMPARE(m_disk->read("m/themes/day/y.png.bak"), "y");
        QVERIFY(loadPackage(folder()).themeIds() == Paths{"day"});
    }

    void artThatChangedOutsideIsNeitherRevertedNorRemoved()
    {
        m_disk->write("m/themes/day/y.png", "newer");
        m_disk->write("m/themes/night/art/x.png", "retouched");
        m_package.theme("night").files.erase("art/x.png");
        QVERIFY(save().stayed == Paths{"themes/night/art/x.png"});
        QCOMPARE(m_disk->read("m/themes/day/y.png"), "newer");
        QCOMPARE(m_disk->read("m/themes/night/art/x.png"), "retouched");
    }

    void whatWeDidNotReadIsReplacedOnlyWhenAsked_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *file : {"machine.json", "scenarios.json", "themes/day/theme.json", "themes/night/theme.json",
                                 "themes/day/y.png", "themes/day/added.png"})
            QTest::newRow(file) << file;
    }

    void whatWeDidNotReadIsReplacedOnlyWhenAsked()
    {
        QFETCH(QString, file);
        const std::string theirs = "// theirs\n" + m_disk->read("m/" + file);
        m_disk->write("m/" + file, theirs);
        m_package.machine.name = "Ours";
        m_package.scenarios = makeAsset("{}");
        removeTheme(m_package, "night");
        m_package.theme("day").files["y.png"] = m_package.theme("day").files["added.png"] = makeAsset("ours");

        const QStringList before = m_disk->files();
        QVERIFY(errorFrom([&] { save(); }).contains("or added " + file + ", so nothing"));
        QCOMPARE(m_disk->files(), before);
        QCOMPARE(m_disk->read("m/" + file), theirs);
        QVERIFY(m_disk->trash().empty());

        save(IfChanged::Replace);
        QVERIFY(m_disk->trash().contains(QByteArray::fromStdString(theirs)));
        QCOMPARE(loadMachine(folder()).name, "Ours");
        m_package.machine.name = "Again";
        QCOMPARE(errorFrom([&] { save(); }), "");
    }

    void aThemeThatCouldNotBeReadIsLeftAsItIs()
    {
        m_disk->write("m/themes/night/theme.json", "{oops");
        m_package = (m_stored = readPackage(folder())).package;
        m_package.machine.name = "Edited";
        save();
        QCOMPARE(m_disk->read("m/themes/night/theme.json"), "{oops");
        m_package.theme("night").name = "Anew";
        save();
        QCOMPARE(m_disk->read("m/themes/night/theme.json.bak"), "{oops");
    }

    void nothingIsWrittenThroughALinkedTheme_data()
    {
        QTest::addColumn<QString>("target");
        QTest::newRow("outside") << "other/themes/day";
        QTest::newRow("inside") << "m/themes/day";
    }

    void nothingIsWrittenThroughALinkedTheme()
    {
        QFETCH(QString, target);
        savePackage(dressedMachine(), m_disk->path("other"));
        const std::string theme = m_disk->read(target + "/theme.json");
        QVERIFY(QFile::link(m_disk->path(target), m_disk->path("m/themes/x")));
        m_package = (m_stored = readPackage(folder())).package;
        QVERIFY(m_stored.themeFaults.at(0).message.starts_with("\"themes/x\" is a link"));
        m_package.machine.name = "Edited";
        save();
        m_package.themes.push_back({.id = "x"});
        QVERIFY(errorFrom([&] { save(IfChanged::Replace); }).contains("is a link"));
        QCOMPARE(m_disk->read(target + "/theme.json"), theme);
    }

    void aBundleKeepsItsOtherEntries()
    {
        std::map<std::string, std::string> entries{{"readme.txt", "hello"}, {"game/.hidden", "h"}};
        for (const QString &file : m_disk->files("m"))
            entries["game/" + file.toStdString()] = m_disk->read("m/" + file);
        const std::string original = zipped({entries.begin(), entries.end()});
        m_disk->write("m.reel", original);
        m_package = (m_stored = readPackage(m_disk->path("m.reel"))).package;
        m_package.machine.name = "Edited";
        removeTheme(m_package, "night");
        save();

        entries.erase("game/themes/night/theme.json");
        entries.erase("game/themes/night/art/x.png");
        entries["game/machine.json"] = machineText(m_package.machine, m_package.source.get());
        QVERIFY(unzipped(m_disk->read("m.reel")) == entries);
        QCOMPARE(m_disk->trash(), QList{QByteArray::fromStdString(original)});
    }

    void aBundleThatWasReplacedIsNotOverwritten()
    {
        m_stored = savePackage(m_package, m_disk->path("m.reel")).file;
        const std::string other = machineText(loadTemplate("five-cards").machine);
        for (const std::string &theirs : {zipped({{"machine.json", other}}), std::string("no zip")}) {
            m_disk->write("m.reel", theirs);
            QVERIFY(errorFrom([&] { save(); }).contains("another program"));
            QCOMPARE(m_disk->read("m.reel"), theirs);
        }
    }

    void aJsonFileOfAnyNameStaysJson()
    {
        m_disk->write("slot.txt", machineText(m_package.machine));
        m_package = (m_stored = readPackage(m_disk->path("slot.txt"))).package;
        m_package.machine.name = "Edited";
        save();
        QCOMPARE(parseMachine(m_disk->read("slot.txt")).machine->name, "Edited");
    }

    void whatWouldBeRefusedOnOpeningIsNotWritten()
    {
        const AssetRef large = makeAsset(std::string(largestPackageBytes / 16, 'x'));
        for (int copy = 0; copy < 17; ++copy)
            m_package.themes.push_back({.id = std::to_string(copy), .inherits = "day", .files = {{"y.png", large}}});
        QVERIFY(errorFrom([&] { savePackage(m_package, m_disk->path("m.reel")); }).contains("limit is 512 MiB"));
        QVERIFY(errorFrom([&] { save(); }).contains("limit is 512 MiB"));
        QVERIFY(!QFile::exists(m_disk->path("m.reel")) && !QFile::exists(m_disk->path("m/themes/0")));
    }

    void anExportHasWhatIsNamedAndTheNotices()
    {
        m_package.theme("day").files["spare.png"] = makeAsset("spare");
        QVERIFY(exportBundle(m_package, folder(), m_disk->path("out.reel"))
                == (Paths{"sketches/", "themes/day/spare.png", "themes/night/master.psd", "themes/sources/all.psd"}));
        Paths entries;
        for (const auto &[name, bytes] : unzipped(m_disk->read("out.reel")))
            entries.push_back(name);
        QCOMPARE(joined(entries, " "), "LICENSE machine.json themes/day/art/x.png themes/day/theme.json "
                                       "themes/day/y.png themes/night/OFL.txt themes/night/art/x.png "
                                       "themes/night/theme.json");
        const QString out = m_disk->path("out.reel");
        QVERIFY(errorFrom([&] { exportBundle(m_package, out, out); }).contains("the machine itself"));
    }

    void namesThatMacOsDecomposedAreFound()
    {
        m_package.machine.cabinet.theme = "d\u00eda";
        m_disk->write("mac.reel", zipped({{"machine.json", machineText(m_package.machine)},
                                          {"themes/di\u0301a/theme.json",
                                           "{\"format\": 1, \"symbols\": {\"A\": {\"image\": \"caf\u00e9.png\"}},"
                                           " \"parts\": {\"lines\": {\"line_images\": \"l\u00ednea#.png\"}}}"},
                                          {"themes/di\u0301a/cafe\u0301.png", "cup"},
                                          {"themes/di\u0301a/li\u0301nea1.png", "one"}}));
        m_package = (m_stored = readPackage(m_disk->path("mac.reel"))).package;
        QCOMPARE(m_package.theme().id, "d\u00eda");
        QVERIFY(m_package.theme().file("caf\u00e9.png") && m_package.theme().file("l\u00ednea1.png"));
        m_package.theme().name = "Edited";
        save();
        QCOMPARE(unzipped(m_disk->read("mac.reel")).size(), 4U);
        const Package again = loadPackage(m_disk->path("mac.reel"));
        QVERIFY(again.themes.size() == 1 && again.theme().name == "Edited" && again.theme().files.size() == 2);
    }

    void commentsOutliveAPatchThatFails()
    {
        const MachineFile file = parseMachine(R"(// head
            {"format": 1, "name": "N", /* rows */ "rows": [1], "symbols": {"a": {}}, "reels": [["a"]], "lines": [[0]],
             "pays": [
               // the only rule
               {"run": "a", "pays": {"1": 2}, /* misspelt */ "form": "left"} // its end
             ]} // tail)");
        QVERIFY(!file.readWhole);
        Machine machine = *file.machine;
        machine.name = "Edited";
        const std::string text = machineText(machine, file.json.get());
        for (const char *comment :
             {"// head", "/* rows */", "// the only rule", "/* misspelt */", "// its end", "// tail"})
            QVERIFY2(QString::fromStdString(text).count(comment) == 1, text.c_str());
        QVERIFY2(parseMachine(text).readWhole && parseMachine(text).machine == machine, text.c_str());
    }

    void scenariosKeepTheirComments()
    {
        setScenarios(m_package, {{.name = "one", .record = {.wager = m_package.machine.defaultWager()}}});
        m_package.scenarios = makeAsset("// from the lab\n" + m_package.scenarios->bytes);
        std::vector<Scenario> scenarios = scenariosOf(m_package);
        scenarios[0].name = "renamed";
        setScenarios(m_package, scenarios);
        QVERIFY(m_package.scenarios->bytes.starts_with("// from the lab\n"));
        QVERIFY(scenariosOf(m_package) == scenarios);
    }

private:
    QString folder() const { return m_disk->path("m"); }
    Saved save(IfChanged ifChanged = IfChanged::Refuse)
    {
        const Saved saved = savePackage(m_package, m_stored.location, &m_stored, ifChanged);
        m_stored = saved.file;
        return saved;
    }

    std::optional<Scratch> m_disk;
    PackageFile m_stored;
    Package m_package;
};

const Suite<SavingTest> suite;

} // namespace rw::test::saving_test

#include "saving_test.moc"
