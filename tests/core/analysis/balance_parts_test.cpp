#include "core/analysis/balance/balance.h"
#include "core/analysis/balance/changes.h"
#include "core/analysis/balance/weight_lists.h"
#include "core/formats/machine_file.h"
#include "core/machine/edits.h"
#include "core/machine/target_edits.h"
#include "core/machine/validation.h"
#include "core/review/machine_review.h"
#include "tests/core/analysis/maths_support.h"
#include "tests/support/suite.h"

namespace rw::test::balance_parts_test {

namespace {

Machine forge()
{
    Machine machine = loadMachine(REELWRIGHT_TESTS_DIR "/fixtures/desk/forge.json");
    machine.constraints = {.stacks = {{"wild", {3, 3}}, {"coin", {2, 3}}}, .mayChangeWeights = false};
    return machine;
}

/// It has free spins that share the paid spin's pays, a wheel, and `more`.
Machine smallMachine(const std::string &more = {})
{
    const std::string strip =
        R"(["a", "b", "c", "s", "b", "c", "a", "c", "b", "w", "c", "b", "a", "c", "s", "b", "c", "m", "b", "c", "w", "a", "c"])";
    const auto expanded = [&](std::string text) {
        for (size_t at = 0; (at = text.find("STRIPS")) != std::string::npos;)
            text.replace(at, 6, repeated(strip, 3));
        return text;
    };
    return machineWith(expanded(R"("symbols": {"a": {}, "b": {}, "c": {}, "m": {}, "s": {}, "w": {}}, "reels": STRIPS,
        "lines": [[1, 1, 1], [0, 0, 0], [2, 2, 2], [0, 1, 2], [2, 1, 0]],
        "pays": [{"run": "a", "pays": {"2": 3, "3": 35}}, {"run": "b", "pays": {"3": 12}}, {"run": "c", "pays": {"3": 5}},
                 {"scatter": "s", "feature": "free", "times": {"3": 6}}, {"scatter": "w", "feature": "wheel", "times": {"3": 1}}],
        "features": {"free": {"kind": "free_spin", "multiplier": 2},
                     "wheel": {"kind": "wheel", "prizes": [{"pay": 10, "weight": 6}, {"pay": 40, "weight": 3}, {"pay": 200}]}})"
                                + more));
}

const std::string twoModes =
    R"(, "modes": {"buy": {"cost": 10, "feature": "free", "times": 6}, "ante": {"cost": 1.2, "reels": STRIPS}})";

BalanceResult balanced(const Machine &machine)
{
    Job job;
    return balanceMachine(machine, requestOf(machine), job);
}

Figures exactly(const Machine &machine, const std::string &mode = {})
{
    return figuresOf(compileGame(machine, {machine.defaultWager().lines, oneCredit, mode}));
}

double partOf(const Figures &figures, int feature)
{
    return std::ranges::find(figures.parts, feature, &RtpPart::feature)->rtp;
}

QString obstaclesOf(const BalanceResult &result)
{
    return QString::fromStdString(joined(result.obstacles, "\n"));
}

/// Those about targets and constraints.
QStringList warningsOf(const Machine &machine)
{
    Job job;
    QStringList found;
    for (const Fault &fault : reviewMachine(machine, job).faults) {
        const QString text = QString::fromStdString(fault.path + ": " + fault.message);
        if (fault.severity == Severity::Warning && (text.startsWith("targets") || text.contains("constraints")))
            found << text;
    }
    return found;
}

} // namespace

