#include "core/io/file_source.h"
#include "core/io/file_writing.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>

namespace rw::test::command_line_test {

namespace {

struct Outcome {
    int status = -1;
    QByteArray out;
    QByteArray err;

    bool isClean() const { return status == 0 && err.isEmpty(); }
    QJsonDocument json() const { return QJsonDocument::fromJson(out); }
};

} // namespace

class CommandLineTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        // Two heads come up once in four spins and pay 3: a return of 3/4.
        QString coin = "{'format': 1, 'name': 'Coins', 'symbols': {'head': {}, 'tail': {}}, 'rows': 1,\n"
                       "'reels': [['head', 'tail'], ['head', 'tail']], 'lines': [[0, 0]],\n"
                       "'pays': [{'run': 'head', 'pays': {'2': 3}}]}";
        coin.replace('\'', '"');
        write("coin.json", coin);
        write("generous.json", QString(coin).replace("3}", "4}"));
        write("bad.json", QString(coin).replace("\"run\": \"head", "\"run\": \"haed").replace("[0, 0]", "[0, 1]"));
    }

    void balanceWritesTheWholePackageOrNothing()
    {
        const Outcome done = run("balance golden-sevens --rtp 0.9 --by strips --lines 5 -o balanced --json");
        QVERIFY2(done.isClean(), done.err);
        QCOMPARE(done.json()["buttons"].toArray().size(), 20);
        const double rtp = run("analyze balanced --lines 5 --json").json()["rtp"].toDouble();
        QCOMPARE(done.json()["rtp"].toDouble(), rtp);
        QVERIFY(std::abs(rtp - 0.9) <= 1e-4);
        QVERIFY(!QDir(m_folder.filePath("balanced/themes")).isEmpty());
        QVERIFY(run("balance coin.json --rtp 1.02 --by scale -o rich").out.contains("100% or more"));
        QCOMPARE(run("balance coin.json --rtp 5 --by strips -o never").status, 1);
        QVERIFY(!QFileInfo::exists(m_folder.filePath("never")));
    }

    void balanceKeepsItsTargetsAndWritesEditions()
    {
        QVERIFY(QFile::copy(REELWRIGHT_TESTS_DIR "/fixtures/desk/forge.json", m_folder.filePath("forge.json")));
        write("stacks.json", QString("{'stacks': {'wild': 3}}").replace('\'', '"'));
        const Outcome split = run("balance forge.json --rtp 0.962 --part base=0.6 --part free=0.22 --by strips "
                                  "--constraints stacks.json -o split --json");
        QVERIFY2(split.isClean(), split.err);
        QVERIFY(std::abs(split.json()["parts"]["free"].toDouble() - 0.22) <= 0.003);
        QCOMPARE(run("balance split -o again --json").json()["edited_stops"].toInt(-1), 0);

        const auto rtpOf = [&](const QString &words) {
            return run("analyze --json " + words).json()["rtp"].toDouble();
        };
        const Outcome low = run("balance split --rtp 0.88 --as-edition low --json");
        QVERIFY2(low.isClean(), low.err);
        QCOMPARE(low.json()["targets"]["parts"]["free"].toDouble(), 0.2012);
        QCOMPARE(rtpOf("split"), split.json()["rtp"].toDouble());
        QVERIFY(std::abs(rtpOf("split --edition low") - 0.88) <= 1e-4);
        QVERIFY(run("balance split --as-edition low --seed 2 -o copy").isClean());
        QVERIFY(std::abs(rtpOf("copy --edition low") - 0.88) <= 1e-4);

        // Pays alone cannot hold the stored split, and are not asked to.
        const Outcome cheap = run("balance split --rtp 0.8 --by pays -o cheap");
        QVERIFY2(cheap.isClean() && cheap.out.contains("a stored target was not aimed at"), cheap.out + cheap.err);
        QVERIFY(run("balance cheap --rtp 0.9 --by scale -o scaled").isClean());
        QCOMPARE(run("balance split --part free=0.5 --part base=0.6 --as-edition never").status, 1);
        QVERIFY(run("analyze split --edition never").err.contains("unknown edition"));
    }

    void everyCommandHasHelp()
    {
        const Outcome all = run("--help");
        for (const QByteArray command :
             {"edit", "play", "list", "new", "check", "spin", "analyze", "simulate", "render", "export"}) {
            const Outcome help = run(command + " --help");
            QVERIFY(all.out.contains("  " + command + ' '));
            QVERIFY2(help.isClean() && help.out.startsWith("Usage: reelwright " + command), command);
        }
    }

    void failuresGiveAStatusAndACause_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("analyse coin.json") << 2 << "did you mean \"analyze\"";
        QTest::newRow("check") << 2 << "M is missing";
        QTest::newRow("check coin.json --jsno") << 2 << "did you mean \"--json\"";
        QTest::newRow("spin coin.json") << 2 << "--stops";
        QTest::newRow("spin coin.json --stops 0,0 --bet 0.001") << 2 << "hundredths";
        QTest::newRow("simulate coin.json --rounds 0") << 2 << "--rounds";
        QTest::newRow("render coin.json -o x.png --size 9000x9") << 2 << "8,192";
        QTest::newRow("report coin.json -o x.doc") << 2 << ".xlsx, .pdf or .html";
        QTest::newRow("report coin.json -o coin.json/x.pdf") << 1 << "coin.json";
        QTest::newRow("export coin.json --to tape -o x") << 2 << "--to";
        QTest::newRow("export coin.json --to reel -o generous.json") << 1 << "already exists";
        QTest::newRow("balance coin.json --by scale -o x") << 2 << "--rtp is needed";
        QTest::newRow("balance coin.json --rtp 0.9 --by scale") << 2 << "-o takes";
        QTest::newRow("balance coin.json --rtp 0.9 --by strips --part 0.2 -o x") << 2 << "such as free=0.25";
        QTest::newRow("balance coin.json --rtp 0.9 --by strips --part free=0.2 -o x") << 1 << "unknown feature";
        QTest::newRow("balance coin.json --rtp 0.9 --by scale --step 0.1 -o x") << 2 << "by pays";
        QTest::newRow("balance five-cards --rtp 0.9 --by scale --as-edition low") << 1 << "bundled machine";
        QTest::newRow("balance coin.json --rtp 0.9 --by pay -o x") << 2 << "did you mean \"pays\"";
        QTest::newRow("balance coin.json --rtp 95% --by scale -o x") << 2 << "did you mean 0.95";
        QTest::newRow("balance coin.json --rtp 95 --by scale -o x") << 1 << "did you mean 0.95";
        QTest::newRow("balance coin.json --rtp 0.9 --by pays -o x") << 1 << "the nearest found is 100.0000%";
        QTest::newRow("balance coin.json --rtp 0.9 --by scale -o bad.json") << 1 << "already exists";
        QTest::newRow("balance coin.json --rtp 0.9 --by strips --constraints bad.json -o x") << 1 << "bad.json: ";
        QTest::newRow("spin coin.json --stops 0,2 --json") << 1 << "reel 1 has no stop 2";
        QTest::newRow("spin coin.json --stops 0,0 --lines 2") << 1 << "cannot play 2 lines";
        QTest::newRow("analyze bad.json --json") << 1 << "bad.json: pays[0].run (line 3, column 11)";
        QTest::newRow("analyze golden-seven") << 1 << "did you mean \"golden-sevens\"";
        QTest::newRow("new coin.json") << 1 << "already exists";
        QTest::newRow("edit") << 1 << "needs a display";
        QTest::newRow("play coin.json") << 1 << "needs a display";
    }

    void failuresGiveAStatusAndACause()
    {
        QFETCH(QString, cause);
        const Outcome outcome = run(QTest::currentDataTag());
        QTEST(outcome.status, "status");
        QVERIFY2(outcome.err.contains(cause.toUtf8()), outcome.err);
        QCOMPARE(outcome.out, "");
    }

    void reportsAreWrittenQuietly()
    {
        for (const QByteArray file : {"coin.xlsx", "coin.pdf", "coin.html"}) {
            const Outcome report = run("report coin.json --bet 2 --json -o " + file);
            QVERIFY2(report.isClean(), report.err);
            QCOMPARE(report.json()["checksum"].toString().size(), 64);
            QVERIFY(QFileInfo(m_folder.filePath(file)).size() > 1000);
        }
    }

    void listedMachinesAreClean()
    {
        const QJsonArray machines = run("list --json").json().array();
        QCOMPARE(machines.size(), bundledMachineIds().size());
        for (const QJsonValue &machine : machines) {
            QVERIFY(!machine["name"].toString().isEmpty() && !machine["themes"].toArray().isEmpty());
            const Outcome check = run("check " + machine["id"].toString());
            QVERIFY2(check.isClean(), check.err);
        }
    }

    void aNewMachineExportsAndOpens()
    {
        QVERIFY(run("new blank").isClean());
        QVERIFY(run("check blank").isClean());
        QVERIFY(run("new mine --template golden-sevens").isClean());
        QVERIFY(run("export mine --to reel -o mine.reel").isClean());
        const Outcome packed = run("spin mine.reel --stops 0,1,2.5 --json");
        QVERIFY(packed.isClean());
        QCOMPARE(packed.out, run("spin golden-sevens --stops 0,1,2.5 --json").out);
    }

    void checkTellsErrorsFromWarnings()
    {
        const Outcome bad = run("check bad.json --json"), generous = run("check generous.json --json");
        QCOMPARE(bad.status, 1);
        QCOMPARE(bad.json()["errors"].toArray().size(), 2);
        QVERIFY(generous.isClean());
        QVERIFY(generous.json()["warnings"][0].toString().contains("100%"));
    }

    void spinPrintsTheWins()
    {
        const Outcome spin = run("spin coin.json --stops 0,0 --bet 0.1 --json");
        QVERIFY(spin.isClean());
        QVERIFY(spin.out.contains("\"win\": 0.3,"));
        QCOMPARE(spin.json()["window"][1][0].toString(), "head");
        QCOMPARE(spin.json()["wins"][0]["cells"][1].toArray(), (QJsonArray{1, 0}));
    }

    void analysisAndSimulationAgree()
    {
        const Outcome exact = run("analyze coin.json --json");
        QVERIFY(exact.isClean());
        QCOMPARE(exact.json()["rtp_exact"].toString(), "3/4");
        QCOMPARE(exact.json()["hit_frequency"].toDouble(), 0.25);
        const Outcome played = run("simulate coin.json --rounds 100000 --seed 5 --threads 1 --json");
        QVERIFY(played.isClean());
        QVERIFY(std::abs(played.json()["rtp"].toDouble() - 0.75) < 0.02);
        QCOMPARE(played.out, run("simulate coin.json --rounds 100000 --seed 5 --threads 2 --json").out);
    }

    void aModeIsPlayedAtItsPrice()
    {
        writeCoinsWith("'modes': {'ante': {'cost': 2, 'reels': [['head'], ['head', 'tail']]}}");
        const QJsonDocument ante = run("analyze more.json --mode ante --bet 2 --json").json();
        QCOMPARE(ante["mode"].toString(), "ante");
        QCOMPARE(ante["price"].toDouble(), 4);
        QCOMPARE(ante["hit_frequency"].toDouble(), 0.5);
        QCOMPARE(ante["rtp"].toDouble(), 0.75);
        QVERIFY(run("analyze more.json --json").json()["mode"].isNull());
        const QJsonDocument played = run("simulate more.json --mode ante --rounds 20000 --json").json();
        QVERIFY(std::abs(played["hit_frequency"].toDouble() - 0.5) < 0.02);
        QVERIFY(run("spin more.json --stops 1,0").isClean());
        QCOMPARE(run("spin more.json --stops 1,0 --mode ante").status, 1);
        const Outcome misspelt = run("analyze more.json --mode anta");
        QVERIFY2(misspelt.status != 0 && misspelt.err.contains("ante"), misspelt.err);

        write("strips.csv", "Reel 1,Reel 2\nhead,head\n");
        QVERIFY(run("import-table strips.csv --as strips --into more.json --mode ante").isClean());
        QCOMPARE(run("analyze more.json --mode ante --json").json()["rtp"].toDouble(), 1.5);
        QCOMPARE(run("analyze more.json --json").json()["rtp"].toDouble(), 0.75);
        QCOMPARE(run("import-table strips.csv --as strips --into more.json --variant 1").status, 1);
    }

    void theWholeRoundIsGivenOnRequest()
    {
        writeCoinsWith("'variants': [{'weight': 3}, {'multiplier': 10}], 'win_cap': 25");
        QVERIFY(run("analyze more.json --json").json()["round"].isUndefined());
        const QJsonDocument figures = run("analyze more.json --round --json").json();
        const QJsonValue round = figures["round"];
        QCOMPARE(round["method"].toString(), "exact");
        QCOMPARE(round["max_win"].toDouble(), 25);
        QCOMPARE(round["max_win_chance"].toDouble(), 0.0625);
        QCOMPARE(figures["cap_chance"].toDouble(), 0.0625);
        QList<double> rows;
        for (const QJsonValue row : round["at_least"].toArray())
            rows << row["stakes"].toDouble() << row["probability"].toDouble();
        QCOMPARE(rows, (QList<double>{1, 0.25, 2, 0.25, 5, 0.0625, 10, 0.0625, 20, 0.0625}));
        QCOMPARE(figures["combinations"][0]["chance_per_spin"].toDouble(), 0.25);
        QVERIFY(run("analyze more.json --round").out.contains("25.00, 1 in 16"));
    }

    void theSeedMakesTheDrawsThatTheStopsLeaveOpen()
    {
        writeCoinsWith("'modifiers': [{'replace': 'tail', 'with': ['head', 'tail']}]");
        const QString spin = "spin more.json --stops 1,1 --json";
        QCOMPARE(run(spin).out, run(spin + " --seed 1").out);
        QSet<double> wins;
        for (int seed = 1; seed <= 12; ++seed)
            wins << run(spin + " --seed " + QString::number(seed)).json()["win"].toDouble(-1);
        QCOMPARE(wins, (QSet<double>{0, 3}));
    }

    void aModIsWrittenOnlyIfItIsFaithfulOrMayBeApproximate()
    {
        QVERIFY(run("new blocks --template minislots").isClean());
        const Outcome faithful = run("export blocks --to minislots -o blocks-mod --json");
        QVERIFY2(faithful.isClean() && faithful.json()["faithful"].toBool(), faithful.err);
        QCOMPARE(faithful.json()["rtp"].toDouble(), run("analyze blocks --json").json()["rtp"].toDouble());
        QCOMPARE(run("export blocks --to luanti-game -o game").status, 2);

        const Outcome refused = run("export coin.json --to minislots -o coin-mod");
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.err.contains("3 rows") && refused.err.contains("75%") && refused.out.isEmpty(), refused.err);
        QVERIFY(!QFileInfo::exists(m_folder.filePath("coin-mod")));
        const Outcome approximate = run("export coin.json --to minislots -o coin-mod --approximate --json");
        QVERIFY2(approximate.isClean(), approximate.err);
        QCOMPARE(approximate.json()["differences"][0]["path"].toString(), "rows");
        QVERIFY(QFileInfo::exists(m_folder.filePath("coin-mod/init.lua")));
    }

    void renderDrawsTheStopsWithoutADisplay()
    {
        const auto drawn = [&](const QString &stops) {
            const Outcome outcome = run("render coin.json -o shot.png --size 320x200 --stops " + stops);
            return outcome.isClean() ? readFile(m_folder.filePath("shot.png"), 1 << 20) : outcome.err.toStdString();
        };
        const std::string png = drawn("0,1");
        QVERIFY2(png.starts_with("\x89PNG"), png.c_str());
        QCOMPARE(qFromBigEndian<qint32>(&png[16]), 320);
        QCOMPARE(qFromBigEndian<qint32>(&png[20]), 200);
        QVERIFY(png != drawn("1,0"));
        qputenv("QT_FONT_DPI", "192");
        const std::string onADenseScreen = drawn("0,1");
        qunsetenv("QT_FONT_DPI");
        QVERIFY(onADenseScreen == png);
    }

private:
    void write(const QString &name, const QString &text) const
    {
        writeFileAtomically(m_folder.filePath(name), text.toStdString());
    }

    /// Writes more.json.
    void writeCoinsWith(QString members) const
    {
        const QString coin = QString::fromStdString(readFile(m_folder.filePath("coin.json"), 1 << 20));
        write("more.json", coin.chopped(1) + ", " + members.replace('\'', '"') + '}');
    }

    /// Runs the program in the test's folder, with no display.
    Outcome run(const QString &words) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        environment.insert("REELWRIGHT_CACHE_DIR", m_folder.filePath("cache"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(REELWRIGHT_EXECUTABLE, words.split(' '));
        const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QTemporaryDir m_folder;
};

const Suite<CommandLineTest> suite;

} // namespace rw::test::command_line_test

#include "command_line_test.moc"
