#include "core/analysis/analyser.h"
#include "core/analysis/simulator.h"
#include "tests/core/analysis/maths_support.h"
#include "tests/support/suite.h"

namespace rw::test::interval_test {

namespace {

/// Every round turns a wheel whose prizes double as their chances halve, `doublings` times.
Game doublingWheel(int doublings)
{
    std::vector<std::string> prizes;
    for (int step = 0; step <= doublings; ++step)
        prizes.push_back(R"({"pay": )" + std::to_string(1 << step) + R"(, "weight": )"
                         + std::to_string(1 << (doublings - step)) + '}');
    return gameWith(R"("symbols": {"a": {}}, "rows": 1, "reels": [["a"]],
        "pays": [{"scatter": "a", "feature": "f", "times": {"1": 1}}],
        "features": {"f": {"kind": "wheel", "prizes": [)"
                    + joined(prizes, ",") + "]}}");
}

} // namespace

class IntervalTest : public QObject
{
    Q_OBJECT

private slots:
    void intervalsHoldTheTruthAndSayWhenToTrustThem_data()
    {
        QTest::addColumn<int>("doublings");
        QTest::addColumn<int>("fewestReliable");
        QTest::addColumn<int>("mostReliable");
        QTest::newRow("light tail") << 5 << 100 << 100;
        QTest::newRow("a few top prizes in a run") << 11 << 1 << 99;
        QTest::newRow("heavy tail") << 29 << 0 << 0;
    }

    void intervalsHoldTheTruthAndSayWhenToTrustThem()
    {
        QFETCH(int, doublings);
        QFETCH(int, fewestReliable);
        QFETCH(int, mostReliable);
        const Game game = doublingWheel(doublings);
        const Figures exact = figuresOf(game);
        Job job;
        const std::optional<KnownSpread> spread = quickSpread(game, 1, job);
        int held = 0, reliable = 0, reliableAlone = 0;
        for (std::uint64_t seed = 1; seed <= 100; ++seed) {
            const RunShape run = simulate(game, {10'000, seed, 1}, job).shape(game.stake);
            const RtpInterval interval = rtpInterval(run, spread);
            RW_COMPARE_CLOSE(interval.error, 1.959963984540054 * exact.stdDev / 100);
            held += std::abs(run.mean - exact.rtp) <= interval.error;
            reliable += interval.reliable;
            reliableAlone += rtpInterval(run, std::nullopt).reliable;
        }
        QVERIFY2(held >= 90, qPrintable(QString::number(held)));
        QVERIFY2(reliable >= fewestReliable && reliable <= mostReliable, qPrintable(QString::number(reliable)));
        QVERIFY2(reliableAlone <= mostReliable, qPrintable(QString::number(reliableAlone)));
    }

    void aPrizeThatAnalysisCouldNotMeasureNeedsALongerRun()
    {
        const KnownSpread spread{.stdDev = 3, .exact = false, .unmeasuredPrizes = 1e5};
        QVERIFY(!rtpInterval({1'000'000, 0.95, 3, 200}, spread).reliable);
        QVERIFY(rtpInterval({10'000'000'000, 0.95, 3, 200}, spread).reliable);
    }

    void aRunWithoutWinsProvesNothing()
    {
        QVERIFY(!rtpInterval({1000, 0, 0, 0}, std::nullopt).reliable);
        QVERIFY(!rtpInterval({1000, 0, 0, 0}, KnownSpread{5}).reliable);
        QVERIFY(rtpInterval({1000, 0, 0, 0}, KnownSpread{0}).reliable);
    }
};

const Suite<IntervalTest> suite;

} // namespace rw::test::interval_test

#include "interval_test.moc"
