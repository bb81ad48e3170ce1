#include "core/io/file_writing.h"
#include "tests/support/books.h"
#include "tests/support/suite.h"

#include "core/io/file_source.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

namespace rw::test::autoplay_test {

class AutoplayTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_home.emplace();
        m_profile = m_home->filePath("profile");
        m_machine = m_home->filePath("coins.json");
        writeMachine("{}");
    }

    void anyMachineIsPlayedForExactlyItsRounds_data()
    {
        QTest::addColumn<QString>("cabinet");
        QTest::addColumn<QString>("bets");
        QTest::addColumn<QStringList>("options");
        QTest::newRow("plain") << "{}" << "[1]" << QStringList();
        QTest::newRow("fractions") << "{'least_note': 0.2}" << "[0.07]" << QStringList();
        QTest::newRow("huge stakes in coins") << "{'largest_note': 0.01}" << "[1000000000]" << QStringList();
        QTest::newRow("beyond the buttons") << "{}" << "[1]" << QStringList{"--bet", "5000000000.01", "--lines", "2"};
        QTest::newRow("only three twos fit")
            << "{'least_note': 2, 'largest_note': 5, 'max_balance': 6}" << "[6]" << QStringList();
    }

    void anyMachineIsPlayedForExactlyItsRounds()
    {
        QFETCH(QString, cabinet);
        QFETCH(QString, bets);
        QFETCH(QStringList, options);
        writeMachine(cabinet.toStdString(), bets.toStdString());
        QCOMPARE(linesOf(*autoplay(120, options)), 120);
        QCOMPARE(audit()["rounds"].toInt(), 120);
    }

    void killsLoseNoRoundAndPayNoneTwice()
    {
        Random random(5);
        int stored = 0, unfinished = 0;
        for (int kill = 0; kill < 40 || (unfinished == 0 && kill < 200); ++kill) {
            const auto process = autoplay(1'000'000);
            QVERIFY(process->waitForReadyRead());
            QThread::usleep(random.below(20'000));
            const int printed = killed(*process);
            const auto before = contentsOf(m_profile);
            const QJsonObject report = audit();
            QVERIFY(contentsOf(m_profile) == before);
            const int added = report["rounds"].toInt() - std::exchange(stored, report["rounds"].toInt());
            QVERIFY2(added == printed || added == printed + 1, qPrintable(QString("%1, %2").arg(added).arg(printed)));
            unfinished += report["unfinished"].toInt();
        }
        QVERIFY(unfinished > 0);
        QCOMPARE(linesOf(*autoplay(5)), 5);
        QCOMPARE(audit()["rounds"].toInt(), stored + 5);
    }

    void killsLoseNothingOfStickySpinsChoicesOrPots()
    {
        writeFileAtomically(m_machine,
                            R"({"format": 2, "name": "Sticky", "symbols": {"a": {}, "s": {}, "w": {"wild": {}}},
            "rows": 2, "reels": [["a", "s", "w", "a"], ["a", "w", "a", "s"]], "win_cap": 30,
            "pays": [{"ways": "a", "pays": {"2": 1}}, {"scatter": "s", "feature": "pot", "times": {"2": 1}}],
            "modes": {"buy": {"cost": 7.5, "feature": "choose", "times": 3}},
            "features": {"choose": {"kind": "choice", "by": "player", "options": [{"feature": "free", "times": 3}]},
                         "free": {"kind": "free_spin", "sticky": {"symbols": ["w"]}},
                         "pot": {"kind": "jackpot", "seed": 2, "share": 0.013}}})");
        killDuringRounds({"--mode", "buy"}, true);
    }

    void killsLoseNothingOnTheBundledMachinesWithMechanics_data()
    {
        QTest::addColumn<QString>("machine");
        QTest::addColumn<QStringList>("options");
        QTest::newRow("ways") << "tundra-lights" << QStringList();
        QTest::newRow("ante") << "tumblebees" << QStringList{"--mode", "ante"};
        QTest::newRow("buy") << "tumblebees" << QStringList{"--mode", "buy"};
        QTest::newRow("pots") << "velvet-magpie" << QStringList();
    }

    void killsLoseNothingOnTheBundledMachinesWithMechanics()
    {
        QFETCH(QString, machine);
        QFETCH(QStringList, options);
        m_machine = machine;
        killDuringRounds(options, false);
    }

    void aKillWhileTheProfileIsMadeIsNotDamage()
    {
        Random random(6);
        for (int kill = 0; kill < 20; ++kill) {
            m_profile = m_home->filePath(QString::number(kill));
            const auto process = autoplay(1'000'000);
            while (!QFile::exists(m_profile) && !process->waitForFinished(0)) {
            }
            QThread::usleep(random.below(12'000));
            const int printed = killed(*process);
            const bool wasMade = QFile::exists(m_profile);
            QVERIFY(audit(wasMade ? 0 : 1)["rounds"].toInt() >= printed);
            QCOMPARE(linesOf(*autoplay(1)), 1);
        }
    }

    void anUnfinishedRoundEndsOnTheMachineThatBeganIt()
    {
        const auto package = coinPackage();
        const auto till = Profile(m_profile).till(machineKey(m_machine));
        till->install(package, {});
        till->feed(100, 1);
        till->beginRound(100, coinRound(*package, 1, 1).progress());
        writeMachine("{'currency': 'Shells'}", "[5], 'cost': 3");
        QCOMPARE(linesOf(*autoplay(3)), 3);
        QCOMPARE(till->recentRounds().at(3).progress.win, 500);
        QCOMPARE(audit()["replayed"].toInt(), 4);
    }

    void twoAtOnceBothFinishWhileTheAuditLooksOn()
    {
        writeMachine("{'max_balance': 20}");
        const auto first = autoplay(400), second = autoplay(400, {"--bet", "7"});
        QVERIFY(first->waitForReadyRead());
        for (int look = 0; look < 5; ++look)
            QVERIFY(audit()["ok"].toBool());
        QCOMPARE(linesOf(*first) + linesOf(*second), 800);
        QCOMPARE(audit()["rounds"].toInt(), 800);
    }

    void aProfileWithNoRoundsIsOkAndAMissingOneIsAnError()
    {
        const auto complaint = [this] {
            const auto process = start({"audit"});
            process->waitForFinished();
            return process->exitCode() == 1 && process->readAll().isEmpty() ? process->readAllStandardError() : "";
        };
        QVERIFY(complaint().contains(m_profile.toUtf8() + ": there is no such folder"));
        QVERIFY(!QFile::exists(m_profile));
        QVERIFY(QDir().mkpath(m_profile));
        QCOMPARE(audit()["rounds"].toInt(-1), 0);
        QVERIFY(QDir(m_profile).isEmpty());
        writeFileAtomically(m_profile + "/holiday.jpg", "");
        QVERIFY(complaint().contains("holds no profile"));
        QCOMPARE(Profile(m_profile).name(), "profile");
        QCOMPARE(audit()["rounds"].toInt(-1), 0);
    }

    void aDamagedProfileFailsTheAudit()
    {
        writeFileAtomically(m_profile + "/books.sqlite", "");
        QCOMPARE(audit(1)["ok"], QJsonValue(false));
        const auto refused = autoplay(1);
        QVERIFY(refused->waitForFinished() && refused->exitCode() == 1);
        QVERIFY(refused->readAllStandardError().contains("has been kept as") && refused->readAll().isEmpty());
    }

private:
    void writeMachine(const std::string &cabinet, const std::string &bets = "[1]") const
    {
        writeFileAtomically(m_machine, R"({"format": 1, "name": "Coins", )" + coinGame(cabinet, bets) + '}');
    }

    std::unique_ptr<QProcess> start(const QStringList &words) const
    {
        auto process = std::make_unique<QProcess>();
        process->start(REELWRIGHT_EXECUTABLE, words + QStringList{"--profile", m_profile});
        return process;
    }

    std::unique_ptr<QProcess> autoplay(int rounds, const QStringList &options = {}) const
    {
        return start(QStringList{"autoplay", m_machine, "--rounds", QString::number(rounds)} + options);
    }

    /// The audit after each kill replays the rounds and proves the pots. Only a round with a choice can be `midRound`:
    /// any other is stored whole.
    void killDuringRounds(const QStringList &options, bool midRound) const
    {
        Random random(7);
        int stored = 0, unfinished = 0;
        for (int kill = 0; kill < 8 || (midRound && unfinished == 0 && kill < 200); ++kill) {
            const auto process = autoplay(1'000'000, options);
            QVERIFY(process->waitForReadyRead());
            QThread::usleep(random.below(20'000));
            const int printed = killed(*process);
            const QJsonObject report = audit();
            const int added = report["rounds"].toInt() - std::exchange(stored, report["rounds"].toInt());
            QVERIFY(added == printed || added == printed + 1);
            unfinished += report["unfinished"].toInt();
        }
        QCOMPARE(unfinished > 0, midRound);
        QCOMPARE(linesOf(*autoplay(5, options)), 5);
        QCOMPARE(audit()["rounds"].toInt(), stored + 5);
    }

    /// Waits for a clean end.
    static int linesOf(QProcess &process)
    {
        process.waitForFinished(60'000);
        const QByteArray messages = process.readAllStandardError();
        QTest::qVerify(process.exitCode() == 0 && messages.isEmpty(), "a clean end", messages, __FILE__, __LINE__);
        return int(process.readAll().count('\n'));
    }

    /// Sends SIGKILL, and counts the lines that were printed.
    static int killed(QProcess &process)
    {
        process.kill();
        process.waitForFinished();
        return int(process.readAll().count('\n'));
    }

    QJsonObject audit(int status = 0) const
    {
        const auto process = start({"audit", "--json"});
        process->waitForFinished();
        const QByteArray messages = process->readAllStandardError();
        QTest::qVerify(process->exitCode() == status && messages.isEmpty() == (status == 0), "the audit's status",
                       messages, __FILE__, __LINE__);
        return QJsonDocument::fromJson(process->readAll()).object();
    }

    std::optional<QTemporaryDir> m_home;
    QString m_profile;
    QString m_machine;
};

const Suite<AutoplayTest> suite;

} // namespace rw::test::autoplay_test

#include "autoplay_test.moc"
