#include "core/analysis/simulator.h"
#include "core/features/bonus_kinds.h"
#include "tests/core/analysis/maths_support.h"
#include "tests/support/random_machine.h"
#include "tests/support/suite.h"

#include <thread>

namespace rw::test::simulator_test {

namespace {

SimulationTotals totalsOf(const Game &game, const SimulationOptions &options)
{
    Job job;
    return simulate(game, options, job);
}

/// Whether a short run can be expected to look normal: rounds are short, and no rare win carries the return.
bool isTame(const Game &game, const Figures &figures)
{
    const auto isCommon = [](const ReelRules &reel) { return reel.totalWeight < 100; };
    for (int feature = -1; feature < std::ssize(game.features); ++feature) {
        if (feature >= 0 && figures.features[size_t(game.features[size_t(feature)].origin)].playsPerRound > 3)
            return false;
        const auto *spin = feature < 0 ? &game.base : std::get_if<SpinRules>(&game.features[size_t(feature)].kind);
        if (spin && (!std::ranges::all_of(spin->reels, isCommon) || (spin->cascades() && figures.hitFrequency > 0.5)))
            return false;
    }
    return figures.stdDev < 8 * figures.rtp;
}

const std::string oneReel = R"("symbols": {"a": {}, "s": {}}, "rows": 1, )";

} // namespace

class SimulatorTest : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithExactFiguresOnAnyNumberOfThreads()
    {
        constexpr std::int64_t rounds = 2 * roundsPerBlock + 77;
        int compared = 0;
        for (std::uint64_t seed = 0; seed < machinesToTry(120); ++seed) {
            const Game game = randomGame(seed);
            if (!endlessFeatures(game).empty())
                continue;
            const Figures exact = figuresOf(game);
            if (!isTame(game, exact))
                continue;
            ++compared;
            const SimulationTotals totals = totalsOf(game, {rounds, seed, 1});
            const QByteArray label = "seed " + QByteArray::number(qulonglong(seed));
            QCOMPARE(totals.rounds, rounds);
            QVERIFY2(totals == totalsOf(game, {rounds, seed, 3}), label);
            const double errors = 5 / std::sqrt(rounds);
            QVERIFY2(isClose(totals.rtp(game.stake), exact.rtp, errors * exact.stdDev), label);
            QVERIFY2(isClose(totals.hitFrequency(), exact.hitFrequency, errors / 2), label);
            QVERIFY2(isClose(totals.stdDev(game.stake), exact.stdDev, exact.stdDev / 2 + 1e-9), label);
        }
        QVERIFY(compared > 20);
    }

    void theFastPlayerAgreesWithStepRoundOnEveryKindOfBonus()
    {
        constexpr std::int64_t rounds = 1500;
        // A minefield has a test of its own: one play takes as long as a thousand spins.
        const std::array kinds{"wheel", "pick", "hold_and_spin", "script"};
        std::map<std::string, int> compared;
        // Few machines stay tame with a bonus, so each is tried with every kind, and then as it is.
        for (std::uint64_t trial = 0; trial < machinesToTry(200) * (kinds.size() + 1); ++trial) {
            const std::uint64_t seed = trial / (kinds.size() + 1);
            Machine machine = randomMachine(seed);
            if (machine.features.empty())
                continue;
            if (const size_t kind = trial % (kinds.size() + 1); kind < kinds.size())
                machine.features[0].kind = bonusKinds()[size_t(bonusKindOf(kinds[kind]))].sample;
            const Game game = compileGame(machine, machine.defaultWager());
            if (!endlessFeatures(game).empty())
                continue;
            const Figures exact = figuresOf(game);
            if (!isTame(game, exact) || exact.features[0].playsPerRound < 0.05)
                continue;
            ++compared[machine.bonus(0) ? (*machine.bonus(0))->keyword() : ""];
            const SimulationTotals fast = totalsOf(game, {16 * rounds, seed, 1});
            const SimulationTotals plain = totalsOf(game, {.rounds = rounds, .seed = seed, .plainly = true});
            const QByteArray label = "seed " + QByteArray::number(qulonglong(seed));
            const double errors = 5 / std::sqrt(rounds);
            QCOMPARE(plain.rounds, rounds);
            QVERIFY2(isClose(plain.rtp(game.stake), fast.rtp(game.stake), errors * exact.stdDev), label);
            QVERIFY2(isClose(plain.hitFrequency(), fast.hitFrequency(), errors / 2), label);
            const double spins = double(fast.spins) / double(fast.rounds);
            QVERIFY2(isClose(double(plain.spins) / rounds, spins, errors * 2 * spins * std::sqrt(spins - 1)), label);
        }
        for (const char *kind : kinds)
            QVERIFY2(compared[kind] >= 2, kind);
    }

