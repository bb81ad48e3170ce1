#include "core/analysis/balance/balance.h"
#include "core/analysis/button_returns.h"
#include "core/analysis/repricing.h"
#include "core/review/machine_review.h"
#include "tests/core/analysis/maths_support.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace rw::test::repricing_test {

namespace {

/// Four reels are quickly walked, and eight are out of reach.
Machine tumblingMachine(int reels, const std::string &more = {})
{
    const std::string strip = R"(["a", "b", "a", "a", "c", "b", "c", "j", "b", "c", "a", "c", "b", "b"])";
    return machineWith(R"("symbols": {"a": {}, "b": {}, "c": {}, "j": {}}, "reels": )" + repeated(strip, reels)
                       + R"(, "cascade": {"multipliers": [1, 1.5]}, "bets": {"amounts": [0.05, 0.1, 1, 3]}, "pays": [
        {"cluster": "a", "pays": {"4": 0.35, "7": 1.25}}, {"scatter": "j", "pays": {"4": 0.3}, "per": "credit"},
        {"scatter": "j", "feature": "f", "times": {"4": 1}})"
                       + more + R"(], "features": {"f": {"kind": "wheel", "prizes": [{"pay": 1}, {"pay": 2.5}]}})");
}

} // namespace

class RepricingTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("REELWRIGHT_CACHE_DIR", m_emptyCache.path().toLocal8Bit()); }

    void anotherBetOrScaleIsPricedWithItsRounding()
    {
        Machine machine = tumblingMachine(4);
        const Game from = compileGame(machine, {0, 100});
        const Figures known = figuresOf(from);
        machine.payScale = Decimal::scaled(137, 2);
        for (const Money bet : machine.offeredBets()) {
            const Game to = compileGame(machine, {0, bet});
            Job job;
            const Figures near = repriced(from, known, to, 0.02, job).value();
            QVERIFY(near.rtpError < 0.002);
            QVERIFY(isClose(near.rtp, figuresOf(to).rtp, 2 * near.rtpError));
        }
    }

    void aRuleForDearerBetsGetsItsOwnAnalysis()
    {
        const Machine machine = tumblingMachine(4, R"(, {"scatter": "j", "pays": {"2": 9}, "min_bet": 3})");
        Job job;
        ButtonReturns returns(machine, 0.4, 1, job);
        for (const Money bet : machine.offeredBets()) {
            const ButtonReturns::Estimate estimate = returns.at({0, bet});
            QVERIFY(isClose(estimate.rtp, figuresOf(compileGame(machine, {0, bet})).rtp, 2 * estimate.error));
        }
    }

    void aShortSampleFindsAGenerousMachine()
    {
        const Machine machine = tumblingMachine(8, R"(, {"cluster": "b", "pays": {"3": 2}})");
        Job job;
        const auto warns = [](const Review &review) {
            return std::ranges::any_of(review.faults, [](const Fault &fault) {
                return fault.message.find("100% or more at 4 of its 4 buttons") != std::string::npos;
            });
        };
        QVERIFY(!warns(reviewMachine(machine, job)));
        QVERIFY(warns(reviewMachine(machine, job, UnknownReturns::Sampled)));
        QVERIFY(QDir(m_emptyCache.path()).isEmpty());
    }

    void scalingASampledMachineKeepsItsSample()
    {
        const Machine machine = tumblingMachine(8);
        BalanceRequest request{{.bet = 100, .way = BalanceWay::Scale}};
        request.known = figuresOf(compileGame(machine, request.wager(machine)), {.wantedError = 0.003});
        request.targets.rtp = 0.37 * request.known->rtp;
        Job job;
        const BalanceResult result = balanceMachine(machine, request, job);
        QVERIFY(result.met && result.before.rtp == request.known->rtp);
        const Figures fresh = figuresOf(compileGame(result.machine, request.wager(machine)), {.wantedError = 0.002});
        QVERIFY(isClose(fresh.rtp, result.after.rtp, 2 * (fresh.rtpError + result.after.rtpError)));
        QVERIFY(isClose(fresh.stdDev, result.after.stdDev, fresh.stdDev / 10));
    }

private:
    QTemporaryDir m_emptyCache;
};

const Suite<RepricingTest> suite;

} // namespace rw::test::repricing_test

#include "repricing_test.moc"
