#include "core/analysis/analyser.h"
#include "core/formats/machine_file.h"
#include "core/interchange/books/stake_engine.h"
#include "core/interchange/books/stake_fit.h"
#include "tests/support/schema.h"
#include "tests/support/scratch.h"
#include "tests/support/shell.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

namespace rw::test::stake_engine_test {

/// Its top pay comes once in 10^8 spins, and free spins that retrigger reach the cap about as seldom.
std::string rareMachine(const std::string &bonus = R"({"kind": "pick", "prizes": [1, 2.5, 10], "picks": 2})")
{
    const std::string reel = R"([["a", 40], ["b", 50], ["s", 6], ["p", 3], "top"])";
    return R"({"format": 2, "name": "Rare", "symbols": {"a": {}, "b": {}, "s": {}, "p": {}, "top": {}}, "rows": 1,
        "bets": {"cost": 1}, "win_cap": 5000, "reels": [)"
           + joined({reel, reel, reel, reel}, ",") + R"(],
        "pays": [{"scatter": "a", "pays": {"3": 0.5, "4": 4}}, {"scatter": "top", "pays": {"2": 20, "3": 300, "4": 6000}},
                 {"scatter": "s", "feature": "free", "times": {"2": 5}},
                 {"scatter": "p", "feature": "bonus", "times": {"2": 1}}],
        "modes": {"buy": {"cost": 10, "feature": "free", "times": 5}},
        "features": {"free": {"kind": "free_spin", "multiplier": 3}, "bonus": )"
           + bonus + "}}";
}

class StakeEngineTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_disk.emplace();
        m_disk->write("m/machine.json", rareMachine());
    }

    void theTableHasTheOddsOfTheGame()
    {
        const ShellOutcome outcome = shell("$R export m --to stake-engine --rounds 4000 -o out");
        QVERIFY2(outcome.status == 0, outcome.err);
        const QJsonArray modes = QJsonDocument::fromJson(m_disk->read("out/index.json").c_str())["modes"].toArray();
        QCOMPARE(modes.size(), 2);
        const Machine machine = loadMachine(m_disk->path("m"));
        const std::vector<Game> games = gamesOfModes(machine, machine.defaultWager());
        for (int index = 0; index < 2; ++index) {
            const QJsonValue mode = modes[index];
            QCOMPARE(mode["name"].toString(), index == 0 ? "base" : "buy");
            QCOMPARE(mode["cost"].toDouble(), index == 0 ? 1 : 10);
            const QList<QByteArray> rows = shell("cat out/" + mode["weights"].toString()).out.trimmed().split('\n');
            const QList<QByteArray> books =
                shell("zstd -dc out/" + mode["events"].toString()).out.trimmed().split('\n');
            QCOMPARE(rows.size(), 4000);
            QCOMPARE(books.size(), 4000);
            std::map<double, double> weights;
            double all = 0, mean = 0;
            for (int row = 0; row < rows.size(); ++row) {
                const QList<QByteArray> cells = rows[row].split(',');
                const QJsonObject book = QJsonDocument::fromJson(books[row]).object();
                const qint64 weight = cells[1].toLongLong(), payout = cells[2].toLongLong();
                QVERIFY(weight > 0 && payout % 10 == 0);
                QCOMPARE(book["id"].toInteger(), cells[0].toLongLong());
                QCOMPARE(book["payoutMultiplier"].toInteger(), payout);
                qint64 sum = 0;
                for (const QJsonValue &event : book["events"].toArray())
                    sum += event["win"].toInteger() - event["cut"].toInteger();
                QCOMPARE(sum, payout);
                weights[double(payout) / 100] += double(weight);
                all += double(weight);
                mean += double(weight) * double(payout) / 100;
            }
            QCOMPARE(schemaFaults("round", (books.first(3) + books.last(3)).join('\n').toStdString()), "");

            Job job;
            const Figures figures = analyse(games[size_t(index)], {.wholeRound = true}, job);
            QVERIFY(figures.round->exact);
            QVERIFY(std::abs(mean / all / mode["cost"].toDouble() - figures.rtp) < 1e-6);
            QCOMPARE(weights.rbegin()->first, 5000);
            for (const double stakes : {0.1, 1.0, 5.0, 20.0, 100.0, 200.0, 500.0, 1000.0, 5000.0}) {
                double tail = 0;
                for (auto entry = weights.lower_bound(stakes); entry != weights.end(); ++entry)
                    tail += entry->second / all;
                const double truth = figures.round->whole.at(stakes).chance;
                QVERIFY2(std::abs(tail / truth - 1) < 0.01,
                         qPrintable(QString("%1: %2, not %3").arg(stakes).arg(tail).arg(truth)));
            }
        }
    }

    void aSeedGivesTheSameBytesOnAnyThreads()
    {
        const QString run = "$R export m --to stake-engine --rounds 2000 ";
        const ShellOutcome outcome = shell(run + "--threads 1 -o a && " + run + "--threads 3 -o b && diff -r a b && "
                                           + run + "--seed 2 -o c && ! diff -rq a c");
        QVERIFY2(outcome.status == 0, outcome.err + outcome.out);
    }

    void whatTheFormatCannotHoldIsRefusedAndTheWayOutWorks_data()
    {
        QTest::addColumn<QString>("bonus");
        QTest::addColumn<QByteArray>("place");
        QTest::addColumn<QString>("mend");
        QTest::newRow("pot") << R"({"kind": "jackpot", "seed": 5, "share": 0.01})"
                             << QByteArray("features.bonus.share (line") << "s/0.01/0/";
        QTest::newRow("prize") << R"({"kind": "wheel", "prizes": [{"pay": 1}, {"pay": 0.25}]})"
                               << QByteArray("features.bonus.prizes[1] (line") << "s/0.25/0.3/";
        QTest::newRow("choice")
            << R"({"kind": "choice", "by": "player", "options": [{"feature": "free", "times": 1}, {"feature": "free", "times": 2}]})"
            << QByteArray("features.bonus.by (line") << "s/player/chance/";
        QTest::newRow("menu") << R"({"kind": "script", "states": {"a": [{"menu": [{"label": "x"}, {"label": "y"}]}]}})"
                              << QByteArray("features.bonus.states.a[0]") << R"(s/, {"label": "y"}//)";
        QTest::newRow("multiplier") << R"({"kind": "free_spin", "boosts": [{"of": ["a"], "multipliers": {"1": 1.25}}]})"
                                    << QByteArray("pays[0] (line") << "s/1.25/2/";
    }

    void whatTheFormatCannotHoldIsRefusedAndTheWayOutWorks()
    {
        QFETCH(QString, bonus);
        QFETCH(QByteArray, place);
        QFETCH(QString, mend);
        m_disk->write("m/machine.json", rareMachine(bonus.toStdString()));
        const QString run = "$R export m --to stake-engine --rounds 5000 -o out";
        const ShellOutcome refused = shell(run);
        QVERIFY2(refused.status == 1 && refused.err.contains("cannot hold") && refused.err.contains(place),
                 refused.err);
        QCOMPARE(shell("ls -A").out, "m\n");
        const ShellOutcome mended = shell("sed -i '" + mend + "' m/machine.json && " + run);
        QVERIFY2(mended.status == 0, mended.err);
    }

    void paysOutOfStepAreMendedByBalancing()
    {
        const ShellOutcome refused = shell("$R export pearl-reef --to stake-engine -o out");
        QVERIFY2(refused.status == 1 && refused.err.contains("--by pays --step 0.1"), refused.err);
        const ShellOutcome balanced = shell("$R balance pearl-reef --rtp 0.96 --by pays --step 0.1 -o stepped");
        QVERIFY2(balanced.status == 0, balanced.err);
        const Machine machine = loadMachine(m_disk->path("stepped"));
        QVERIFY(stakeEngineFaults(machine, machine.defaultWager()).empty());
    }

    void gamesOfSkillAreRefused()
    {
        const Machine machine = loadMachine("deep-seam");
        const Faults faults = stakeEngineFaults(machine, machine.defaultWager());
        const auto isRefused = [&](const char *feature) {
            return std::ranges::any_of(faults, [&](const Fault &fault) {
                return isWithin(fault.path, feature) && fault.message.starts_with("what the player chooses");
            });
        };
        QVERIFY(isRefused("features.minefield"));
        // Its menu has one option, which is no choice.
        QVERIFY(!isRefused("features.trail"));
    }

    void nothingIsReplacedOrHalfWritten()
    {
        const QString run = "$R export m --to stake-engine --rounds 3000 -o ";
        QVERIFY(shell(run + "m").err.contains("not an empty folder"));
        for (const QString folder : {"out", "empty"}) {
            const ShellOutcome full = shell("mkdir -p empty; ulimit -f 8; " + run + folder);
            QVERIFY2(full.status == 1 && full.err.contains("cannot be written"), full.err);
        }
        const Machine machine = loadMachine(m_disk->path("m"));
        Job job;
        job.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 exportToStakeEngine(machine, {machine.defaultWager()}, m_disk->path("out"), job));
        QCOMPARE(shell("find . | sort | xargs").out, ". ./empty ./m ./m/machine.json\n");
    }

private:
    ShellOutcome shell(const QString &script) const { return runShell(m_disk->path(), script); }

    std::optional<Scratch> m_disk;
};

const Suite<StakeEngineTest> suite;

} // namespace rw::test::stake_engine_test

#include "stake_engine_test.moc"
