#include "core/formats/package_file.h"
#include "core/formats/package_saving.h"
#include "core/formats/templates.h"
#include "core/formats/theme_json.h"
#include "core/interchange/tables/strip_table.h"
#include "core/io/bundle.h"
#include "core/io/file_writing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <sys/stat.h>

namespace rw::test::package_file_test {

namespace {

QString loadRefusal(const QString &machine)
{
    return errorFrom([&] { loadPackage(machine); });
}

/// In `text`, ' stands for ".
Theme themeOf(QString text, Faults &faults)
{
    Theme theme{.id = "day"};
    readTheme(text.replace('\'', '"').toStdString(), theme, faults);
    return theme;
}

} // namespace

class PackageFileTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_folder = QTemporaryDir(); }

    void foldersAndBundlesRoundTrip()
    {
        const Package package = dressedMachine();
        for (const char *name : {"folder", "packed.reel"}) {
            savePackage(package, path(name));
            const Package read = loadPackage(path(name));
            QVERIFY(read.machine == package.machine);
            QVERIFY(read.themeIds() == package.themeIds());
            QVERIFY(read.themes[0].symbols == package.themes[0].symbols);
            QCOMPARE(read.themes[0].name, "Día");
            QCOMPARE(read.themes[0].file("art/x.png")->bytes, std::string("\0day", 4));

            const Theme skin = read.look("night");
            QCOMPARE(skin.file("art/x.png")->bytes, "night");
            QCOMPARE(skin.file("y.png")->bytes, "y");
            QVERIFY(skin.parts == (std::vector<PartLook>{{"note", PartKind::Text, {{"x", 1.25}, {"y", 9.0}}}}));
        }
        QVERIFY(errorFrom([&] { savePackage(package, path("lone.json")); }).contains("cannot hold themes"));
    }

    void savingReplacesTheFileInOneStep()
    {
        writeFileAtomically(path("file"), "old");
        QFile reader(path("file"));
        QVERIFY(reader.open(QIODevice::ReadOnly));
        writeFileAtomically(path("file"), "new");
        QCOMPARE(reader.readAll(), "old");
        QCOMPARE(readFile(path("file"), 99), "new");
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"file"});
        QVERIFY(errorFrom([&] { writeFileAtomically(path("file/inner"), ""); }).contains("cannot be written"));
    }

    void bundlesOpenHoweverTheyWereZipped()
    {
        for (const std::string root : {"", "./", "game/", "game\\", "Gold: Deluxe/", "home/me/game/"}) {
            const Package package = loadPackage(bundle({{root + "machine.json", m_machine},
                                                        {root + "themes/t/theme.json", m_theme},
                                                        {root + "themes/t/a.png", "a"},
                                                        {root + "themes/t/.DS_Store", "x"},
                                                        {"__MACOSX/game/machine.json", "x"}}));
            QCOMPARE(package.themes[0].id, "t");
            QCOMPARE(package.themes[0].files.size(), 1U);
        }
    }

    void badBundlesAreRefused()
    {
        for (const char *name : {"../x", "/x", "themes/../../x", "..\\x", "C:/x"})
            QVERIFY2(loadRefusal(bundle({{"machine.json", m_machine}, {name, ""}})).contains("leaves"), name);
        QVERIFY(loadRefusal(bundle({{"readme", ""}})).contains("no machine.json"));
        QVERIFY(loadRefusal(bundle({{"a/machine.json", ""}, {"b/machine.json", ""}})).contains("2 machines"));

        std::string bytes =
            zipped({{"machine.json", m_machine}, {"themes/t/a.png", "a"}, {"themes/t/theme.json", m_theme}});
        writeFileAtomically(path("cut.reel"), bytes.substr(0, 40));
        QVERIFY(loadRefusal(path("cut.reel")).contains("damaged"));
        // The top byte of the picture's unpacked size, in the central directory.
        bytes[bytes.rfind("PK\1\2", bytes.rfind("a.png")) + 27] = 0x20;
        writeFileAtomically(path("huge.reel"), bytes);
        QVERIFY(loadRefusal(path("huge.reel")).contains("512 MiB"));
    }

    void aFolderHoldsOnlyItsOwnPlainFiles()
    {
        Package package = dressedMachine();
        for (const std::string name : {"inner.png", "outer.png", "pipe"})
            package.theme("day").symbols[name].properties["image"] = name;
        savePackage(package, path("m"));
        writeFileAtomically(path("outside.png"), "x");
        QVERIFY(QFile::link(path("m/themes/day/y.png"), path("m/themes/day/inner.png")));
        QCOMPARE(loadRefusal(path("m")), "");
        QVERIFY(QFile::link(path("outside.png"), path("m/themes/day/outer.png")));
        QCOMPARE(mkfifo(qPrintable(path("m/themes/day/pipe")), 0600), 0);
        QVERIFY(loadRefusal(path("m")).contains("outer.png: this is a link that leaves"));
        QVERIFY(loadRefusal(path("m")).contains("pipe: cannot be read"));
    }

    void aFileMayHave16MiB()
    {
        std::string bytes = m_machine;
        bytes.resize(16 << 20, ' ');
        writeFileAtomically(path("big.json"), bytes);
        QCOMPARE(readFile(path("big.json"), 16 << 20).size(), bytes.size());
        writeFileAtomically(path("big.json"), bytes + ' ');
        QVERIFY(loadRefusal(path("big.json")).contains("limit of 16 MiB"));
    }

    void themeFaultsAreNamed()
    {
        Faults faults;
        const Theme theme = themeOf("{'format': 1, 'palette': {'accent': 'gold'},\n"
                                    "'symbols': {'a': {'image': '../a.png'}, 'b': {'image': 'file:b.png'}},\n"
                                    "'parts': {'spni': {}, 'spin': {'x': 5, 'widht': 1}}}",
                                    faults);
        QStringList places;
        for (const Fault &fault : faults)
            places << QString("%1@%2").arg(fault.path.c_str()).arg(fault.line);
        QCOMPARE(places.join(' '),
                 "palette.accent@1 symbols.a.image@2 symbols.b.image@2 parts.spni@3 parts.spin.widht@3");
        QVERIFY(faults[3].message.ends_with("did you mean \"spin\"?"));
        QVERIFY(theme.symbols.at("a").properties.empty());
        QCOMPARE(theme.findPart("spin")->properties.number("x"), 5.0);
    }

    void savingAThemeChangesOnlyTheEdit()
    {
        Faults faults;
        QString text = "{'parts': {'spin': {'y': 2.0, /* left */ 'x': 5}}, 'format': 1}";
        Theme theme = themeOf(text, faults);
        theme.part("spin").properties["x"] = 7.5;
        QCOMPARE(themeText(theme), text.replace('\'', '"').replace("5", "7.5").toStdString());
    }

    void stripsGoThroughASpreadsheet()
    {
        SpinDesign spin;
        spin.symbols = {{"bar"}, {"=7"}, {"a,\"b"}};
        Theme theme;
        theme.symbols["=7"].properties["name"] = std::string("Seven");
        const std::vector<Strip> strips{{{"bar", 3}}, {{"=7"}, {"a,\"b", 0}}};
        QVERIFY(stripsToTable(strips).starts_with("bar*3\t'=7\n"));
        QVERIFY(stripsFromTable(stripsToTable(strips), spin, theme) == strips);
        QVERIFY(stripsFromTable("Reel 1;Reel 2\r\n BAR × 3 ;seven\r\n\r\n", spin, theme)
                == (std::vector<Strip>{{{"bar", 3}}, {{"=7"}}}));
        QCOMPARE(errorFrom([&] { stripsFromTable("bar\tbra", spin, theme); }),
                 "row 1, column 2: unknown symbol \"bra\"; did you mean \"bar\"?");
    }

private:
    QString path(const QString &name) const { return m_folder.filePath(name); }

    QString bundle(const std::map<std::string, std::string_view> &files) const
    {
        writeFileAtomically(path("made.reel"), zipped(files));
        return path("made.reel");
    }

    QTemporaryDir m_folder;
    std::string m_machine = machineText(loadTemplate("blank").machine);
    std::string m_theme = R"({"format": 1, "symbols": {"A": {"image": "a.png"}}})";
};

const Suite<PackageFileTest> suite;

} // namespace rw::test::package_file_test

#include "package_file_test.moc"