class BalancePartsTest : public QObject
{
    Q_OBJECT

private slots:
    void stripsMeetAThreeWaySplitAroundTheirLocks()
    {
        Machine machine = forge();
        machine.targets = {.rtp = 0.94, .base = 0.56, .parts = {{"free", 0.25}, {"hold", 0.13}}};
        machine.constraints.lockedStrips = {{.reel = 0}, {.feature = "free", .reel = 4}};
        QCOMPARE(warningsOf(machine).size(), 4);
        const BalanceResult result = balanced(machine);
        QVERIFY2(result.met, qPrintable(obstaclesOf(result)));
        const Figures figures = exactly(result.machine);
        QVERIFY(isClose(figures.rtp, 0.94, 1e-4) && isClose(figures.baseRtp, 0.56, 0.003));
        QVERIFY(isClose(partOf(figures, 0), 0.25, 0.003) && isClose(partOf(figures, 1), 0.13, 0.003));
        QVERIFY(result.machine.spin.reels[0] == machine.spin.reels[0]);
        QVERIFY(result.machine.spinOf(0).reels[4] == machine.spinOf(0).reels[4]);
        QCOMPARE(warningsOf(result.machine), QStringList());
        QVERIFY(balanced(result.machine).machine == result.machine);
    }

    void stripsMeetAFrequencyAndOdds()
    {
        Machine machine = smallMachine();
        machine.targets = {.rtp = 0.95, .frequencies = {{"wheel", 1 / 80.0}}};
        BalanceResult result = balanced(machine);
        QVERIFY2(result.met, qPrintable(obstaclesOf(result)));
        QVERIFY(isClose(80 * exactly(result.machine).features[1].startChance, 1, 0.02));

        const auto oddsOf = [](const Machine &each) {
            return figuresOf(compileGame(each, each.defaultWager()), {.wholeRound = true}).round->whole.at(20).chance;
        };
        const double wanted = 1.4 * oddsOf(machine);
        machine.targets = {.rtp = 0.95, .odds = {{20, wanted}}};
        result = balanced(machine);
        QVERIFY2(result.met, qPrintable(obstaclesOf(result)));
        QVERIFY(isClose(oddsOf(result.machine) / wanted, 1, 0.05));
    }

    void aModeIsMetByItsStripsOrItsCost()
    {
        Machine machine = smallMachine(twoModes);
        machine.targets = {.rtp = 0.95};
        QVERIFY(balanced(machine).machine.modes == machine.modes);

        machine.targets.modes = {{"ante", 0.93}};
        BalanceResult result = balanced(machine);
        QVERIFY2(result.met, qPrintable(obstaclesOf(result)));
        QVERIFY(isClose(exactly(result.machine, "ante").rtp, 0.93, 0.001));
        QVERIFY(result.machine.modes[1].cost == machine.modes[1].cost);

        machine.targets = {.rtp = 0.95, .modes = {{"buy", 0.92}}, .way = BalanceWay::Scale};
        result = balanced(machine);
        QVERIFY(!result.met && obstaclesOf(result).contains("\"buy\": only balancing by strips"));
        machine.constraints.tunes = {Tunable::Costs};
        result = balanced(machine);
        QVERIFY2(result.met, qPrintable(obstaclesOf(result)));
        QVERIFY(isClose(exactly(result.machine, "buy").rtp, 0.92, 0.001));
        QCOMPARE(balanceChanges(machine, result.machine, 0).back().place, "modes.buy");
    }

    void weightsAreTunedOnlyIfTheyMayBe_data()
    {
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("more");
        QTest::newRow("variants") << int(Tunable::Variants)
                                  << R"(, "variants": [{"weight": 9}, {"weight": 2, "multiplier": 2}])";
        QTest::newRow("modifiers") << int(Tunable::Modifiers)
                                   << R"(, "modifiers": [{"replace": "m", "with": ["a", "b", "m"]}])";
        QTest::newRow("wheels") << int(Tunable::Wheels) << "";
        QTest::newRow("coins") << int(Tunable::Coins) << "";
    }

