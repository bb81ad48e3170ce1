#include "core/analysis/balance/ways.h"
#include "core/analysis/search/sights.h"
#include "core/analysis/simulator.h"
#include "core/features/fingerprint.h"
#include "core/features/round.h"
#include "core/interchange/luanti/luanti_fit.h"
#include "core/machine/mechanics_used.h"
#include "core/machine/validation.h"
#include "core/rules/evaluator.h"
#include "tests/core/analysis/maths_support.h"
#include "tests/support/random_machine.h"
#include "tests/support/suite.h"

namespace rw::test::fallback_test {

namespace {

/// Pays one credit, and half the time starts feature 1 three times.
class GatePlay final : public BonusPlay
{
public:
    std::unique_ptr<BonusPlay> clone() const override { return std::make_unique<GatePlay>(*this); }
    bool isOver() const override { return true; }
    BonusStep step(Draws &draws, int /*choice*/) override
    {
        BonusStep made{oneCredit};
        if (draws.below(2) == 0)
            made.starts[1] = 3;
        return made;
    }
};

class GateRules final : public BonusRules
{
public:
    std::unique_ptr<BonusPlay> start(const Trigger & /*trigger*/) const override
    {
        return std::make_unique<GatePlay>();
    }
    Money simulate(Random & /*random*/) const override { return oneCredit; }

private:
    BonusWorth computeWorth(const Job & /*job*/) const override { return {oneCredit}; }
};

/// A mechanic that no fast path declares.
struct Gate : BonusDesignOf<Gate> {
    std::string keyword() const override { return "gate"; }
    void check(Checker & /*checker*/, const std::string & /*path*/, const Machine & /*machine*/) const override {}
    std::vector<std::string> startedFeatures() const override { return {"free"}; }
    BonusRulesRef compile(const Machine & /*machine*/, const Wager & /*wager*/, int /*count*/) const override
    {
        return std::make_shared<GateRules>();
    }
};

/// A paid spin wins 1/4, and a quarter of them open the gate, which wins 1 and starts 3/2 spins that win 1 each.
constexpr double gatedRtp = 0.25 + 0.25 * (1 + 1.5), rtpWithoutTheFreeSpins = 0.5;

Machine gatedMachine()
{
    Machine machine = machineWith(R"("symbols": {"a": {}, "b": {}, "s": {}}, "rows": 1, "reels": [["a", "b", "b", "s"]],
        "pays": [{"scatter": "a", "pays": {"1": 1}}, {"scatter": "s", "feature": "gate", "times": {"1": 1}}],
        "features": {"gate": {"kind": "wheel", "prizes": [{"pay": 1}]},
                     "free": {"kind": "free_spin", "pays": [{"scatter": "a", "pays": {"1": 4}}]}})");
    machine.features[0].kind = Bonus(Gate());
    return machine;
}

Game gatedGame()
{
    return compileGame(gatedMachine(), {});
}

} // namespace

class FallbackTest : public QObject
{
    Q_OBJECT

private slots:
    void aCompiledSpinUsesNoMechanicThatItsMachineDoesNot()
    {
        Mechanics seen;
        for (std::uint64_t seed = 0; seed < machinesToTry(200); ++seed) {
            const Machine machine = randomMachine(seed);
            // No rule is left out at this bet.
            const Game game = compileGame(machine, {int(machine.lines.size()), oneCredit});
            QVERIFY(game.spins() == machine.spins());
            for (const int spin : machine.spins()) {
                QVERIFY(game.spinOf(spin).mechanics() == mechanicsOf(machine.spinOf(spin)));
                QVERIFY(game.spinOf(spin).mechanics().areWithin(game.mechanics));
            }
            seen = seen | game.mechanics;
        }
        QVERIFY(seen == formatOneRound);
    }

    void aSpinIsJudgedFromWhatLanded()
    {
        const Game game = gatedGame();
        Landing landing = landAt(game.base, {{1}});
        Random unused(0);
        Modifying modifying(game.base, unused);
        QCOMPARE(judgeLanding(game.base, landing, {}, modifying).win, 0);
        landing.window = {{0}};
        QCOMPARE(judgeLanding(game.base, landing, {}, modifying).win, oneCredit);
    }

    void aBonusCanStartAFeature()
    {
        QVERIFY(designWarnings(gatedMachine()).empty());
        const Game game = gatedGame();
        std::set<int> spinCounts;
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            Random random(seed);
            RoundState state;
            stepRound(game, state, random, {.stops = Stops{{3}}});
            int freeSpins = 0;
            RoundEvent last;
            while (!state.finished())
                freeSpins += std::holds_alternative<ReelsSpun>(last = stepRound(game, state, random));
            spinCounts.insert(freeSpins);
            QCOMPARE(std::get<FeatureEnded>(last).run.win, state.win);
        }
        QCOMPARE(spinCounts, std::set({0, 3}));
    }

