#include "core/formats/package_saving.h"
#include "core/formats/templates.h"
#include "core/io/bundle.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTest>

namespace rw::test::safe_writes_test {

class SafeWritesTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_disk.emplace();
        savePackage(loadTemplate("golden-sevens"), m_disk->path("m"));
        savePackage(loadTemplate("blank"), m_disk->path("small.reel"));
        m_disk->write("lines.csv", "0,0,0\n1,1,1\n2,2,2\n0,1,2\n2,1,0\n0,1,0\n2,1,2\n1,0,1\n1,2,1\n");
    }

    /// A limit of 0 fails the first write; one of a block fails only as the buffer is flushed.
    void aFullDiskIsAnErrorAndChangesNothing_data()
    {
        QTest::addColumn<QString>("command");
        for (const char *blocks : {"0", "1"}) {
            for (const char *words :
                 {"import-table lines.csv --as lines --into m", "export m --to reel -o small.reel",
                  "export m --to csv -o tables", "export m --to minislots --approximate -o mod", "report m -o old.html",
                  "report m -o old.pdf", "report m -o old.xlsx", "render m -o new.png --size 200x100",
                  "new fresh --template golden-sevens", "new empty --template golden-sevens",
                  "balance m --rtp 0.9 --by scale -o balanced", "balance m --rtp 0.9 --by scale -o m --force"}) {
                if (!QByteArray(words).contains("--to csv") || *blocks == '0')
                    QTest::addRow("%s: %s", blocks, words) << QString("ulimit -f %1; $R %2").arg(blocks, words);
            }
        }
        // Room for the packed workbook, but not for its sheets.
        QTest::newRow("xlsx parts") << "ulimit -f 32; $R report starfall-gems -o old.xlsx";
    }

    void aFullDiskIsAnErrorAndChangesNothing()
    {
        QFETCH(QString, command);
        for (const char *name : {"old.html", "old.pdf", "old.xlsx"})
            m_disk->write(name, "old");
        QVERIFY(QDir().mkdir(m_disk->path("empty")));
        const auto before = contents();
        QVERIFY2(run(command) == 1, m_output.constData());
        QVERIFY2(m_output.contains("cannot be written") || m_output.contains("workbook"), m_output.constData());
        QVERIFY(contents() == before);
        QCOMPARE(QDir(m_disk->path()).entryList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot),
                 (QStringList{"empty", "m"}));
    }

    void aKilledCommandCanBeRunAgain_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("new") << "new out --template five-cards";
        QTest::newRow("new, in an empty folder") << "new empty --template five-cards";
        QTest::newRow("balance") << "balance five-cards --rtp 0.9 --by scale -o out";
        QTest::newRow("export") << "export m --to minislots --approximate -o out";
    }

    /// It is killed as soon as it has written one file, wherever it puts that.
    void aKilledCommandCanBeRunAgain()
    {
        QFETCH(QString, words);
        QVERIFY(QDir().mkdir(m_disk->path("empty")));
        const qsizetype filesBefore = m_disk->files().size();
        QProcess process;
        process.setWorkingDirectory(m_disk->path());
        process.start(REELWRIGHT_EXECUTABLE, words.split(' '));
        while (m_disk->files().size() == filesBefore && !process.waitForFinished(1))
            QVERIFY(process.state() != QProcess::NotRunning);
        process.kill();
        process.waitForFinished();

        const QString target = words.contains("empty") ? "empty" : "out";
        if (isNewOrEmptyFolder(m_disk->path(target)))
            QVERIFY2(run("$R " + words) == 0, m_output.constData());
        QCOMPARE(run("$R " + words.replace(target, "whole")), 0);
        QCOMPARE(m_disk->files(target), m_disk->files("whole"));
        QCOMPARE(m_disk->files().filter("draft"), QStringList());
    }

    void renderReplacesOnlyAnEarlierPicture()
    {
        QCOMPARE(run("$R render m -o m/themes/classic/own.png --size 64x36"), 0);
        QCOMPARE(run("$R render m -o m/themes/classic/own.png --size 32x18"), 0);
        m_disk->write("m/themes/classic/theme.json", R"({"format": 1, "parts": {"backdrop": {"image": "own.png"}}})");
        const auto before = contents();
        QCOMPARE(run("$R render m -o m/machine.json"), 1);
        QVERIFY2(m_output.contains("not a PNG"), m_output.constData());
        QCOMPARE(run("$R render m -o m/themes/classic/own.png"), 1);
        QVERIFY2(m_output.contains("the machine uses this picture"), m_output.constData());
        QVERIFY(contents() == before);
    }

    void importingKeepsTheKindOfFile()
    {
        m_disk->write("slot.txt", m_disk->read("m/machine.json"));
        QVERIFY2(run("$R import-table lines.csv --as lines --into slot.txt") == 0, m_output.constData());
        QCOMPARE(parseMachine(m_disk->read("slot.txt")).machine->lines.at(0), (std::vector{0, 0, 0}));
    }

    void anExportSaysWhatItLeftOut()
    {
        m_disk->write("m/themes/classic/master.psd", "layers");
        m_disk->write("m/LICENSE", "ours");
        QCOMPARE(run("$R export m --to reel -o m/out.reel"), 0);
        QVERIFY2(m_output.endsWith(":\n  themes/classic/master.psd\n"), m_output.constData());
        QCOMPARE(run("$R export m --to reel -o m/out.reel --json"), 0);
        QVERIFY2(m_output.contains(R"("left_out": ["themes/classic/master.psd"])"), m_output.constData());
        QCOMPARE(unzipped(m_disk->read("m/out.reel")).at("LICENSE"), "ours");
    }

    void checkStillDecodesTheArt()
    {
        m_disk->write("m/themes/classic/theme.json", R"({"format": 1, "parts": {"backdrop": {"image": "bad.png"}}})");
        m_disk->write("m/themes/classic/bad.png", "no picture");
        QCOMPARE(run("$R check m"), 0);
        QVERIFY2(m_output.contains("bad.png"), m_output.constData());
    }

    void theCommandLoadsNoGuiLibrary()
    {
        QCOMPARE(run("ldd $R"), 0);
        QVERIFY2(m_output.contains("libQt6Core") && !m_output.contains("libQt6Gui"), m_output.constData());
    }

private:
    std::map<QString, std::string> contents() const
    {
        std::map<QString, std::string> all;
        for (const QString &file : m_disk->files())
            all[file] = m_disk->read(file);
        return all;
    }

    /// $R is the program.
    int run(QString script)
    {
        QProcess process;
        process.setWorkingDirectory(m_disk->path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start("sh", {"-c", script.replace("$R", "\"$0\""), REELWRIGHT_EXECUTABLE});
        process.waitForFinished(120'000);
        m_output = process.readAll();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    std::optional<Scratch> m_disk;
    QByteArray m_output;
};

const Suite<SafeWritesTest> suite;

} // namespace rw::test::safe_writes_test

#include "safe_writes_test.moc"
