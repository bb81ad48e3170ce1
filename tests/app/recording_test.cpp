#include "core/formats/machine_file.h"
#include "core/formats/scenarios.h"
#include "core/io/file_source.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>
#include <QXmlStreamReader>

namespace rw::test::recording_test {

namespace {

const std::string machine = R"({"format": 2, "name": "A <&> B", "symbols": {"a": {}, "b": {}, "s": {}, "c": {}},
    "rows": 1, "lines": [[0,0,0]], "win_cap": 400,
    "reels": [["a","b","b","s","c"], ["a","b","b","s","c"], ["a","b","b","s","c"]],
    "pays": [{"run": "a", "pays": {"2": 2, "3": 100}}, {"scatter": "s", "feature": "free", "times": {"3": 2}},
             {"scatter": "c", "feature": "hold", "times": {"2": 1}}],
    "features": {"free": {"kind": "free_spin", "multiplier": 3},
        "hold": {"kind": "hold_and_spin", "chance": 0.1, "full_prize": 9, "values": [{"pay": 1, "weight": 7}, {"pay": 5}]}},
    "editions": {"low": {"pay_scale": 0.5}, "mid": {"pay_scale": 0.8}}})";

const std::string ownScenario = R"({"format": 1, "scenarios": [
    // from the lab
    {"name": "Mine", "lines": 1, "bet": 1, "spins": ["0,0,1"], "win": 2}]})";

} // namespace

class RecordingTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_disk.emplace();
        m_disk->write("m/machine.json", machine);
        m_disk->write("m/scenarios.json", ownScenario);
    }

    void recordingCoversEverythingAndKeepsTheTestersOwn()
    {
        QCOMPARE(run("test m"), 0);
        QVERIFY(says("not covered A full screen in hold") && says("ok Mine: 2.00"));
        QCOMPARE(run("test m --record"), 0);
        const std::string saved = m_disk->read("m/scenarios.json");
        QVERIFY(saved.find("// from the lab") != std::string::npos);
        QCOMPARE(m_disk->read("m/machine.json"), machine);
        const std::vector<Scenario> scenarios = parseScenarios(saved);
        QVERIFY(scenarios.front() == parseScenarios(ownScenario).front());
        for (const char *name : {"3 × a", "3 × a, in free", "The feature hold", "A coin of 5, in hold",
                                 "A retrigger of free", "A full screen in hold", "A round that reaches the cap"})
            QVERIFY2(std::ranges::count(scenarios, name, &Scenario::name) == 3, name);
        QCOMPARE(run("test m"), 0);
        QVERIFY2(!says("not covered"), qPrintable(m_output));
        for (const char *again : {"test m --record", "test m --record --edition low"}) {
            QCOMPARE(run(again), 0);
            QCOMPARE(m_disk->read("m/scenarios.json"), saved);
        }
    }

    void aChangedPayIsNamed()
    {
        QCOMPARE(run("test m --record"), 0);
        change("\"3\": 100", "\"3\": 150");
        QCOMPARE(run("test m --junit out.xml"), 1);
        QVERIFY2(says("pays[0].pays.3 was 100, and is now 150") && says("3 × a: it pays 150, where it paid 100")
                     && says("the RTP was"),
                 qPrintable(m_output));

        std::map<QString, int> elements;
        QXmlStreamAttributes totals;
        QXmlStreamReader xml(QByteArray::fromStdString(m_disk->read("out.xml")));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && ++elements[xml.name().toString()]
                && totals.isEmpty())
                totals = xml.attributes();
        }
        QVERIFY(!xml.hasError() && elements["testsuite"] == 3 && elements["failure"] >= 9);
        QCOMPARE(totals.value("name").toString(), "A <&> B");
        QCOMPARE(totals.value("tests").toInt(), elements["testcase"]);
        QCOMPARE(totals.value("failures").toInt(), elements["failure"]);
        QCOMPARE(run("test m --record --junit out.xml"), 0);
        QVERIFY(m_disk->read("out.xml").find("<failure") == std::string::npos);
    }

    void aChangedWeightBreaksOnlyThePin()
    {
        QCOMPARE(run("test m --record"), 0);
        change("\"weight\": 7", "\"weight\": 2");
        change("\"chance\": 0.1", "\"chance\": 0.02");
        change("[[\"a\",", "[[[\"a\",2],");
        QCOMPARE(run("test m"), 1);
        QVERIFY2(says("features.hold.values[0].weight was 7, and is now 2") && says("reels[0] has changed")
                     && says("the RTP was") && !says("FAILED"),
                 qPrintable(m_output));
    }

    void eachEditionStandsOrFallsAlone()
    {
        QCOMPARE(run("test m --record"), 0);
        change("0.8", "0.9");
        QCOMPARE(verdicts("test m"), "own:1 low:1 mid:0");
        QCOMPARE(run("test m --edition low"), 0);
        change("\"pay_scale\": 0.5", "\"rows\": 0");
        QCOMPARE(verdicts("test m --record"), "own:1 low:0 mid:1");
        QCOMPARE(run("test m"), 1);
        QVERIFY(says("FAULTY editions.low.rows"));
        change("\"rows\": 0", "\"pay_scale\": 0.5");
        QCOMPARE(run("test m"), 0);
        QVERIFY(!says("not covered"));
        change("\"mid\"", "\"new\"");
        QCOMPARE(verdicts("test m"), "own:1 low:1 new:1 mid:0");
        QCOMPARE(verdicts("test m --record"), "own:1 low:1 new:1");
    }

    void whatCannotBeWrittenIsRefusedAndNothingIsLost()
    {
        m_disk->write("lone.json", machine);
        QCOMPARE(run("test lone.json --record"), 1);
        QVERIFY(says("cannot hold scenarios"));
        QCOMPARE(run("test five-cards --record"), 1);
        QVERIFY(says("bundled"));
        QCOMPARE(run("test m --junit m/machine.json"), 1);
        QCOMPARE(m_disk->read("m/machine.json"), machine);
        m_disk->write("m/scenarios.json", "{");
        QCOMPARE(run("test m --record"), 1);
        QCOMPARE(m_disk->read("m/scenarios.json"), "{");
    }

    void findGivesARoundThatPlaysAgain()
    {
        for (const auto &[options, least] :
             {std::pair("--retrigger", 0), std::pair("--full-screen", 12), std::pair("--cap", 400),
              std::pair("--round-win 250 --feature free", 250)}) {
            QCOMPARE(run(QString("find m --json ") + options), 0);
            const QJsonObject found = QJsonDocument::fromJson(m_output.toUtf8()).object();
            QVERIFY(found["win"].toDouble() >= least && found["stops"].toArray().size() == 3);
            const Scenario round =
                parseScenarios(QJsonDocument(found["round"].toObject()).toJson().toStdString()).at(0);
            QCOMPARE(runScenario(loadMachine(m_disk->path("m")), round).failure, "");
        }
        QCOMPARE(run("find m --round-win 401"), 1);
        QCOMPARE(run("find five-cards --full-screen"), 1);
        QVERIFY(says("no such round"));
        for (const char *wrong : {"find m --cap --retrigger", "find m --cap --losing", "find m --round-win x"})
            QCOMPARE(run(wrong), 2);
    }

private:
    int run(const QString &words)
    {
        QProcess process;
        process.setWorkingDirectory(m_disk->path());
        process.start(REELWRIGHT_EXECUTABLE, words.split(' '));
        const bool ended = process.waitForFinished(120'000);
        m_output = process.readAllStandardOutput();
        m_errors = process.readAllStandardError();
        return ended ? process.exitCode() : -1;
    }

    bool says(const QString &text) const { return (m_output + m_errors).simplified().contains(text); }

    /// Each edition, and whether it passed.
    QString verdicts(const QString &words)
    {
        const int status = run(words + " --json");
        QStringList each;
        const QJsonObject result = QJsonDocument::fromJson(m_output.toUtf8()).object();
        for (const QJsonValue edition : result["editions"].toArray())
            each << edition["edition"].toString("own") + (edition["ok"].toBool() ? ":1" : ":0");
        return status == (each.join(' ').contains(":0") ? 1 : 0) ? each.join(' ') : "the wrong status";
    }

    void change(const std::string &from, const std::string &to)
    {
        std::string text = m_disk->read("m/machine.json");
        m_disk->write("m/machine.json", text.replace(text.find(from), from.size(), to));
    }

    std::optional<Scratch> m_disk;
    QString m_output;
    QString m_errors;
};

const Suite<RecordingTest> suite;

} // namespace rw::test::recording_test

#include "recording_test.moc"
