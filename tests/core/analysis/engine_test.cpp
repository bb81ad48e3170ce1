#include "core/analysis/engine/round_engine.h"
#include "core/analysis/simulator.h"
#include "core/formats/machine_file.h"
#include "tests/core/analysis/maths_support.h"
#include "tests/core/analysis/mixed_games.h"
#include "tests/support/suite.h"

namespace rw::test::engine_test {

namespace {

auto playedOut(const SpinEngine &engine, Carry &carry, Luck &luck)
{
    SpinPlay play;
    const QString error = errorOf([&] { engine.play(carry, luck, play); });
    std::vector<std::int64_t> all{play.win, carry.counter, carry.special, std::int64_t(luck.random.next() >> 1)};
    std::ranges::sort(play.payments, {}, [](const Payment &each) { return std::pair(each.combination, each.amount); });
    for (const auto &[combination, amount] : play.payments)
        all.insert(all.end(), {combination, amount});
    for (const auto &[feature, times] : play.starts)
        all.insert(all.end(), {feature, times});
    for (const auto &[reel, row, symbol] : carry.stuck)
        all.insert(all.end(), {reel, row, symbol});
    return error.isEmpty() ? std::optional(all) : std::nullopt;
}

/// The number of spins that were compared, or -1 if one differed. Each is carried what the one before it left.
int compareEngines(const Game &game, int spins)
{
    Job job;
    const GameSymbols symbols(game);
    int compared = 0;
    for (const int feature : game.spins()) {
        for (const SpinRules *spin : game.spinOf(feature).playedSpins()) {
            Budget budget(job, 1, size_t(1) << 28);
            const auto board = makeBoardEngine(*spin, symbols, budget), plain = makePlainEngine(*spin, symbols);
            Luck ours, theirs;
            Carry carried, plainlyCarried;
            for (int index = 0; index < spins; ++index, ++compared) {
                const auto expected = playedOut(*plain, plainlyCarried, theirs);
                if (playedOut(*board, carried, ours) != expected)
                    return -1;
                if (!expected || index % 8 == 7) {
                    carried = plainlyCarried = {};
                    ours = theirs;
                }
            }
        }
    }
    return compared;
}

} // namespace

class EngineTest : public QObject
{
    Q_OBJECT

private slots:
    void bitBoardsPlayEachSpinAsThePlainEvaluatorDoes()
    {
        for (std::uint64_t seed = 0; seed < machinesToTry(120); ++seed) {
            QVERIFY2(compareEngines(mixedGame(seed), 40) > 0, seedLabel(seed));
            QVERIFY2(compareEngines(randomGame(seed), 20) > 0, seedLabel(seed));
        }
    }

    void andThoseOfTheBundledMachines()
    {
        for (const QString &id : bundledMachineIds()) {
            const Machine machine = loadMachine(bundledMachinePath(id));
            QVERIFY2(compareEngines(compileGame(machine, machine.defaultWager()), 1000) > 0, qPrintable(id));
        }
    }

    void numbersPast64BitsGoToThePlainEvaluator()
    {
        const Game game = gameWith(R"("symbols": {"a": {"value": 1.000001}, "b": {}}, "rows": 4,
            "reels": [["a", "a", "a", "b"], ["a", "a", "b"]], "pays": [{"scatter": "a", "pays": {"1": 7}}],
            "boosts": [{"of": "a", "values": "product"}])");
        QCOMPARE(compareEngines(game, 50), 50);
    }

    void aWindowTooLargeForABoardIsStillPlayed()
    {
        const Game game = gameWith(R"("symbols": {"a": {}, "b": {}}, "rows": 9, "reels": [["a", "b", "b"], ["a", "b"]],
            "pays": [{"scatter": "a", "pays": {"8": 7}}], "win_cap": 5)");
        Job job;
        const SimulationTotals totals = simulate(game, {500}, job);
        QVERIFY(totals.capped > 0 && totals == simulate(game, {.rounds = 500, .plainly = true}, job));
    }

    void roundsAreThoseOfStepRound()
    {
        int compared = 0;
        for (std::uint64_t seed = 0; seed < machinesToTry(150); ++seed) {
            const Game game = mixedGame(seed);
            // Other bonuses are simulated from draws of their own.
            if (std::ranges::any_of(game.features, [&](const FeatureRules &each) {
                    return each.bonus() && !each.bonus()->potShare() && !choiceOf(game, each.origin);
                }))
                continue;
            Job job;
            const RoundEngine engine(game, {}, job);
            EngineRounds rounds(engine, job);
            SimulationTotals fast, plain;
            Random random(seed);
            const QString error = errorOf([&] { rounds.playBlock(random, 60, fast, nullptr); });
            QCOMPARE(errorOf([&] {
                         for (int round = 0; round < 60; ++round)
                             playPlainRound(game, random, job, plain);
                     }),
                     error);
            QVERIFY2(!error.isEmpty() || fast == plain, seedLabel(seed));
            compared += error.isEmpty();
        }
        QVERIFY(compared >= 20);
    }
};

const Suite<EngineTest> suite;

} // namespace rw::test::engine_test

#include "core/analysis/round/plain_rounds.h"
#include "engine_test.moc"
