#include "core/analysis/round/endless.h"
#include "core/analysis/search/find_round.h"
#include "core/features/explanation.h"
#include "core/features/hold_and_spin/hold_and_spin.h"
#include "core/formats/machine_file.h"
#include "core/formats/scenarios.h"
#include "core/rules/suspense.h"
#include "tests/support/machines.h"
#include "tests/support/random_machine.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace rw::test::find_round_test {

namespace {

using Kind = RoundGoal::Kind;
constexpr int freeSpins = 0, hold = 1;

Machine forge()
{
    return loadMachine(REELWRIGHT_TESTS_DIR "/fixtures/desk/forge.json");
}

/// Throws Error if there is none.
PlayedRound roundFor(const Game &game, const RoundGoal &goal)
{
    const FoundRound found = findRound(game, goal, Job());
    if (found.outcome != Found::Outcome::Met)
        throw Error("no round was found");
    return playOut(game, found.round.record);
}

size_t coinsOf(const PlayedRound &round)
{
    size_t coins = 0;
    for (const RoundEvent &event : round.events) {
        if (const auto *stepped = std::get_if<BonusStepped>(&event))
            coins += std::any_cast<HoldStep>(stepped->step.shown).landed.size();
    }
    return coins;
}

Machine withWeights(const std::string &weight, const std::string &chance)
{
    return machineWith(R"("symbols": {"a": {}, "m": {}, "s": {}}, "rows": 1, "lines": [[0,0,0]],
        "reels": [["a",["s",)"
                       + weight + R"(],"m"], ["a","s","m"], ["a","s","m"]],
        "modifiers": [{"replace": "m", "with": [["a",)"
                       + weight + R"(],"s"]}],
        "variants": [{"weight": )"
                       + weight + R"(}, {"weight": 2, "multiplier": 7}],
        "pays": [{"run": "a", "pays": {"3": 9}}, {"scatter": "s", "feature": "wheel", "times": {"3": 1}},
                 {"scatter": "s", "feature": "hold", "times": {"2": 1}}],
        "features": {"wheel": {"kind": "wheel", "prizes": [{"pay": 1, "weight": )"
                       + weight + R"(}, {"pay": 5}]},
            "hold": {"kind": "hold_and_spin", "chance": )"
                       + chance + R"(, "full_prize": 100,
                     "values": [{"pay": 2, "weight": )"
                       + weight + R"(}, {"pay": 30}]}})");
}

} // namespace

class FindRoundTest : public QObject
{
    Q_OBJECT

private slots:
    void aRetriggerLengthensItsRun()
    {
        const Machine machine = forge();
        const PlayedRound round = roundFor(compileGame(machine, machine.defaultWager()), {Kind::Retrigger, freeSpins});
        std::int64_t won = 0, played = 0;
        for (const RoundEvent &event : round.events) {
            if (const auto *began = std::get_if<FeatureBegan>(&event); began && began->run.feature == freeSpins)
                won = began->run.total;
            if (const auto *spun = std::get_if<ReelsSpun>(&event))
                played += spun->feature == freeSpins;
        }
        QVERIFY(won >= 10 && played >= won + 10);
    }

    void aFullScreenIsFoundHoweverRareAndToldCoinByCoin()
    {
        Machine machine = forge();
        HoldAndSpin design = *machine.bonus(hold)->as<HoldAndSpin>();
        design.chance = Decimal::scaled(1, 6);
        machine.features[hold].kind = Bonus(design);
        const Game game = compileGame(machine, machine.defaultWager());
        const PlayedRound round = roundFor(game, {Kind::FullScreen, hold});
        QCOMPARE(coinsOf(round), 15U);

        const std::vector<Reason> reasons = explainRound(machine, game, round);
        const auto bonus = std::ranges::find(reasons, "The bonus hold", &Reason::text);
        QVERIFY(bonus != reasons.end());
        std::set<std::string> cells;
        Money sum = 1000 * game.stake;
        for (const Reason &step : bonus->details) {
            for (const Reason &coin : step.details) {
                cells.insert(coin.text);
                sum += *coin.amount;
            }
        }
        QCOMPARE(cells.size(), 15U);
        QVERIFY(cells.contains("Reel 5, row 3"));
        QCOMPARE(bonus->details.back().text, "The prize for a full screen");
        QCOMPARE(sum, *bonus->amount);
    }

    void winsOfAnySizeAndTheCapAreFound()
    {
        Machine machine = forge();
        machine.winCap = 10'000;
        const Game game = compileGame(machine, machine.defaultWager());
        for (const int stakes : {10, 100, 500, 4000}) {
            const Money least = stakes * game.stake, win = roundFor(game, {.minWin = least}).progress.win;
            QVERIFY(win >= least && win <= 2 * least);
        }
        const Money small = roundFor(game, {.minWin = game.stake, .maxWin = 2 * game.stake}).progress.win;
        QVERIFY(small >= game.stake && small <= 2 * game.stake);
        const RoundProgress capped = roundFor(game, {Kind::Cap}).progress;
        QVERIFY(capped.capped && capped.win == 10'000 * game.stake);
        QVERIFY(roundFor(game, {Kind::Cap}).progress == capped);
        QCOMPARE(findRound(game, {.minWin = *game.cap + 1}, Job()).outcome, Found::Outcome::Impossible);
        const PlayedRound tease = roundFor(game, {Kind::Anticipation});
        QVERIFY(lastReelCouldTrigger(game.base, std::get<ReelsSpun>(tease.events[0]).result.windows[0].window));

        Job cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, findRound(game, {Kind::Cap}, cancelled));
    }

    void whatHasNoChanceIsNeverShown()
    {
        const Machine machine = machineWith(R"("symbols": {"a": {}, "b": {}}, "rows": 1, "lines": [[0,0,0]],
            "reels": [["a","b"], ["a","b"], [["a",0],"b"]], "pays": [{"run": "a", "pays": {"2": 2, "3": 9}}])");
        const Game game = compileGame(machine, machine.defaultWager());
        QCOMPARE(roundFor(game, {.minWin = 1}).progress.win, 2 * oneCredit);
        for (const RoundGoal &goal :
             {RoundGoal{.minWin = 3 * oneCredit}, RoundGoal{Kind::Row, -1, -1, 0, 3}, {Kind::Cap}})
            QCOMPARE(findRound(game, goal, Job()).outcome, Found::Outcome::Impossible);
    }

    void whatHappenedOutlivesOtherWeights()
    {
        const Machine before = withWeights("3", "0.5"), after = withWeights("40", "0.01");
        const Game game = compileGame(before, before.defaultWager());
        std::vector<Scenario> scenarios;
        int brokenAsDraws = 0;
        for (const RoundSight &sight : roundSightsOf(before, game)) {
            const RoundProgress round = roundFor(game, sight.goal).progress;
            const Scenario raw{sight.label, round.record, round.win};
            brokenAsDraws += !runScenario(after, raw).failure.empty();
            scenarios.push_back(lastingScenario(game, raw));
            QCOMPARE(runScenario(after, scenarios.back()).failure, "");
        }
        QVERIFY(scenarios.size() == 12 && brokenAsDraws > 0);
        QVERIFY(parseScenarios(scenariosText(scenarios)) == scenarios);
        const auto wedge = std::ranges::find(scenarios, "wheel stops on wedge 1", &Scenario::name);
        QVERIFY(scenariosText({*wedge}).find(R"({"wedge": 0})") != std::string::npos);
        Machine without = before;
        editBonus<Wheel>(without, [](Wheel &wheel) { wheel.prizes[0].weight = 0; });
        QCOMPARE(runScenario(without, *wedge).failure, "something that happened in the round now has no chance");
    }

    void anyRoundIsKeptAsWhatHappened()
    {
        int kept = 0;
        for (std::uint64_t seed = 1; seed <= 120; ++seed) {
            const Machine machine = seed % 3 == 0 ? randomMachine(seed) : randomMechanics(seed);
            const Game game = compileGame(machine, machine.defaultWager());
            if (!endlessFeatures(game).empty())
                continue;
            Random random(seed);
            const RoundProgress round = playOut(game, {game.wager}, &random).progress;
            const Scenario scenario = lastingScenario(game, {"x", round.record, round.win});
            kept += !scenario.happenings.empty();
            QVERIFY(scenario.record.draws.empty());
            QVERIFY(parseScenarios(scenariosText({scenario})) == std::vector{scenario});
            QCOMPARE(runScenario(machine, scenario).failure, "");
        }
        QVERIFY(kept > 20);
    }

    void aFaultInWhatHappenedIsPlaced()
    {
        const auto faultOf = [](const std::string &keys) {
            return errorFrom([&] {
                parseScenarios(R"({"format": 2, "scenarios": [{"name": "x", "bet": 1, "spins": [], "win": 1, )" + keys
                               + "}]}");
            });
        };
        QVERIFY(faultOf(R"("happened": [{"wedge": -1}])").contains("scenarios[0].happened[0].wedge"));
        QVERIFY(faultOf(R"("happened": [{}])").contains("exactly one of"));
        QVERIFY(faultOf(R"("happened": [{"coins": [null]}])").contains("happened[0].coins[0]"));
        QVERIFY(faultOf(R"("happened": [{"wedge": 1}], "draws": [1])").contains("not both"));
    }
};

const Suite<FindRoundTest> suite;

} // namespace rw::test::find_round_test

#include "find_round_test.moc"
