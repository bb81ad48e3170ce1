#include "core/analysis/analyser.h"
#include "core/analysis/search/searchers.h"
#include "core/analysis/search/sights.h"
#include "core/features/explanation.h"
#include "core/formats/package_file.h"
#include "core/formats/package_saving.h"
#include "core/formats/scenarios.h"
#include "core/review/machine_review.h"
#include "tests/core/analysis/maths_support.h"
#include "tests/support/machines.h"
#include "tests/support/random_machine.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace rw::test::find_test {

namespace {

std::vector<Goal> goalsFor(const Game &game, Money top, Random &random)
{
    std::vector<Goal> goals{{.top = true}, {.losing = true}, {.minWin = top}, {.minWin = top + 1}};
    const auto someWin = [&] { return Money(random.below(std::uint64_t(top) + 2)); };
    goals.push_back({.minWin = someWin()});
    const Combinations combinations(game.base);
    for (int index = 0; index < combinations.size(); ++index) {
        const int rule = combinations[index].rule->index;
        goals.push_back({.rule = rule, .count = combinations[index].count});
        goals.push_back({.minWin = someWin(), .rule = rule, .top = index % 2 == 0});
    }
    for (int feature = 0; feature < game.designedFeatures(); ++feature) {
        goals.push_back({.feature = feature});
        goals.push_back({.rule = 0, .feature = feature, .top = true});
    }
    return goals;
}

bool canHappen(const SpinRules &spin, const Stops &stops)
{
    size_t place = 0;
    for (const ReelRules &reel : spin.reels) {
        for (int cell = 0; cell < (spin.independentCells ? reel.rows : 1); ++cell) {
            if (reel.weights[size_t(stops[place++].index)] == 0)
                return false;
        }
    }
    return true;
}

Game gameOf(const Machine &machine)
{
    return compileGame(machine, machine.defaultWager());
}

QStringList warningsOf(const std::string &members)
{
    Job job;
    QStringList texts;
    for (const Fault &fault : reviewMachine(machineWith(members), job).faults)
        texts << QString::fromStdString(fault.path + ": " + fault.message);
    return texts;
}

void flatten(const std::vector<Reason> &reasons, QStringList &texts)
{
    for (const Reason &reason : reasons) {
        texts << QString::fromStdString(reason.text);
        flatten(reason.details, texts);
    }
}

const std::string twoSymbols = R"("symbols": {"a": {}, "b": {}}, "rows": 1, "lines": [[0,0,0]],)";

} // namespace

class FindTest : public QObject
{
    Q_OBJECT

private slots:
    void findAgreesWithEnumeration()
    {
        int met = 0, impossible = 0;
        for (std::uint64_t seed = 1; seed <= 250; ++seed) {
            const Game game = randomGame(seed);
            std::vector<SpinResult> all;
            Money top = 0;
            forEachLanding(game.base, [&](const Stops &stops, const Rational &) {
                top = std::max(top, all.emplace_back(evaluateSpin(game.base, stops)).win);
            });
            Random random(seed);
            Job job;
            for (const Goal &goal : goalsFor(game, top, random)) {
                std::optional<Money> best;
                for (const SpinResult &result : all)
                    best = meets(game, result, goal) ? std::max(best, std::optional(result.win)) : best;
                const Found found = findSpin(game, -1, goal, job);
                const QByteArray place = "seed " + QByteArray::number(qulonglong(seed));
                QVERIFY2(found.outcome == (best ? Found::Outcome::Met : Found::Outcome::Impossible) && found.certain,
                         place);
                QVERIFY2(!best || (meets(game, found.result, goal) && canHappen(game.base, found.result.stops)), place);
                QVERIFY2(!best || !goal.top || found.result.win == *best, place);
                ++(best ? met : impossible);
            }
        }
        QVERIFY(met > 1000 && impossible > 500);
    }

    void oneOutcomeInAMillionMillionIsFoundByTheSearch()
    {
        const std::string strip = R"([["b", 249], "a"])";
        const Game game = gameOf(
            machineWith(R"("symbols": {"a": {}, "b": {}}, "rows": 1, "lines": [[0,0,0,0,0]], "reels": [)"
                        + joined(std::vector(5, strip), ",") + R"(], "pays": [{"run": "a", "pays": {"5": 9}}])"));
        Job job;
        QCOMPARE(stopsText(findSpin(game, -1, {.minWin = 1}, job).result.stops), "1,1,1,1,1");
    }

