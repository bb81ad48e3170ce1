#include "tests/support/shell.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

namespace rw::test::shards_test {

class ShardsTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void mergedShardsAreTheWholeRunDigitForDigit_data()
    {
        QTest::addColumn<QString>("run");
        QTest::addColumn<int>("shards");
        QTest::newRow("free spins") << "pearl-reef --rounds 100001 --seed 18446744073709551615" << 7;
        QTest::newRow("bonuses") << "deep-seam --rounds 20000 --lines 10 --bet 0.5" << 3;
        QTest::newRow("more shards than blocks") << "five-cards --rounds 5000" << 4;
        QTest::newRow("one") << "five-cards --rounds 10" << 1;
    }
    void mergedShardsAreTheWholeRunDigitForDigit()
    {
        QFETCH(QString, run);
        QFETCH(int, shards);
        QCOMPARE(
            shell(QString(
                      "for i in $(seq %1); do $R simulate %2 --shard $i/%1 --threads $i --json > $i.json || exit; done")
                      .arg(shards)
                      .arg(run))
                .status,
            0);
        for (const QString form : {" --json", ""}) {
            const ShellOutcome merged = shell("$R merge $(ls -r *.json)" + form);
            QVERIFY2(merged.status == 0 && merged.err.isEmpty(), merged.err);
            QCOMPARE(merged.out, shell("$R simulate " + run + form).out);
        }
    }

    void mergeRefusesWhatIsNotOneWholeRun_data()
    {
        QTest::addColumn<QString>("second");
        QTest::addColumn<QByteArray>("message");
        const QString same = "$R simulate five-cards --rounds 9000 --json --shard ";
        QTest::newRow("repeated") << same + "1/2" << QByteArray("shard 1 is repeated: in a.json and in b.json");
        QTest::newRow("seed") << same + "2/2 --seed 2" << QByteArray("b.json has another seed");
        QTest::newRow("bet") << same + "2/2 --bet 2" << QByteArray("b.json has another bet");
        QTest::newRow("count") << same + "2/3" << QByteArray("another number of shards");
        QTest::newRow("length") << "$R simulate five-cards --rounds 9001 --json --shard 2/2"
                                << QByteArray("another length");
        QTest::newRow("machine") << "$R simulate pearl-reef --rounds 9000 --json --shard 2/2"
                                 << QByteArray("another machine");
        QTest::newRow("whole run") << "$R simulate five-cards --rounds 9000 --json"
                                   << QByteArray("b.json: this is not a shard");
        QTest::newRow("killed") << "true" << QByteArray("b.json: the file is empty");
        QTest::newRow("cut short") << same + "2/2 | sed 's/\"rounds\": \"4904\"/\"rounds\": \"4900\"/'"
                                   << QByteArray("b.json holds 4,900 of its 4,904 rounds");
    }
    void mergeRefusesWhatIsNotOneWholeRun()
    {
        QFETCH(QString, second);
        QFETCH(QByteArray, message);
        const ShellOutcome outcome = shell("$R simulate five-cards --rounds 9000 --json --shard 1/2 > a.json; " + second
                                           + " > b.json; $R merge a.json b.json");
        QVERIFY2(outcome.status == 1 && outcome.out.isEmpty() && outcome.err.contains(message), outcome.err);
        QVERIFY(shell("$R merge a.json").err.contains("of 2 shards, these are missing: 2"));
    }

    void shardsOfTheFirstReleaseMergeIntoTheSameTotals()
    {
        const ShellOutcome merged = shell("$R merge --json '" REELWRIGHT_TESTS_DIR "/fixtures/shards-0.1.0/'*.json");
        QVERIFY2(merged.status == 0, merged.err);
        QJsonObject old = QJsonDocument::fromJson(merged.out).object();
        QJsonObject now =
            QJsonDocument::fromJson(shell("$R simulate starfall-gems --rounds 9000 --seed 7 --json").out).object();
        for (const char *key : {"rtp_error", "rtp_error_reliable"})
            QVERIFY(!old.take(key).isUndefined() && !now.take(key).isUndefined());
        QCOMPARE(old, now);
    }

    void aRunTooShortForTheTailSaysSo()
    {
        for (const auto &[rounds, reliable] : {std::pair("20", false), std::pair("2000000", true)}) {
            const QString run = QString("$R simulate pearl-reef --rounds ") + rounds;
            QCOMPARE(QJsonDocument::fromJson(shell(run + " --json").out)["rtp_error_reliable"], QJsonValue(reliable));
            QCOMPARE(shell(run).out.contains("not reliable"), !reliable);
        }
    }

    void aShardMustBeOneOfTheRun()
    {
        for (const QString shard : {"0/2", "3/2", "2", "a/b", "1/0", "1/2/3"})
            QCOMPARE(shell("$R simulate five-cards --rounds 9 --shard " + shard).status, 2);
        QCOMPARE(shell("$R merge").status, 2);
    }

    void gnuParallelResumesAfterAKilledJob()
    {
        // The first time, shard 3 is set a run that cannot end in time, and is killed at it.
        const QString simulate = "$R simulate pearl-reef --seed 7 --shard {}/4 --threads 1 --json";
        const QString job = QString("echo {} >> started; if [ {} = 3 ] && mkdir killed; then timeout -s KILL 0.3 %1 "
                                    "--rounds 99999999999 > shard-{}.json; "
                                    "else %1 --rounds 300000 > shard-{}.json; fi")
                                .arg(simulate);
        const QString parallel = "seq 4 | parallel --joblog jobs.log --resume-failed '" + job + "'";
        QCOMPARE(shell(parallel).status, 1);
        QCOMPARE(shell("$R merge shard-*.json").status, 1);
        QCOMPARE(shell(parallel).status, 0);
        QCOMPARE(shell("sort started | xargs").out, "1 2 3 3 4\n");
        QCOMPARE(shell("$R merge shard-*.json --json").out,
                 shell("$R simulate pearl-reef --seed 7 --rounds 300000 --json").out);
    }

private:
    ShellOutcome shell(const QString &script) const { return runShell(m_folder->path(), script); }

    std::optional<QTemporaryDir> m_folder;
};

const Suite<ShardsTest> suite;

} // namespace rw::test::shards_test

#include "shards_test.moc"
