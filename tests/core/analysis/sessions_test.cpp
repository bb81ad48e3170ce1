#include "core/analysis/sessions.h"
#include "core/analysis/simulator.h"
#include "core/formats/machine_file.h"
#include "tests/support/machines.h"
#include "tests/support/suite.h"

#include <QTest>

#include <cmath>

namespace rw::test::sessions_test {

namespace {

/// Wins or loses one credit a round.
Game coinToss(int heads, int tails)
{
    const Machine machine = machineWith(R"("symbols": {"h": {}, "t": {}}, "rows": 1, "lines": [[0]], "reels": [[["h", )"
                                        + std::to_string(heads) + R"(], ["t", )" + std::to_string(tails)
                                        + R"(]]], "pays": [{"run": "h", "pays": {"1": 2}}])");
    return compileGame(machine, machine.defaultWager());
}

SessionFigures sessionsOf(const Game &game, const SessionPlan &plan)
{
    Job job;
    return simulateSessions(game, plan, job);
}

/// The chance of exactly `heads` in 100 fair tosses.
double chanceOf(int heads)
{
    return std::exp(std::lgamma(101) - std::lgamma(heads + 1) - std::lgamma(101 - heads)) / std::pow(2, 100);
}

} // namespace

class SessionsTest : public QObject
{
    Q_OBJECT

private slots:
    void aFairCoinFollowsTheReflectionPrinciple()
    {
        // From 10 credits, h heads end at 2h - 90; the walks that touch 0 on the way mirror those with h + 10 heads.
        double solvent = 0;
        double ahead = 0;
        for (int heads = 46; heads <= 90; ++heads) {
            const double chance = chanceOf(heads) - chanceOf(heads + 10);
            solvent += chance;
            ahead += heads > 50 ? chance : 0;
        }
        const SessionFigures figures = sessionsOf(coinToss(1, 1), {10 * oneCredit, 100, 20'000});
        // Four standard errors.
        QVERIFY(std::abs(figures.moments.back().solvent - solvent) < 0.014);
        QVERIFY(std::abs(figures.ahead - ahead) < 0.014);
        QVERIFY(std::abs(figures.meanBalance - 10 * oneCredit) < 26);
        // After four tosses the chances of 6, 8, 10, 12 and 14 credits are 1, 4, 6, 4 and 1 in 16.
        QCOMPARE(figures.moments[4].rounds, 4);
        QVERIFY((figures.moments[4].balances == std::array<Money, 5>{600, 800, 1000, 1200, 1400}));
    }

    void aLosingCoinRuinsTheGamblerOnTime()
    {
        // Losing 0.2 a round, 10 credits last 50 rounds on average, with a variance of 1,200.
        const SessionPlan plan{10 * oneCredit, 5'000};
        const SessionFigures figures = sessionsOf(coinToss(2, 3), plan);
        QVERIFY(std::abs(figures.meanLength - 50) < 4 * std::sqrt(1200.0 / plan.players));
        QCOMPARE(figures.moments.back().solvent, 0);
        QCOMPARE(figures.ahead, 0);
        QVERIFY(figures == sessionsOf(coinToss(2, 3), plan));
    }

    void whatCannotPayAStakeIsKept()
    {
        const SessionFigures figures = sessionsOf(coinToss(0, 1), {750, 30, 3});
        QCOMPARE(figures.medianLength, 7);
        QCOMPARE(figures.meanBalance, 50);
        QVERIFY_THROWS_EXCEPTION(Error, sessionsOf(coinToss(1, 1), {99, 30}));
        Job job;
        job.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, simulateSessions(coinToss(1, 1), {750, 30}, job));
    }

    void aTrialIsTheSimulationOfItsSeed()
    {
        const Machine machine = loadMachine("pearl-reef");
        const Game game = compileGame(machine, machine.defaultWager());
        Job job;
        const std::vector<TrialMoment> moments = simulateTrial(game, 12'345, 5'000, 7, job);
        QCOMPARE(moments.size(), 3U);
        for (const TrialMoment &moment : moments)
            QCOMPARE(moment.won, simulate(game, {moment.rounds, 7}, job).wins.get_si());
    }
};

const Suite<SessionsTest> suite;

} // namespace rw::test::sessions_test

#include "sessions_test.moc"
