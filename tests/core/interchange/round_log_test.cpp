#include "core/analysis/round/endless.h"
#include "core/formats/machine_file.h"
#include "core/interchange/books/round_log.h"
#include "tests/support/machines.h"
#include "tests/support/random_machine.h"
#include "tests/support/schema.h"
#include "tests/support/scratch.h"
#include "tests/support/shell.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

namespace rw::test::round_log_test {

class RoundLogTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_disk.emplace(); }

    /// The functions before cleanupTestCase() leave a sample of their rounds in `m_sample`.
    void cleanupTestCase()
    {
        if (!m_sample.empty())
            QCOMPARE(schemaFaults("round", m_sample), "");
    }

    void bundledMachinesAddUp()
    {
        for (const char *name : {"deep-seam", "five-cards", "golden-sevens", "golden-sevens-deluxe", "pearl-reef",
                                 "starfall-gems", "tumblebees", "tundra-lights", "velvet-magpie"}) {
            const Machine machine = loadMachine(name);
            Wager wager = machine.defaultWager();
            QCOMPARE(faultOfLog(compileGame(machine, wager), {.rounds = 1500}), "");
            for (const BetMode &mode : machine.modes) {
                wager.mode = mode.id;
                QCOMPARE(faultOfLog(compileGame(machine, wager), {.rounds = 40}), "");
            }
        }
    }

    void randomMachinesAddUp()
    {
        int played = 0;
        for (std::uint64_t seed = 1; seed <= 120; ++seed) {
            const Machine machine = seed % 2 == 0 ? randomMachine(seed) : randomMechanics(seed);
            const Game game = compileGame(machine, machine.defaultWager());
            const SimulationOptions options{.rounds = 60, .seed = seed, .plainly = seed % 7 == 0};
            Job job;
            SimulationTotals totals;
            if (!endlessFeatures(game).empty() || !errorFrom([&] { totals = simulate(game, options, job); }).isEmpty()
                || totals.spins > 3000)
                continue;
            ++played;
            const QString fault = faultOfLog(game, options);
            QVERIFY2(fault.isEmpty(), qPrintable(QString::number(seed) + ": " + fault));
        }
        QVERIFY(played > 80);
    }

    /// Under a cap the engines play, and without one the judges; each draws a bonus in a way of its own.
    void everyKindOfBonusIsTheOneThatWasCounted()
    {
        Machine machine = loadMachine("deep-seam");
        for (const Feature &feature : loadMachine("golden-sevens").features)
            machine.features.push_back(feature);
        for (const Feature &feature : machine.features)
            machine.spin.pays.push_back({.kind = RuleKind::Scatter,
                                         .symbols = {machine.spin.symbols[machine.spin.pays.size() % 3].id},
                                         .feature = feature.name,
                                         .times = {{1, 1}}});
        m_types.clear();
        QCOMPARE(faultOfLog(compileGame(machine, machine.defaultWager()), {.rounds = 100}), "");
        machine.winCap = 40;
        QCOMPARE(faultOfLog(compileGame(machine, machine.defaultWager()), {.rounds = 100}), "");
        for (const char *type : {"wheel", "boxes", "pick", "hold", "respin", "field", "dig", "script", "cap"})
            QVERIFY2(m_types.contains(type), type);
    }

    void namesStayText()
    {
        // moc cannot read a raw string with an odd number of quotes, so this one is written as its code.
        const Machine machine =
            machineWith(R"("symbols": {"a\u0022\\ü": {}}, "rows": 1, "reels": [["a\u0022\\ü"]], "bets": {"cost": 1},
            "pays": [{"scatter": "a\u0022\\ü", "pays": {"1": 0.25}}])");
        QCOMPARE(faultOfLog(compileGame(machine, machine.defaultWager()), {.rounds = 1}), "");
        const QJsonDocument round = QJsonDocument::fromJson(m_disk->read("log").c_str());
        QCOMPARE(round["events"][0]["window"][0][0].toString(), "a\"\\ü");
        QCOMPARE(round["win"].toDouble(), 0.25);
    }

    void theSchemaRefusesWhatIsNoRound()
    {
        for (const char *events : {"[]", R"([{"index":0,"type":"dance"}])", R"([{"index":0,"type":"cap"}])"})
            QVERIFY(!schemaFaults("round", std::string(R"({"round":1,"win":0,"events":)") + events + '}').isEmpty());
    }

    void threadsAndShardsGiveTheSameBytes()
    {
        for (const QString machine : {"golden-sevens", "velvet-magpie"}) {
            const QString run = "$R simulate " + machine + " --rounds 13000 --seed 5 ";
            const ShellOutcome outcome =
                shell(run + "> plain && " + run + "--threads 1 --log one > logged && cmp plain logged && " + run
                      + "--threads 3 --log three && cmp one three && " + run + "--shard 1/2 --log a && " + run
                      + "--shard 2/2 --log b && cat a b | cmp - one && test $(wc -l < one) = 13000");
            QVERIFY2(outcome.status == 0, outcome.err + outcome.out);
        }
    }

    void nothingElseIsReplacedOrHalfWritten()
    {
        m_disk->write("notes", "mine");
        const QString run = "$R simulate five-cards --threads 2 ";
        QVERIFY(shell(run + "--rounds 5 --log notes").err.contains("is not a log of rounds"));
        QCOMPARE(shell(run + "--rounds 5 --log old").status, 0);
        const std::string old = m_disk->read("old");
        const ShellOutcome full = shell("ulimit -f 8; " + run + "--rounds 20000 --log old");
        QVERIFY2(full.status == 1 && full.err.contains("old: cannot be written"), full.err);

        const Machine machine = loadMachine("five-cards");
        Job job;
        job.cancel();
        QCOMPARE(writeRoundLog(compileGame(machine, machine.defaultWager()), {.rounds = 9000}, m_disk->path("old"), job)
                     .rounds,
                 0);
        QCOMPARE(m_disk->files(), (QStringList{"notes", "old"}));
        QCOMPARE(m_disk->read("old"), old);
        QCOMPARE(m_disk->read("notes"), std::string("mine"));
    }

