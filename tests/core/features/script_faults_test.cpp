#include "core/analysis/simulator.h"
#include "core/features/buttons.h"
#include "core/features/round_tape.h"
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
    void aFaultBeyondTheChainIsFound_data();
    void aFaultBeyondTheChainIsFound();
    void aFaultAtOneButtonIsFound();
    void aSoundScriptPasses_data();
    void aSoundScriptPasses();
    void whatCannotBeRuledOutIsAWarning();
    void aFaultThatWasNotFoundCostsThePlayerNothing();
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

/// Adds up 42 dice in `t`, which makes just too many situations for validate(), and goes on with `then`.
QString afterManyDice(const QString &then)
{
    return R"("a": [{"set": "n", "to": "n + 1"}, {"draw": "d", "from": [1, 2, 3, 4, 5, 6]}, {"set": "t", "to": "t + d"},
        {"if": "n < 42", "goto": "a"}, )"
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

/// Room for the dice and little more, so that a script outgrows it quickly.
constexpr ScriptEffort smallEffort{5'000, 3'000'000, reviewEffort.arithmetic};

ScriptVerdict verdictOn(const QString &states, const ScriptEffort &effort = smallEffort)
{
    const Machine machine = machineWithStates(states);
    const Game game = compileGame(machine, machine.defaultWager());
    return dynamic_cast<const ScriptRules &>(*game.features[0].bonus()).verdict(effort, Job());
}

/// The dice, with `x` as a hash of them all.
QString afterHashedDice(const QString &then)
{
    return afterManyDice(then).replace(R"({"set": "t")", R"({"set": "x", "to": "(x * 7 + d) % 1000003"}, {"set": "t")");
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
    row("division", afterManyDice(R"j({"award": "100 / abs(t - 251)"})j"), ".states.a[4].award", "divides by zero");
    row("remainder in a text", afterManyDice(R"j({"text": "{7 % (t - 43)}"})j"), ".states.a[4].text", "by zero");
    row("negative award", afterManyDice(R"({"award": "251 - t"})"), ".states.a[4].award", "can be -1");
    row("empty draw", afterManyDice(R"({"draw": "d", "from": [{"value": 1, "weight": "t - 42"}]})"), ".states.a[4]",
        "weights 0");
    row("empty menu", afterManyDice(R"({"menu": [{"label": "x", "if": "t != 233"}]})"), ".states.a[4]", "no option");
    row("winning for ever",
        afterManyDice(R"({"if": "t == 245", "goto": "b"})")
            + R"(, "b": [{"award": 1}, {"menu": [{"label": "Again", "goto": "b"}, {"label": "Stop"}]}])",
        ".states.b[1]", "no finite mean");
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

void ScriptFaultsTest::aFaultBeyondTheChainIsFound_data()
{
    QTest::addColumn<QString>("states");
    QTest::newRow("beside a variable of countless values")
        << afterHashedDice(R"j({"award": "x"}, {"award": "1 / abs(t - 249)"})j");
    QTest::newRow("beside another doubt")
        << afterHashedDice(R"j({"award": "1 / (x + t - 41)"}, {"award": "1 / abs(t - 43)"})j");
    QTest::newRow("at an unlikely sum that countless values lead to")
        << afterHashedDice(R"j({"award": "x"}, {"if": "x % 3", "award": "1 / abs(t - 215)"})j");
}

void ScriptFaultsTest::aFaultBeyondTheChainIsFound()
{
    QFETCH(QString, states);
    const std::optional<Fault> fault = verdictOn(states).fault;
    QVERIFY(fault && fault->severity == Severity::Error);
    QCOMPARE(fault->path, "features.f.states.a[6].award");
    QVERIFY(fault->message.ends_with("this divides by zero"));
}

void ScriptFaultsTest::aFaultAtOneButtonIsFound()
{
    const Machine machine = machineWithStates(afterManyDice(R"j({"award": "1 / abs(t - 49 * bet)"})j"), "[0.5, 5]");
    QVERIFY(hasErrors(scriptFaults(machine, Job())));
    QCOMPARE(errorOf([&] { refuseFaultyScripts(compileGame(machine, machine.defaultWager()), Job()); }), "");
}

void ScriptFaultsTest::aSoundScriptPasses_data()
{
    QTest::addColumn<QString>("states");
    QTest::addColumn<bool>("isFinite");
    QTest::newRow("a divisor that is never reached") << afterManyDice(R"j({"award": "1 / (t - 41)"})j") << true;
    QTest::newRow("a loop of a thousand turns") << rareLoop(1'000) << true;
    QTest::newRow("a counted loop just within the limit")
        << R"("a": [{"draw": "d", "from": [1]}, {"set": "n", "to": "n + d"}, {"if": "n < 33333", "goto": "a"}])"
        << true;
    QTest::newRow("a counted loop and then a short one")
        << R"("a": [{"set": "n", "to": "n + 1"}, {"if": "n < 45000", "goto": "a"}, {"goto": "b"}],
              "b": [{"draw": "d", "from": [0, 1]}, {"if": "d", "goto": "b"}])"
        << true;
    QTest::newRow("retriggers without a bound")
        << R"("a": [{"draw": "d", "from": [{"value": -1, "weight": 9}, 5]}, {"set": "x", "to": "x + d"}, {"award": 1},
                    {"if": "x > 0", "goto": "a"}])"
        << false;
    QTest::newRow("a player who may dither")
        << R"("a": [{"menu": [{"label": "Wait", "goto": "a"}, {"label": "Go"}]}, {"award": 1}])" << true;
    QTest::newRow("guarded by a condition") << afterEndlessCount(R"({"if": "n > 0", "award": "1 / n"})") << false;
    QTest::newRow("guarded as is advised")
        << afterEndlessCount(R"j({"award": "max(0, n * n - n) / max(1, n - 9)"})j") << false;
}

