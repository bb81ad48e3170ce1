#include "tests/support/suite.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace rw::test::locale_test {

/// The program under a German locale, against itself under none.
class LocaleTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        // Qt needs only the locale's name. The C library needs it compiled, from the sources in the package "locales".
        if (QProcess::execute("localedef", {"--quiet", "-i", "de_DE", "-f", "UTF-8", m_folder.filePath(german)}) != 0)
            qInfo("The C library has no German here, so only Qt's part is tested.");
    }

    void outputAndFilesAreTheSame()
    {
        QStringList commands{
            "new mine --template pearl-reef",
            "balance golden-sevens --rtp 0.9 --by scale -o scaled",
            "check scaled --json",
            "analyze scaled --bet 0.25",
            "analyze mine --json",
            "simulate scaled --rounds 20000 --shard 1/2 --json",
            "spin golden-sevens --stops 1,2,3 --bet 1.5",

        };
        if (canDraw())
            commands << "export scaled --to csv -o tables" << "export scaled --to minislots --approximate -o mod"
                     << "import mod -o imported";
        for (const QString &command : commands) {
            const QByteArray plain = run(none, command);
            QCOMPARE(run(german, command), plain);
        }
        const QMap<QString, QByteArray> plain = filesOf(none), local = filesOf(german);
        QVERIFY(plain.contains("scaled/machine.json"));
        QCOMPARE(local.keys(), plain.keys());
        for (const QString &name : plain.keys())
            QVERIFY2(local[name] == plain[name], qPrintable(name));
    }

    void autoplaysLinesHaveADecimalPoint()
    {
        const QString lines = run(german, "autoplay golden-sevens --rounds 3 --profile ../profile");
        const QRegularExpression form(
            R"(^(Round \d: stake [\d,]+\.\d\d, win [\d,]+\.\d\d, balance [\d,]+\.\d\d\n){3}$)");
        QVERIFY2(form.match(lines).hasMatch(), qPrintable(lines));
    }

    void aReportIsInTheSystemsLanguage()
    {
        if (!canDraw())
            QSKIP("This is a build of the core alone.");
        run(german, "report golden-sevens -o ../sheet.html");
        QFile sheet(m_folder.filePath("sheet.html"));
        QVERIFY(sheet.open(QIODevice::ReadOnly));
        QVERIFY(QString(sheet.readAll()).contains(QRegularExpression(R"(Auszahlungsquote \(RTP\).*\d,\d+\xA0%)")));
    }

private:
    /// The standard output of a command that must succeed, run in a folder of the locale's own.
    QByteArray run(const QString &locale, const QString &words) const
    {
        QDir().mkpath(folderOf(locale));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("LANGUAGE");
        environment.insert("LC_ALL", locale);
        if (locale == german)
            environment.insert("LOCPATH", m_folder.path());
        environment.insert("REELWRIGHT_CACHE_DIR", folderOf(locale) + "/cache");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folderOf(locale));
        process.start(REELWRIGHT_EXECUTABLE, words.split(' '));
        const bool done =
            process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
        QTest::qVerify(done, qPrintable(words), process.readAllStandardError(), __FILE__, __LINE__);
        return process.readAllStandardOutput();
    }

    bool canDraw() const { return run(none, "--help").contains("PAR sheet"); }
    QString folderOf(const QString &locale) const { return m_folder.filePath("in-" + locale); }

    QMap<QString, QByteArray> filesOf(const QString &locale) const
    {
        QMap<QString, QByteArray> files;
        const QDir folder(folderOf(locale));
        for (QDirIterator each(folder.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
            if (QFile file(each.next()); file.open(QIODevice::ReadOnly))
                files[folder.relativeFilePath(file.fileName())] = file.readAll();
        }
        return files;
    }

    static constexpr auto none = "C.UTF-8", german = "de_DE.UTF-8";
    QTemporaryDir m_folder;
};

const Suite<LocaleTest> suite;

} // namespace rw::test::locale_test

#include "locale_test.moc"