    void weightsAreTunedOnlyIfTheyMayBe()
    {
        QFETCH(const int, kind);
        QFETCH(const QString, more);
        Machine machine = Tunable(kind) == Tunable::Coins ? forge() : smallMachine(more.toStdString());
        machine.targets = {exactly(machine).rtp + 0.0173};
        machine.constraints = {.lockedReels = {0, 1, 2, 3, 4}, .mayChangeWeights = false};
        QVERIFY(!balanced(machine).met);
        machine.constraints.tunes = {Tunable(kind)};
        BalanceResult result = balanced(machine);
        QVERIFY2(result.met, qPrintable(obstaclesOf(result)));
        QVERIFY(isClose(exactly(result.machine).rtp, *machine.targets.rtp, 1e-4));
        QVERIFY(balanceChanges(machine, result.machine, 0).at(0).what.starts_with("weight of "));
        for (const WeightList &list : weightLists(machine)) {
            if (list.kind == Tunable(kind))
                list.storeIn(result.machine, list.in(machine));
        }
        QVERIFY(result.machine == machine);
    }

    void paysMeetAPartInSteps()
    {
        Machine machine = forge();
        machine.targets = {.rtp = 0.94, .way = BalanceWay::Pays, .step = Decimal::scaled(1, 1)};
        QVERIFY(!balanced(machine).machine.gives(0, SpinKey::Pays));
        for (const bool namesBase : {false, true}) {
            machine.targets.parts = {{"free", 0.25}};
            if (namesBase) {
                machine.targets.parts.clear();
                machine.targets.base = 0.546;
            }
            const BalanceResult result = balanced(machine);
            QVERIFY2(result.met, qPrintable(obstaclesOf(result)));
            const Figures figures = exactly(result.machine);
            QVERIFY(isClose(figures.rtp, 0.94, 0.001) && isClose(partOf(figures, 0), 0.25, 0.003));
            for (const int spin : {-1, 0}) {
                QVERIFY(result.machine.spinOf(spin).reels == machine.spinOf(spin).reels);
                // A tenth of the stake is two bets.
                for (const Rule &rule : result.machine.rulesOf(spin)) {
                    for (const CountRow &row : rule.pays)
                        QCOMPARE(row.value.toWhole().value_or(1) % 2, 0);
                }
            }
        }
    }

    void whatStandsInTheWayIsNamed()
    {
        Machine machine = smallMachine();
        QCOMPARE(obstaclesOf(balanced(machine)), "The machine has no targets.");
        machine.targets = {.rtp = 0.95, .base = 0.5, .parts = {{"free", 0.1}, {"wheel", 0.1}}};
        BalanceResult result = balanced(machine);
        QVERIFY(!result.met && obstaclesOf(result).contains("the nearest found is"));
        QVERIFY(obstaclesOf(result).contains("the parts add up to 70.00%, but the RTP is to be 95.00%"));

        machine.targets = {.rtp = 0.95, .parts = {{"wheel", 0.3}}, .way = BalanceWay::Pays};
        QVERIFY(obstaclesOf(balanced(machine)).contains("Part of \"wheel\": only balancing by strips"));

        std::erase_if(machine.spin.reels[1], [](const StripEntry &entry) { return entry.symbol == "w"; });
        machine.targets.way = BalanceWay::Strips;
        machine.constraints.lockedStrips = {{.reel = 2}};
        BalanceRequest request = requestOf(machine);
        request.searchSeconds = 0.05;
        Job job;
        result = balanceMachine(machine, request, job);
        QVERIFY2(obstaclesOf(result).contains("Nothing starts \"wheel\""), qPrintable(obstaclesOf(result)));
        QVERIFY(obstaclesOf(result).contains("These strips are locked: reel 2."));
    }

    void severalSolutionsDiffer()
    {
        const Machine machine = smallMachine();
        std::vector<Machine> found;
        Job job;
        findSolutions(machine, {{0.9}}, job, [&](const BalanceResult &result) {
            QVERIFY(isClose(exactly(result.machine).rtp, 0.9, 1e-4) && std::ranges::count(found, result.machine) == 0);
            found.push_back(result.machine);
        });
        QCOMPARE(found.size(), size_t(3));
    }