private:
    ShellOutcome shell(const QString &script) const
    {
        QDir().mkpath(m_disk->path());
        return runShell(m_disk->path(), script);
    }

    /// Empty if the totals are simulate()'s, the lines add up to them, and the events of each line to its win.
    QString faultOfLog(const Game &game, const SimulationOptions &options)
    {
        Job job;
        const SimulationTotals totals = writeRoundLog(game, options, m_disk->path("log"), job);
        if (totals != simulate(game, options, job))
            return "other totals";
        const auto money = [](const QJsonValue &value) { return std::llround(value.toDouble() * 100); };
        std::int64_t rounds = 0, spins = 0, wins = 0;
        for (const QByteArray &line : QByteArray::fromStdString(m_disk->read("log")).trimmed().split('\n')) {
            const QJsonObject round = QJsonDocument::fromJson(line).object();
            Money sum = 0;
            bool isNew = false;
            for (const QJsonValue &event : round["events"].toArray()) {
                sum += money(event["win"]) - money(event["cut"]);
                spins += event["type"] == "spin";
                m_types.insert(event["type"].toString());
                const QString form = event["type"].toString() + event.toObject().keys().join(' ')
                                     + event["wins"][0].toObject().keys().join(' ');
                isNew = m_forms.insert(form).second || isNew;
            }
            if (round["round"].toInteger() != ++rounds || sum != money(round["win"]))
                return line.left(2000);
            wins += sum;
            if (isNew)
                m_sample += line.toStdString() + '\n';
        }
        return rounds == totals.rounds && spins == totals.spins && totals.wins == wins ? "" : "the lines do not add up";
    }

    std::optional<Scratch> m_disk;
    QSet<QString> m_types;
    /// The validator is slow, so it gets the first round with each form of event.
    std::set<QString> m_forms;
    std::string m_sample;
};

const Suite<RoundLogTest> suite;

} // namespace rw::test::round_log_test

#include "round_log_test.moc"
