#include "core/analysis/analyser.h"
#include "core/analysis/simulator.h"
#include "core/features/script/script_edits.h"
#include "core/features/script/script_rules.h"
#include "core/formats/bonuses/script_format.h"
#include "core/formats/machine_file.h"
#include "core/machine/validation.h"
#include "tests/core/features/random_formula.h"
#include "tests/support/machines.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test::script_test {

namespace {

const std::vector<std::string> names{"a", "b"};
const std::vector<Fraction> values{{3}, {-7, 2}};

/// Two scatters land 3 times in 8, and three once in 8.
std::string around(const std::string &script, const std::string &more = {})
{
    return more + R"("symbols": {"s": {}, "x": {}}, "rows": 1, "reels": [["s","x"], ["s","x"], ["s","x"]],
        "pays": [{"scatter": "s", "feature": "f", "times": {"2": 1}}], "features": {"f": {"kind": "script", )"
           + script + "}}";
}

Machine machineOf(const Scripted &script)
{
    Machine machine = machineWith(around(R"("states": {"a": []})"));
    machine.features[0].kind = Bonus(script);
    return machine;
}

BonusRulesRef rulesOf(const Machine &machine)
{
    return (*machine.bonus(0))->compile(machine, machine.defaultWager(), 2);
}

/// Holds the figures, in credits, to those given and to a simulation.
void compareWorth(const Machine &machine, const Rational &mean, const Rational &variance,
                  std::optional<double> worst = {})
{
    QVERIFY(validate(machine).empty());
    const BonusRulesRef rules = rulesOf(machine);
    const BonusWorth &worth = rules->worth(Job());
    QCOMPARE(worth.samples, 0);
    QCOMPARE(fractionText(worth.mean / 100), fractionText(mean));
    QCOMPARE(fractionText(worth.variance / 10'000), fractionText(variance));
    QCOMPARE(worth.styles.size(), size_t(worst.has_value()));
    if (worst)
        QCOMPARE(worth.styles[0].mean, *worst * 100);

    const Game game = compileGame(machine, machine.defaultWager());
    Job job;
    const Figures figures = analyse(game, {}, job);
    const SimulationTotals totals = simulate(game, {100'000, 7, 1}, job);
    QCOMPARE(figures.rtpFraction, fractionText(mean / 2));
    QVERIFY(std::abs(totals.rtp(game.stake) - figures.rtp) < 2 * totals.rtpError(game.stake));
    QVERIFY(std::abs(totals.stdDev(game.stake) / figures.stdDev - 1) < 0.05);
}

/// Adds the chance of each total win on the trail, by following every roll.
void walkTrail(int square, int rolls, int won, const Rational &chance, std::map<int, Rational> &totals)
{
    constexpr std::array prizes{0, 1, 2, 1, 0, 2, 5, 1, 3, 0, 8, 2, 1, 0, 3, 5, 12, 2, 0, 20};
    if (rolls == 0 || square == 13) {
        totals[won] += chance;
        return;
    }
    for (int die = 1; die <= 6; ++die) {
        const int next = (square + die) % 20;
        walkTrail(next, rolls - (next != 4 && next != 9 && next != 18),
                  won + prizes[size_t(next)] + (next < square ? 10 : 0), chance / 6, totals);
    }
}

std::string outcomeOf(const std::string &text)
{
    try {
        const Fraction value = Expression(text, names).evaluate(values);
        return fractionText(ratio(value.top, value.bottom));
    } catch (const ScriptError &error) {
        return error.what();
    }
}

} // namespace

class ScriptTest : public QObject
{
    Q_OBJECT

private slots:
    /// Every way of playing is as good, so it takes the first option: five tosses, for 64 once in 32.
    void doubleOrNothing() { compareWorth(machineOf(scriptTemplate("double")), 2, 124, 2); }

    /// Going on from 9 is worth (7 × 16 + 6) / 13, just over 9; from 16 it is worth (6 × 30 + 7) / 13, which is less.
    void theLadderIsClimbedToSixteen()
    {
        const Rational top = ratio(10 * 9 * 8 * 7, 13 * 13 * 13 * 13);
        compareWorth(machineOf(scriptTemplate("ladder")), 1 + 15 * top, 225 * top * (1 - top), 2);
    }

    void theTrailAgreesWithEveryRollFollowed()
    {
        std::map<int, Rational> totals;
        walkTrail(0, 4, 0, 1, totals);
        Rational mean, square;
        for (const auto &[won, chance] : totals) {
            mean += chance * won;
            square += chance * won * won;
        }
        compareWorth(machineOf(scriptTemplate("trail")), mean, square - mean * mean);
    }

    /// A fair walk from k to 0 or n lasts k(n − k) steps, with a variance of k(n − k)(k² + (n − k)² − 2) / 3. The count
    /// of steps has no bound, but is only shown.
    void aWalkThatLoops()
    {
        compareWorth(
            machineWith(around(R"("variables": {"k": 3, "steps": 0}, "before": [{"set": "steps", "to": "steps + 1"}],
            "after": [{"if": "k == 0 or k == 10", "end": true}],
            "states": {"walk": [{"text": "{steps}"}, {"award": 1}, {"draw": "k", "from": ["k - 1", "k + 1"]}, {"goto": "walk"}]})")),
            21, 392);
    }

    /// Best play takes 4 or more: 6V = 2V + 15, and for the squares 6M = 2M + 77. Worst play rolls until it loses.
    /// Waiting is as good as anything and comes first, but would never end.
    void choicesInsideALoop()
    {
        compareWorth(machineWith(around(R"("variables": {"d": 0}, "states": {
            "roll": [{"draw": "d", "from": [1, 2, 3, 4, 5, 6]}, {"if": "d > 1", "goto": "ask"}],
            "ask": [{"menu": [{"label": "Wait", "goto": "ask"}, {"label": "Again", "goto": "roll"}, {"label": "Take"}]}, {"award": "d"}]})")),
                     ratio(15, 4), ratio(83, 16), 0);
    }

    void awardsAreScaledAndRoundedOneByOne()
    {
        const Machine machine =
            machineWith(around(R"("per": "credit", "states": {"a": [{"award": "count / 3"}, {"award": "bet / 500"}]})",
                               R"("pay_scale": 0.5, "bets": {"amounts": [5]},)"));
        QVERIFY((*machine.bonus(0))->usesTriggerCount());
        QVERIFY(!scriptTemplate("trail").usesTriggerCount());
        Job job;
        QCOMPARE(analyse(compileGame(machine, machine.defaultWager()), {}, job).rtpFraction,
                 fractionText(ratio(3 * 34 + 51, 8 * 500)));
    }

    /// The count is geometric, with a mean of 3.
    void beyondTheLimitItIsSimulatedAndCanBeCancelled()
    {
        const Machine machine = machineWith(around(R"("variables": {"n": 0, "on": 0}, "states": {
            "a": [{"draw": "on", "from": [0, {"value": 1, "weight": 3}]}, {"set": "n", "to": "n + on"}, {"if": "on", "goto": "a"},
                  {"menu": [{"label": "Nothing", "goto": "b"}, {"label": "Take"}]}, {"award": "n"}], "b": []})"));
        const BonusRulesRef rules = rulesOf(machine);
        QVERIFY(!rules->isQuicklyExact());
        Job cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, rules->worth(cancelled));
        const BonusWorth &worth = rules->worth(Job());
        QVERIFY(worth.samples > 0 && worth.mayHidePrizes && !worth.styles[0].exact);
        QVERIFY(std::abs(worth.mean.get_d() - 300) < 4 * std::sqrt(120'000.0 / double(worth.samples)));
        QCOMPARE(worth.styles[0].mean, 0.0);
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("actions");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *name, const QString &actions, const QString &place, const QString &words) {
            QTest::newRow(name) << actions << place << words;
        };
        const QString toss = R"({"draw": "n", "from": [0, 1]}, )";
        row("no end", R"({"goto": "a"})", "", "cannot end");
        row("an end that never applies", toss + R"({"if": "n < 2", "goto": "a"})", "[0]", "cannot end");
        row("spinning on the spot", R"({"if": "n == 0", "goto": "a"})", "", "100,000 actions");
        row("counting for ever", R"({"draw": "n", "from": ["n + 1", "n + 2"]}, {"if": "n > 0", "goto": "a"})", "",
            "100,000 actions");
        row("winning for ever", R"({"award": 1}, {"menu": [{"label": "Again", "goto": "a"}, {"label": "Stop"}]})",
            "[1]", "no finite mean");
        row("doubling for ever",
            R"j({"draw": "n", "from": [0, "2 * n + 1"]}, {"award": "n"}, {"if": "n", "goto": "a"})j", "[1].award",
            "ceiling");
        row("division", toss + R"({"award": "1 / n"})", "[1].award", "at column 3: this divides by zero");
        row("division in a text", toss + R"({"text": "é {1 % n}"})", "[1].text", "at column 6: this divides by zero");
        row("at another count", R"({"award": "2 - count"})", "[0].award", "can be -1");
        row("at another bet", R"({"award": "2 - bet"})", "[0].award", "can be -3");
        row("empty draw", R"({"draw": "n", "from": [{"value": 1, "weight": "n"}]})", "[0]", "weights 0");
        row("empty menu", toss + R"({"menu": [{"label": "x", "if": "n"}]})", "[1]", "no option");
        row("state", R"({"goto": "A"})", "[0].goto", "did you mean \"a\"");
        row("fact", R"({"set": "bet", "to": 1})", "[0].set", "only be read");
        row("name", R"({"if": "1 + steak", "end": true})", "[0].if",
            "at column 5: unknown name \"steak\"; did you mean \"stake\"");
        row("key", R"({"award": 1, "iff": "n"})", "[0].iff", "did you mean \"if\"");
    }

    void refusals()
    {
        QFETCH(QString, actions);
        QFETCH(QString, place);
        QFETCH(QString, words);
        const Faults faults =
            parseMachine(R"({"format": 1, "name": "x", "bets": {"amounts": [1, 5]}, )"
                         + around(R"("variables": {"n": 0}, "states": {"a": [)" + actions.toStdString() + "]}") + '}')
                .faults;
        QCOMPARE(faults.size(), 1U);
        QCOMPARE(QString::fromStdString(faults[0].path), "features.f.states.a" + place);
        QVERIFY2(QString::fromStdString(faults[0].message).contains(words), faults[0].message.c_str());
    }

    void scriptsReadBackAndSurviveRenaming()
    {
        for (const char *id : {"double", "trail", "ladder"}) {
            Scripted script = scriptTemplate(id);
            const Rational mean = rulesOf(machineOf(script))->worth(Job()).mean;
            const MachineFile original = parseMachine(machineText(machineOf(script)));
            QVERIFY(original.machine == machineOf(script));
            for (int index = 0; index < std::ssize(script.variables); ++index)
                renameVariable(script, index, "v" + std::to_string(index));
            for (int index = 0; index < std::ssize(script.states); ++index)
                renameState(script, index, "state " + std::to_string(index));
            QVERIFY(rulesOf(machineOf(script))->worth(Job()).mean == mean);
            for (int verb = 0; verb <= int(ScriptVerb::End); ++verb) {
                script.after.push_back(freshAction(script, ScriptVerb(verb)));
                script.after.back().condition = "1 +";
            }
            const MachineFile saved = parseMachine(machineText(machineOf(script), original.json.get()));
            QVERIFY(saved.readWhole && saved.machine == machineOf(script));
            QCOMPARE(saved.faults.size(), script.after.size());
        }
    }

    void printedFormulasKeepTheirValue()
    {
        Random random(6);
        for (int round = 0; round < 5000; ++round) {
            const Formula formula = randomFormula(random, 4);
            const std::string outcome = outcomeOf(formula.text);
            QVERIFY2(formula.value ? outcome == fractionText(*formula.value) : outcome.ends_with("divides by zero"),
                     (formula.text + " gave " + outcome).c_str());
        }
    }

    void mutatedTextIsReadOrRefusedAtAColumn()
    {
        const std::string noise = "()()+-*/%<>=!&|,. e9a{}\"\xC3\xFF";
        Random random(7);
        int refused = 0;
        for (int round = 0; round < 5000; ++round) {
            std::string text = randomFormula(random, 3).text;
            for (auto edits = 1 + random.below(3); edits > 0; --edits)
                text.replace(random.below(text.size() + 1), random.below(3), random.below(3),
                             noise[random.below(noise.size())]);
            try {
                Expression(text, names).evaluate(values);
            } catch (const ScriptError &error) {
                ++refused;
                QVERIFY2(error.mistake.column >= 1 && error.mistake.column <= std::ssize(text) + 1, text.c_str());
            }
        }
        QVERIFY(refused > 1000 && refused < 5000);
    }

    void mistakesNameTheirColumn()
    {
        QCOMPARE(outcomeOf("a = 1"), "at column 3: \"=\" does not compare; did you mean \"==\"?");
        QCOMPARE(outcomeOf("1 + flor(a)"), "at column 5: unknown function \"flor\"; did you mean \"floor\"?");
        QCOMPARE(outcomeOf("2 * (a + 1"),
                 "at column 11: expected \")\" to close the bracket at column 5, but found the end");
        QCOMPARE(outcomeOf("1e9 * 1e9"), "at column 5: this gives a number over the limit of 18 digits");
        for (const char opener : {'(', '-', '!'})
            QCOMPARE(outcomeOf(std::string(900, opener)), "at column 33: this is nested deeper than the limit of 32");
        QVERIFY(outcomeOf(std::string(100'000, '(')).starts_with("at column 1001"));
    }
};

const Suite<ScriptTest> suite;

} // namespace rw::test::script_test

#include "script_test.moc"