    void noFastPathAnswersForAMechanicThatItDoesNotDeclare()
    {
        const Game game = gatedGame();
        QVERIFY(!quickRtp(game));
        QVERIFY(!fingerprint(game));
        QVERIFY(errorOf([&] { figuresOf(game); }).contains("no exact analysis of bonus rounds that start features"));

        const Figures figures = figuresOf(game, {.threads = 1, .wantedError = 0.02});
        QVERIFY(!figures.exact && figures.rtpFraction.empty() && figures.rtpError <= 0.021);
        QVERIFY(isClose(figures.rtp, gatedRtp, 2 * figures.rtpError));
        QCOMPARE(figuresOf(game, {.threads = 3, .wantedError = 0.02}).rtp, figures.rtp);

        Job job;
        const SimulationTotals totals = simulate(game, {3 * roundsPerBlock, 1, 1}, job);
        QVERIFY(totals == simulate(game, {3 * roundsPerBlock, 1, 2}, job));
        QVERIFY(isClose(totals.rtp(game.stake), gatedRtp, (gatedRtp - rtpWithoutTheFreeSpins) / 4));
    }

    void theFinderThenCallsNothingImpossible()
    {
        const Game game = gameWith(R"("symbols": {"a": {}, "b": {}, "m": {}}, "rows": 1, "reels": [["b", "m"]],
            "modifiers": [{"replace": "m", "with": ["a", ["b", 20]]}], "pays": [{"scatter": "a", "pays": {"1": 4}}])");
        Job job;
        const Found found = findSpin(game, -1, {.minWin = 1}, job);
        Carried carried;
        Random random(found.seed);
        QCOMPARE(playSpin(game.base, carried, random, found.result.stops).win, 4 * oneCredit);
        QCOMPARE(findSpin(game, -1, {.minWin = 5 * oneCredit}, job, 0.001).outcome, Found::Outcome::GaveUp);
        const Found top = findSpin(game, -1, {.top = true}, job, 0.001);
        QCOMPARE(std::pair(top.result.win, top.certain), std::pair(4 * oneCredit, false));
        QCOMPARE(stage(gatedGame(), {.goal = {.feature = 1}}, job, 0.001).found.outcome, Found::Outcome::GaveUp);
    }

    void theBalancerAndTheExporterNameIt()
    {
        const auto namesIt = [](const std::string &text) {
            return text.find("bonus rounds that start features") != std::string::npos;
        };
        const Faults differences = fitToMinislots(gatedMachine()).differences;
        QVERIFY(std::ranges::any_of(differences, namesIt, &Fault::message));

        Job job;
        const BalanceRequest request{.targets = {0.95}};
        const Figures before = figuresOf(gatedGame(), {.wantedError = 0.05});
        QVERIFY(std::ranges::any_of(balancing::byStrips(gatedMachine(), before, request, job).obstacles, namesIt));
    }

    void sampledRoundsGiveEveryFigureThatTheAnalyserDoes()
    {
        const Game game = gameWith(R"("symbols": {"a": {}, "b": {}, "s": {}}, "rows": 1, "lines": [[0, 0]],
            "reels": [["a", "a", "b", "s"], ["a", "b", "s"]],
            "pays": [{"run": "a", "pays": {"1": 1, "2": 3}}, {"scatter": "s", "feature": "free", "times": {"2": 3}},
                     {"scatter": "b", "pays": {"2": 2}, "feature": "wheel", "times": {"2": 1}}],
            "features": {"free": {"kind": "free_spin", "multiplier": 2},
                         "wheel": {"kind": "wheel", "prizes": [{"pay": 1}, {"pay": 5}]}})");
        Job job;
        const Figures exact = figuresOf(game),
                      sampled = analyseStacked(game, {.patienceSeconds = 0, .wantedError = 0.05}, job);
        const auto listed = [](const Figures &figures) {
            std::vector<double> all{figures.rtp, figures.hitFrequency, figures.stdDev, figures.baseRtp,
                                    double(figures.maxWin)};
            for (const WinChance &win : figures.distribution)
                all.insert(all.end(), {double(win.win), win.probability});
            for (const RtpPart &part : figures.parts)
                all.insert(all.end(), {double(part.rule), double(part.feature), part.rtp});
            for (const CombinationFigures &row : figures.combinations)
                all.insert(all.end(),
                           {double(row.feature), double(row.rule), double(row.count), row.hitsPerSpin, row.rtp});
            for (const FeatureFigures &each : figures.features)
                all.insert(all.end(),
                           {each.startChance, each.playsPerRound, each.meanLength, each.meanWin, each.meanWinPerPlay});
            return all;
        };
        const std::vector<double> expected = listed(exact), actual = listed(sampled);
        QCOMPARE(actual.size(), expected.size());
        for (size_t index = 0; index < actual.size(); ++index)
            QVERIFY2(isClose(actual[index], expected[index], 0.1 * std::abs(expected[index])),
                     QByteArray::number(qulonglong(index)));
    }
};

const Suite<FallbackTest> suite;

} // namespace rw::test::fallback_test

#include "core/analysis/whole/stacked_analysis.h"
#include "fallback_test.moc"