    void aLongRunIsTheSameOnThreadsWithTheirOwnTables()
    {
        const Game game =
            gameWith(oneReel + R"("reels": [["a", "a", "a", "s"]], "features": {"free": {"kind": "free_spin"}},
            "pays": [{"ways": "a", "pays": {"1": 2}}, {"scatter": "s", "feature": "free", "times": {"1": 2}}])");
        QVERIFY(totalsOf(game, {300 * roundsPerBlock, 1, 1}) == totalsOf(game, {300 * roundsPerBlock, 1, 2}));
    }

    void theSeedChoosesTheRounds()
    {
        const Game game = gameWith(oneReel + R"("reels": [["a", "s"]], "pays": [{"scatter": "s", "pays": {"1": 2}}])");
        QVERIFY(totalsOf(game, {10'000, 5}) == totalsOf(game, {10'000, 5}));
        QVERIFY(totalsOf(game, {10'000, 5}) != totalsOf(game, {10'000, 6}));
    }

    void countsFreeSpinsButNotCascadesOrWheels()
    {
        const Game game = gameWith(oneReel + R"("reels": [["s"]],
            "pays": [{"scatter": "s", "feature": "free", "times": {"1": 3}}],
            "features": {"free": {"kind": "free_spin", "cascade": {}, "pays": [
                            {"ways": "s", "pays": {"1": 1}}, {"scatter": "s", "feature": "wheel", "times": {"1": 2}}]},
                         "wheel": {"kind": "wheel", "prizes": [{"pay": 5}]}})");
        const SimulationTotals totals = totalsOf(game, {10});
        QCOMPARE(totals.spins, 40);
        QCOMPARE(totals.hits, 10);
        QCOMPARE(totals.maxWin, 3 * (101 + 2 * 5) * oneCredit);
        QVERIFY(totals.wins == 10 * totals.maxWin);
        QCOMPARE(totals.stdDev(game.stake), 0.0);
    }

    void sumsStayExactPastSixtyFourBits()
    {
        const Game game = gameWith(oneReel + R"("reels": [["s"]], "pay_scale": 10000,
            "pays": [{"scatter": "s", "feature": "wheel", "times": {"1": 100}}],
            "features": {"wheel": {"kind": "wheel", "prizes": [{"pay": 1000000000}]}})");
        const SimulationTotals totals = totalsOf(game, {5000});
        QCOMPARE(totals.wins.get_str(), "5" + std::string(20, '0'));
        QCOMPARE(totals.squares.get_str(), "5" + std::string(37, '0'));
    }

    void refusesWhatCannotBePlayed()
    {
        const Game tooLarge = gameWith(oneReel + R"("reels": [["s"]], "pay_scale": 10001,
            "pays": [{"scatter": "s", "pays": {"1": 1000000000}}])");
        QVERIFY(errorOf([&] { totalsOf(tooLarge, {100'000, 1, 2}); }).contains("10^13"));
        const Game endless = gameWith(oneReel + R"("reels": [["a", "s"]],
            "pays": [{"scatter": "s", "feature": "free", "times": {"1": 2}}], "features": {"free": {"kind": "free_spin"}})");
        QVERIFY(errorOf([&] { totalsOf(endless, {1}); }).contains("never ends"));
    }

    void aCancelledRunGivesTheRoundsSoFar()
    {
        const Game game = gameWith(oneReel + R"("reels": [["s"]], "pays": [{"scatter": "s", "pays": {"1": 2}}])");
        Job job;
        const std::jthread canceller([&] {
            while (job.progress() == 0)
                std::this_thread::yield();
            job.cancel();
        });
        const SimulationTotals totals = simulate(game, {INT64_MAX, 1, 2}, job);
        QVERIFY(totals.rounds >= roundsPerBlock);
        QCOMPARE(totals.rtp(game.stake), 2.0);
    }
};

const Suite<SimulatorTest> suite;

} // namespace rw::test::simulator_test

#include "simulator_test.moc"