    void aLongCascadeGivesItsBestWithoutClaimingThatThereIsNone()
    {
        const Machine machine = loadMachine(bundledMachinePath("starfall-gems"));
        const Game game = gameOf(machine);
        Job job;
        const Found tooMuch = findSpin(game, -1, {.minWin = 1'000'000 * game.stake}, job, 0.05);
        QVERIFY(tooMuch.outcome == Found::Outcome::GaveUp && tooMuch.result.win > 20 * game.stake);
        const Sight row = sightsOf(machine, game, false).front();
        const Staging staging = stage(game, row, job, 0.5);
        QVERIFY(staging.found.outcome == Found::Outcome::Met && meets(game, staging.found.result, row.goal));
    }

    void aSearchThatRunsOutKeepsTheBestThatItSaw()
    {
        Machine machine = machineWith(R"("symbols": {"a": {}, "b": {}, "c": {}, "d": {}}, "rows": 6, "reels": )"
                                      + repeated(R"(["a"])", 10) + R"(, "pays": [{"ways": "a", "pays": {"3": 1}},
            {"ways": "b", "pays": {"10": 2}}, {"ways": "c", "pays": {"10": 3}}, {"ways": "d", "pays": {"10": 2}}])");
        Random random(3);
        for (Strip &strip : machine.spin.reels) {
            while (strip.size() < 60)
                strip.push_back({std::string(1, char('a' + random.below(4)))});
        }
        const Game game = gameOf(machine);
        Job job;
        const Found top = findSpin(game, -1, {.top = true}, job);
        QVERIFY(top.certain);
        const Quest quest{game, game.base, {.top = true}};
        const Sighting hasty = searchByJudging(quest, 0, top.result.stops, job);
        QVERIFY(!hasty.exhaustive && hasty.stops == top.result.stops);
        const Found brief = findSpin(game, -1, {.top = true}, job, 1e-4);
        QVERIFY(brief.outcome == Found::Outcome::Met && !brief.certain && brief.result.win <= top.result.win);
    }

    void aFeatureThatOnlyAFreeSpinStartsIsReachedThroughIt()
    {
        const Machine machine = machineWith(twoSymbols + R"("reels": [["a","b"], ["a","b"], ["a","b"]],
            "pays": [{"scatter": "b", "feature": "free", "times": {"3": 1}}],
            "features": {"free": {"kind": "free_spin", "pays": [{"scatter": "a", "feature": "wheel", "times": {"3": 1}}]},
                         "wheel": {"kind": "wheel", "prizes": [{"pay": 1, "weight": 4}, {"pay": 8}]}})");
        const Game game = gameOf(machine);
        Job job;
        const Sight wedge = sightsOf(machine, game, true).back();
        const std::vector<Stops> spins = stage(game, wedge, job).spins;
        QCOMPARE(spins.size(), 2U);
        QCOMPARE(playOut(game, {game.wager, wedge.draws, {}, {{0, spins[0]}, {1, spins[1]}}}).progress.win,
                 8 * oneCredit);
    }

    void anyRoundIsPinnedExplainedAndSavedAsItWasPlayed()
    {
        for (std::uint64_t seed = 1; seed <= 150; ++seed) {
            const Machine machine = randomMachine(seed);
            const Game game = gameOf(machine);
            if (!endlessFeatures(game).empty())
                continue;
            Random random(seed);
            RoundTape tape({game.wager});
            tape.runOn(game, random);
            const PlayedRound played = playOut(game, tape.progress().record, &random);
            const Scenario scenario{"=x \"y\"", played.progress.record, played.progress.win};
            QVERIFY(!tape.progress().finished || tape.progress().win == scenario.win);
            QVERIFY(parseScenarios(scenariosText({scenario})) == std::vector{scenario});
            QCOMPARE(runScenario(machine, scenario).failure, "");
            Money explained = 0;
            for (const Reason &reason : explainRound(machine, game, played))
                explained += reason.amount.value_or(0);
            QCOMPARE(explained, scenario.win);
        }
    }

    void aPayIsSpeltOutWithEveryMultiplier()
    {
        const Machine machine =
            machineWith(R"("symbols": {"a": {}, "w": {"wild": {"multiplier": 3}}}, "rows": 1, "lines": [[0,0,0]],
            "reels": [["a"], ["w"], ["w"]], "pays": [{"run": "a", "pays": {"3": 5}}], "multiplier": 2, "pay_scale": 0.3333)");
        const Game game = compileGame(machine, {1, 50});
        QStringList texts;
        flatten(explainRound(machine, game, playOut(game, {game.wager, {}, {}, {{0, Stops(3)}}})), texts);
        QCOMPARE(texts, QStringList({"Paid spin at 0,0,0", "Line 1: 3 × a", "Rule 0 pays 5", "× 0.5, the bet",
                                     "× 9, the wilds' multipliers", "Wilds: w (× 3) on reel 2; w (× 3) on reel 3",
                                     "× 2, this spin's multiplier", "× 0.3333, the pay scale",
                                     "= 15, rounded to hundredths"}));
    }

    void scenariosTravelWithTheMachineEvenWhenFaulty()
    {
        const QTemporaryDir folder;
        Package package{machineWith(
            twoSymbols + R"("reels": [["a","b"], ["a"], ["a"]], "pays": [{"run": "a", "pays": {"3": 1}}])")};
        package.scenarios = makeAsset(
            "{\"format\": 1,\n\"scenarios\": [{\"name\": \"x\", \"bet\": 1, \"spins\": [\"zero\"], \"win\": 1}]}");
        for (const char *name : {"folder", "bundle.reel"}) {
            savePackage(package, folder.filePath(name));
            QCOMPARE(loadPackage(folder.filePath(name)).scenarios->bytes, package.scenarios->bytes);
        }
        try {
            scenariosOf(package);
            QFAIL("it was read");
        } catch (const FaultsError &error) {
            QCOMPARE(error.faults[0].path, "scenarios[0].spins[0]");
            QCOMPARE(error.faults[0].line, 2);
        }
    }

    void theOddsGiveWarnings()
    {
        const std::string reels = R"("reels": [["a","b"], ["a","b"], ["a","b"]],)";
        QCOMPARE(warningsOf(twoSymbols + reels
                            + R"("pays": [{"run": "a", "pays": {"3": 5}}, {"pattern": ["a","a","a"], "pay": 2}])"),
                 QStringList("pays[1]: this rule never pays: another always beats it on its line"));
        QCOMPARE(
            warningsOf(twoSymbols
                       + R"("reels": [["a","b"], ["a","b"], ["b"]], "pays": [{"run": "a", "pays": {"2": 1, "3": 5}}])"),
            QStringList("pays[0].pays.3: a count of 3 can never win: no stops give just that many"));
        QCOMPARE(
            warningsOf(
                twoSymbols + reels
                + R"("bets": {"amounts": [1, 2]}, "pays": [{"run": "a", "pays": {"3": 5}}, {"run": "a", "pays": {"3": 6}, "min_bet": 2}])"),
            QStringList("bets: the buttons' returns differ much: from 62.5% (lines 1, bet 1) to 75% (lines 1, bet 2)"));
        QCOMPARE(
            warningsOf(
                twoSymbols + reels
                + R"("bets": {"amounts": [1, 20]}, "pays": [{"run": "a", "pays": {"3": 6}}], "cabinet": {"max_balance": 100})"),
            QStringList("cabinet.max_balance: a win of 120 (lines 1, bet 20) would pass the maximum balance of 100, "
                        "and force a cash-out; the odds of passing it are 1 in 8.0"));
    }

    void theOverflowWarningCountsTheWholeRound()
    {
        // No one spin wins more than 1.
        const auto overflowOf = [](const std::string &freeSpin, int balance) {
            return warningsOf(R"("symbols": {"a": {}, "b": {}}, "rows": 1, "lines": [[0, 0]],
                "reels": [["a","b"], ["a","b"]], "bets": {"amounts": [1]}, "pays": [{"run": "a", "pays": {"2": 1}},
                {"scatter": "b", "feature": "free", "times": {"2": 3}}], "features": {"free": {"kind": "free_spin")"
                              + freeSpin + R"(}}, "cabinet": {"max_balance": )" + std::to_string(balance) + "}")
                .filter("cabinet.max_balance");
        };
        const std::string once = R"(, "pays": [{"run": "a", "pays": {"2": 1}}])";
        QCOMPARE(
            overflowOf(once, 2),
            QStringList("cabinet.max_balance: a win of 3 (lines 1, bet 1) would pass the maximum balance of 2, and "
                        "force a cash-out; the odds of passing it are 1 in 256"));
        QCOMPARE(overflowOf(once, 3), QStringList());
        QVERIFY(overflowOf("", 20).value(0).contains(QRegularExpression("no top win.*odds of passing it are 1 in")));
        QCOMPARE(overflowOf("", 5000), QStringList());
    }
};

const Suite<FindTest> suite;

} // namespace rw::test::find_test

#include "find_test.moc"
