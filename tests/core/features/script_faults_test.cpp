#include "core/analysis/simulator.h"
#include "core/features/buttons.h"
#include "core/features/script/script_faults.h"
#include "core/features/script/script_rules.h"
#include "core/review/machine_review.h"
#include "tests/core/analysis/maths_support.h"
#include "tests/core/features/random_formula.h"
#include "tests/support/suite.h"

namespace rw::test::script_faults_test {

// It comes before the raw strings, which moc cannot read.
class ScriptFaultsTest : public QObject
{
    Q_OBJECT

private slots:
    void aDeepFaultStopsEverything_data();
    void aDeepFaultStopsEverything();
    void aFaultAtOneButtonIsFound();
    void aSoundScriptPasses_data();
    void aSoundScriptPasses();
    void whatCannotBeRuledOutIsAWarning();
    void signsCoverEveryValue();
    void workIsCountedByTheSizeOfWhatIsDone();
    void theSearchCanBeCancelled();
};

namespace {

/// It must be sound as far as validate() can tell.
Machine machineWithStates(const QString &states, const std::string &bets = "[1, 5]")
{
    return machineWith(R"("symbols": {"s": {}, "x": {}}, "rows": 1, "reels": [["s","x"], ["s","x"], ["s","x"]],
        "bets": {"amounts": )"
                       + bets + R"(}, "pays": [{"scatter": "s", "feature": "f", "times": {"2": 1}}],
        "features": {"f": {"kind": "script", "variables": {"d": 0, "n": 0, "t": 0, "x": 1}, "states": {)"
                       + states.toStdString() + "}}}");
}

/// Adds up 60 dice in `t`, which makes 9,000 situations, and goes on with `then`.
QString afterManyDice(const QString &then)
{
    return R"("a": [{"set": "n", "to": "n + 1"}, {"draw": "d", "from": [1, 2, 3, 4, 5, 6]}, {"set": "t", "to": "t + d"},
        {"if": "n < 60", "goto": "a"}, )"
           + then + ']';
}

/// One play in 1,000 gets to a loop of three actions that it leaves once in `odds`.
QString rareLoop(int odds)
{
    return QString(R"("a": [{"draw": "d", "from": [{"value": 0, "weight": 999}, 1]}, {"if": "d", "goto": "b"}],
        "b": [{"award": 0.05}, {"draw": "d", "from": [0, {"value": 1, "weight": %1}]}, {"if": "d", "goto": "b"}])")
        .arg(odds - 1);
}

/// Counts in `n` without a bound, and lets that steer it.
QString afterEndlessCount(const QString &then)
{
    return R"("a": [{"draw": "d", "from": [0, 1]}, {"set": "n", "to": "n + d"}, {"if": "n == 3", "sound": "pick"},
        {"if": "d", "goto": "a"}, )"
           + then + ']';
}

} // namespace

void ScriptFaultsTest::aDeepFaultStopsEverything_data()
{
    QTest::addColumn<QString>("states");
    QTest::addColumn<QString>("place");
    QTest::addColumn<QString>("words");
    const auto row = [](const char *name, const QString &states, const QString &place, const QString &words) {
        QTest::newRow(name) << states << place << words;
    };
    row("division", afterManyDice(R"j({"award": "100 / abs(t - 359)"})j"), ".states.a[4].award", "divides by zero");
    row("remainder in a text", afterManyDice(R"j({"text": "{7 % (t - 61)}"})j"), ".states.a[4].text", "by zero");
    row("negative award", afterManyDice(R"({"award": "359 - t"})"), ".states.a[4].award", "can be -1");
    row("empty draw", afterManyDice(R"({"draw": "d", "from": [{"value": 1, "weight": "t - 60"}]})"), ".states.a[4]",
        "weights 0");
    row("empty menu", afterManyDice(R"({"menu": [{"label": "x", "if": "t != 333"}]})"), ".states.a[4]", "no option");
    row("winning for ever",
        afterManyDice(R"({"if": "t == 350", "goto": "b"})")
            + R"(, "b": [{"award": 1}, {"menu": [{"label": "Again", "goto": "b"}, {"label": "Stop"}]}])",
        ".states.b[1]", "no finite mean");
    row("beside a variable of countless values",
        QString(afterManyDice(R"j({"award": "x"}, {"award": "1 / abs(t - 357)"})j"))
            .replace(R"({"set": "t")", R"({"set": "x", "to": "(x * 7 + d) % 1000003"}, {"set": "t")"),
        ".states.a[6].award", "divides by zero");
    row("a shown number that outgrows its digits",
        R"("a": [{"set": "x", "to": "x * 1.5"}, {"text": "{x}"}, {"draw": "d", "from": [0, 1]}, {"if": "d", "goto": "a"}])",
        ".states.a[0].to", "18 digits");
    row("a rare long loop", rareLoop(50'000), ".states.b", "100,000 actions");
    row("a loop that is long once in a million", rareLoop(4'000), ".states.b", "100,000 actions");
    row("a long loop behind an option",
        QString(rareLoop(50'000))
            .replace(
                R"({"if": "d", "goto": "b"}],)",
                R"({"menu": [{"label": "No", "goto": "c"}, {"label": "Yes", "goto": "b"}]}], "c": [{"award": 9999}],)"),
        ".states.b", "100,000 actions");
    row("best play that takes too long",
        R"("a": [{"draw": "d", "from": [{"value": 0, "weight": 49999}, 1]}, {"award": "d"},
                 {"if": "d == 0", "menu": [{"label": "Stop"}, {"label": "Again", "goto": "a"}]}])",
        ".states.a", "100,000 actions");
}

void ScriptFaultsTest::aDeepFaultStopsEverything()
{
    QFETCH(QString, states);
    QFETCH(QString, place);
    QFETCH(QString, words);
    const Machine machine = machineWithStates(states);
    Job job;
    const Faults faults = reviewMachine(machine, job).faults;
    QVERIFY(hasErrors(faults));
    QCOMPARE(QString::fromStdString(faults[0].path), "features.f" + place);
    QVERIFY2(QString::fromStdString(faults[0].message).contains(words), faults[0].message.c_str());
    const Game game = compileGame(machine, machine.defaultWager());
    QCOMPARE(errorOf([&] { analyse(game, {}, job); }), QString::fromStdString(faults[0].describe()));
    QCOMPARE(errorOf([&] { simulate(game, {1}, job); }), QString::fromStdString(faults[0].describe()));
}

void ScriptFaultsTest::aFaultAtOneButtonIsFound()
{
    const Machine machine = machineWithStates(afterManyDice(R"j({"award": "1 / abs(t - 70 * bet)"})j"), "[0.5, 5]");
    QVERIFY(hasErrors(scriptFaults(machine, Job())));
    QCOMPARE(errorOf([&] { refuseFaultyScripts(compileGame(machine, machine.defaultWager()), Job()); }), "");
}

void ScriptFaultsTest::aSoundScriptPasses_data()
{
    QTest::addColumn<QString>("states");
    QTest::newRow("a divisor that is never reached") << afterManyDice(R"j({"award": "1 / (t - 59)"})j");
    QTest::newRow("a loop of a thousand turns") << rareLoop(1'000);
    QTest::newRow("a counted loop just within the limit")
        << R"("a": [{"draw": "d", "from": [1]}, {"set": "n", "to": "n + d"}, {"if": "n < 33333", "goto": "a"}])";
    QTest::newRow("a counted loop and then a short one")
        << R"("a": [{"set": "n", "to": "n + 1"}, {"if": "n < 45000", "goto": "a"}, {"goto": "b"}],
              "b": [{"draw": "d", "from": [0, 1]}, {"if": "d", "goto": "b"}])";
    QTest::newRow("retriggers without a bound")
        << R"("a": [{"draw": "d", "from": [{"value": -1, "weight": 9}, 5]}, {"set": "x", "to": "x + d"}, {"award": 1},
                    {"if": "x > 0", "goto": "a"}])";
    QTest::newRow("a player who may dither")
        << R"("a": [{"menu": [{"label": "Wait", "goto": "a"}, {"label": "Go"}]}, {"award": 1}])";
    QTest::newRow("guarded by a condition") << afterEndlessCount(R"({"if": "n > 0", "award": "1 / n"})");
    QTest::newRow("guarded as is advised") << afterEndlessCount(R"j({"award": "max(0, n * n - n) / max(1, n - 9)"})j");
}

void ScriptFaultsTest::aSoundScriptPasses()
{
    QFETCH(QString, states);
    const Faults faults = scriptFaults(machineWithStates(states), Job());
    QVERIFY2(faults.empty(), faults.empty() ? "" : faults[0].describe().c_str());
}

void ScriptFaultsTest::whatCannotBeRuledOutIsAWarning()
{
    const Faults faults =
        scriptFaults(machineWithStates(afterEndlessCount(R"j({"award": "1 / abs(n - 500000)"})j")), Job());
    QCOMPARE(faults.size(), 1U);
    QVERIFY(faults[0].severity == Severity::Warning && faults[0].path == "features.f.states.a[4].award");
    QVERIFY(QString::fromStdString(faults[0].message).contains("might divide by zero"));
}

void ScriptFaultsTest::signsCoverEveryValue()
{
    const std::vector<Fraction> numbers{{-7, 2}, {-1}, {-1, 3}, {0}, {1, 2}, {1}, {3}};
    Random random(8);
    for (int round = 0; round < 5000; ++round) {
        const std::string text = randomFormula(random, 3).text;
        const Expression expression(text, {"a", "b"});
        const std::vector values{numbers[random.below(numbers.size())], numbers[random.below(numbers.size())]};
        const NameSigns names{Signs(signOf(values[0]) | random.below(8)), signOf(values[1])};
        int riskyColumn = 0;
        const Signs signs = expression.signs(names, riskyColumn);
        try {
            const Fraction value = expression.evaluate(values);
            const NameSigns narrowed = expression.given(value.top != 0, names);
            QVERIFY2((signs & signOf(value)) && (narrowed[0] & signOf(values[0])) && narrowed[1] != 0, text.c_str());
        } catch (const ScriptError &) {
            QVERIFY2(riskyColumn > 0, text.c_str());
        }
    }
}

void ScriptFaultsTest::workIsCountedByTheSizeOfWhatIsDone()
{
    const auto samplesWith = [](const QString &weight) {
        const Machine machine = machineWithStates(afterEndlessCount(
            R"({"draw": "t", "from": )"
            + QString::fromStdString(repeated(R"({"value": 1, "weight": ")" + weight.toStdString() + "\"}", 200))
            + R"(}, {"award": "t"})"));
        return compileHurriedGame(machine, machine.defaultWager()).features[0].bonus()->worth(Job()).samples;
    };
    QVERIFY(samplesWith("1") > 20 * samplesWith("n + n + n + n + n + n + 1"));
}

void ScriptFaultsTest::theSearchCanBeCancelled()
{
    Job cancelled;
    cancelled.cancel();
    const Machine machine = machineWithStates(afterManyDice(R"({"menu": [{"label": "x"}, {"label": "y"}]})"));
    const Game game = compileGame(machine, machine.defaultWager());
    QVERIFY_THROWS_EXCEPTION(Cancelled, refuseFaultyScripts(game, cancelled));
    QVERIFY_THROWS_EXCEPTION(Cancelled, game.features[0].bonus()->prepare(cancelled));
}

const Suite<ScriptFaultsTest> suite;

} // namespace rw::test::script_faults_test

#include "script_faults_test.moc"