void ScriptFaultsTest::aSoundScriptPasses()
{
    QFETCH(QString, states);
    QFETCH(bool, isFinite);
    const ScriptEffort effort =
        isFinite ? ScriptEffort{reviewEffort.situations, smallEffort.work, smallEffort.arithmetic} : quickEffort;
    const ScriptVerdict verdict = verdictOn(states, effort);
    QVERIFY2(!verdict.fault, verdict.fault ? verdict.fault->describe().c_str() : "");
    // Only a search that left something open uses all its work.
    QCOMPARE(verdict.work < effort.work, isFinite);
}

void ScriptFaultsTest::whatCannotBeRuledOutIsAWarning()
{
    const Machine machine = machineWithStates(afterEndlessCount(R"j({"award": "1 / abs(n - 500000)"})j"));
    const Faults faults = scriptFaults(machine, Job());
    QCOMPARE(faults.size(), 1U);
    QVERIFY(faults[0].severity == Severity::Warning && faults[0].path == "features.f.states.a[4].award");
    QVERIFY(QString::fromStdString(faults[0].message).contains("might divide by zero"));
    QVERIFY(!quickRtp(compileGame(machine, machine.defaultWager())));
}

void ScriptFaultsTest::aFaultThatWasNotFoundCostsThePlayerNothing()
{
    // No examination is asked, so it stands for a fault that lay too deep.
    Machine machine = machineWithStates(R"("a": [{"award": 2}])");
    Scripted script = *machine.bonus(0)->as<Scripted>();
    script.states[0].actions.push_back(script.states[0].actions[0]);
    script.states[0].actions[1].subject = "1 / d";
    machine.features[0].kind = Bonus(script);
    machine.spin.pays[0].times[0].value = 3;
    const Game game = compileGame(machine, machine.defaultWager());
    RoundTape tape({game.wager});
    Random random(1);
    tape.step(game, random, {.stops = Stops(3)});
    int notices = 0;
    while (!tape.progress().finished) {
        const RoundEvent event = tape.step(game, random);
        if (const auto *stepped = std::get_if<BonusStepped>(&event))
            notices += std::any_cast<ScriptStep>(stepped->step.shown).cues.back().instruction->verb == ScriptVerb::Text;
    }
    QCOMPARE(notices, 3);
    QCOMPARE(tape.progress().win, 3 * 2 * game.wager.bet);
}

void ScriptFaultsTest::signsCoverEveryValue()
{
    const std::vector<Fraction> numbers{{-7, 2}, {-1}, {-1, 3}, {0}, {1, 2}, {1}, {3}};
    Random random(8);
    for (int round = 0; round < 2000; ++round) {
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