    void editedStopsAreFoundAfterAShift()
    {
        const auto marked = [](const std::string &before, const std::string &after) {
            const auto stripOf = [](const std::string &letters) {
                Strip strip;
                for (const char letter : letters)
                    strip.push_back({{letter}});
                return strip;
            };
            std::string marks;
            for (const bool edited : editedPlaces(stripOf(before), stripOf(after)))
                marks += edited ? '^' : '.';
            return marks;
        };
        QCOMPARE(marked("abcdefghij", "abcXefghiY"), "...^.....^");
        QCOMPARE(marked("abcdefghij", "aXYbcdeghijZ"), ".^^....^...^");
    }

    void faultyTargetsAndBrokenConstraintsAreOnlyWarnings()
    {
        Machine machine = smallMachine(R"(,
            "targets": {"rtp": 96, "parts": {"fre": 0.2}, "modes": {"buy": 0.9}, "odds": {"0": 0.1}, "lines": 9, "step": 0},
            "constraints": {"locked_reels": [5], "locked_strips": [{"feature": "gone", "reel": 0}], "locked_symbols": ["x"]})");
        QVERIFY(validate(machine).empty());
        const QString all = warningsOf(machine).join('\n');
        for (const char *part :
             {"targets.rtp: the target must be a fraction", "did you mean \"free\"", "unknown mode \"buy\"",
              "the win must be above 0", "targets.lines: ", "targets.step: ", "locked_reels: must be from 0 to 2",
              "unknown feature \"gone\"", "unknown symbol \"x\""})
            QVERIFY2(all.contains(part), qPrintable(all));

        machine.targets = {};
        machine.constraints = {.lockedReels = {0}, .stacks = {{"a", {2, 2}}}, .lockedStrips = {{.reel = 2}}};
        QCOMPARE(warningsOf(machine),
                 QStringList(
                     "reels[1]: this strip breaks the constraints: \"a\" stands in a stack of 1, and must stand in 2"));
    }

    void editsReachTargetsAndConstraints()
    {
        Machine machine = smallMachine(twoModes);
        setOwnKey(machine, 0, SpinKey::Reels, true);
        machine.targets = {
            .parts = {{"free", 0.2}}, .frequencies = {{"free", 0.01}}, .modes = {{"buy", 0.9}, {"ante", 0.8}}};
        machine.constraints = {
            .lockedReels = {0, 2},
            .lockedSymbols = {"a"},
            .stacks = {{"a", {1, 2}}},
            .lockedStrips = {{.feature = "free", .reel = 1}, {.mode = "ante", .reel = 1}, {.reel = 2}}};
        renameSymbol(machine, "a", "ace");
        renameFeature(machine, 0, "games");
        renameMode(machine, 1, "extra");
        reshape(machine, {3, 3});
        const Targets renamed{
            .parts = {{"games", 0.2}}, .frequencies = {{"games", 0.01}}, .modes = {{"buy", 0.9}, {"extra", 0.8}}};
        const StripConstraints followed{
            .lockedReels = {0},
            .lockedSymbols = {"ace"},
            .stacks = {{"ace", {1, 2}}},
            .lockedStrips = {{.feature = "games", .reel = 1}, {.mode = "extra", .reel = 1}}};
        QVERIFY(machine.targets == renamed && machine.constraints == followed);

        removeSymbol(machine, {}, "ace");
        removeFeature(machine, 0);
        removeMode(machine, 0);
        QVERIFY(machine.targets == Targets() && machine.constraints == StripConstraints{.lockedReels = {0}});

        machine.constraints.lockedStrips = {{.variant = 0}, {.variant = 1, .reel = 1}, {.variant = 2}};
        forgetVariantInConstraints(machine, {-1, -1, 1});
        QVERIFY((machine.constraints.lockedStrips == std::set<StripName>{{.variant = 0}, {.variant = 1}}));
    }
};

const Suite<BalancePartsTest> suite;

} // namespace rw::test::balance_parts_test

#include "balance_parts_test.moc"
