#include "tests/core/analysis/maths_support.h"
#include "tests/support/suite.h"

#include <thread>

namespace rw::test::analyser_test {

namespace {

const std::string oneRow = R"("symbols": {"a": {}, "s": {}}, "rows": 1, )";

/// One reel on which 1 stop in `odds` starts `times` free spins.
std::string retrigger(int odds, int times)
{
    return oneRow + R"("reels": [[["a", )" + std::to_string(odds - 1) + R"(], "s"]], "pays": [
        {"scatter": "a", "pays": {"1": 1}}, {"scatter": "s", "feature": "free", "times": {"1": )"
           + std::to_string(times) + "}}], ";
}

/// `reels` strips of `length` symbols from a to h, in no order.
std::string longStrips(int reels, int length)
{
    Random random(1);
    std::vector<std::string> strips;
    for (int reel = 0; reel < reels; ++reel) {
        std::vector<std::string> stops(static_cast<size_t>(length));
        std::ranges::generate(stops, [&] { return inQuotes(std::string(1, char('a' + random.below(8)))); });
        strips.push_back('[' + joined(stops, ",") + ']');
    }
    return R"("symbols": {"a": {}, "b": {}, "c": {}, "d": {}, "e": {}, "f": {}, "g": {}, "h": {"wild": {}}}, "reels": [)"
           + joined(strips, ",") + "], ";
}

const std::string clusterPays = R"("cascade": {}, "pays": [{"cluster": "a", "pays": {"5": 1, "7": 4}}])";
const std::string linePays =
    R"("lines": [[0, 0, 0, 0, 0], [1, 1, 1, 1, 1], [2, 2, 2, 2, 2], [0, 1, 2, 1, 0], [2, 1, 0, 1, 2]],
    "pays": [{"run": "a", "pays": {"3": 5, "4": 21, "5": 99}}, {"run": "b", "pays": {"3": 7, "4": 30, "5": 80}}])";

} // namespace

class AnalyserTest : public QObject
{
    Q_OBJECT

private slots:
    void retriggersFollowTheBranchingProcess()
    {
        // A round wins T = 1 (3 in 4) or T' + T'' (1 in 4): E[T] = 3/2, and E[T^2] = 3/4 + (2 E[T^2] + 9/2) / 4 = 15/4.
        const Figures figures = figuresOf(gameWith(retrigger(4, 2) + R"("features": {"free": {"kind": "free_spin"}})"));
        QCOMPARE(figures.rtpFraction, "3/2");
        RW_COMPARE_CLOSE(figures.stdDev, std::sqrt(15.0 / 4 - 9.0 / 4));
        QCOMPARE(figures.hitFrequency, 1.0);
        QCOMPARE(figures.baseRtp, 0.75);
        QCOMPARE(figures.parts.back().rtp, 0.75);
        const FeatureFigures &free = figures.features[0];
        QCOMPARE(free.startChance, 0.25);
        QCOMPARE(free.playsPerRound, 1.0);
        QCOMPARE(free.meanLength, 4.0);
        QCOMPARE(free.meanWin, 3.0);
        QCOMPARE(free.meanWinPerPlay, 0.75);
    }

    void endlessRoundsAreRefused_data()
    {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QStringList>("paths");
        const auto row = [](const char *name, const std::string &members, const QStringList &paths) {
            QTest::newRow(name) << QByteArray::fromStdString(members) << paths;
        };
        const auto starting = [](const std::string &feature, int times) {
            return R"({"kind": "free_spin", "pays": [{"scatter": "s", "feature": )" + inQuotes(feature)
                   + R"(, "times": {"1": )" + std::to_string(times) + "}}]}";
        };
        const std::string free = R"("features": {"free": {"kind": "free_spin"}})";
        row("just short of critical", retrigger(1'000'000'000, 999'999'999) + free, {});
        row("critical", retrigger(3, 3) + free, {"features.free"});
        row("critical, with cascades", retrigger(3, 3) + R"("cascade": {}, )" + free, {"features.free"});
        row("unreachable",
            retrigger(3, 1) + R"("features": {"free": {"kind": "free_spin"}, "x": )" + starting("x", 4) + '}',
            {"features.x"});
        row("critical together",
            retrigger(6, 1) + R"("features": {"free": )" + starting("x", 4) + R"(, "x": )" + starting("free", 9) + '}',
            {"features.free", "features.x"});
        row("ending together",
            retrigger(6, 1) + R"("features": {"free": )" + starting("x", 5) + R"(, "x": )" + starting("free", 7) + '}',
            {});
        row("leading to an endless one",
            retrigger(6, 1) + R"("features": {"free": )" + starting("x", 1) + R"(, "x": )" + starting("x", 6) + '}',
            {"features.free", "features.x"});
        row("too large to walk",
            longStrips(6, 90) + R"("cascade": {}, "pays": [{"cluster": "a", "pays": {"5": 1}},
            {"scatter": "b", "feature": "free", "times": {"3": 5}}], )"
                + free,
            {"features.free"});
    }

    void endlessRoundsAreRefused()
    {
        QFETCH(QByteArray, members);
        QFETCH(QStringList, paths);
        const Game game = gameWith(members.toStdString());
        QStringList found;
        for (const Fault &fault : endlessFeatures(game))
            found << QString::fromStdString(fault.path);
        QCOMPARE(found, paths);
        QCOMPARE(errorOf([&] { figuresOf(game); }).contains("never ends"), !paths.empty());
        if (!game.base.cascades())
            QCOMPARE(errorOf([&] { quickRtp(game); }).contains("never ends"), !paths.empty());
    }

    void countsDoNotOverflowOnTheLargestStrips()
    {
        const std::string strip = R"(["s", )" + repeated(R"(["a", 1000000000])", 9999).substr(1);
        const Figures figures =
            figuresOf(gameWith(oneRow + R"("reels": )" + repeated(strip, 12) + R"(, "lines": [)" + repeated("0", 12)
                               + R"(], "pays": [{"run": "s", "pays": {"12": 1}}])"));
        BigInt cycle;
        mpz_ui_pow_ui(cycle.get_mpz_t(), 9'999'000'000'001, 12);
        QCOMPARE(figures.rtpFraction, "1/" + cycle.get_str());
        RW_COMPARE_CLOSE(figures.hitFrequency, 1 / cycle.get_d());
    }

    void aWinTooRareForADoubleIsStillListed()
    {
        const Figures figures =
            figuresOf(gameWith(R"("symbols": {"a": {}, "s": {}}, "rows": 12, "independent_cells": true,
            "reels": )" + repeated(R"([["a", 1000000000], "s"])", 12)
                               + R"(, "pays": [{"scatter": "s", "pays": {"144": 7}}])"));
        QCOMPARE(figures.maxWin, 7 * oneCredit);
        QVERIFY(figures.distribution.back().probability > 0);
    }

    void onlyAWinThatCanHappenIsOverTheLimit_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("swept") << "";
        QTest::newRow("walked") << R"(, "cascade": {})";
    }

    void onlyAWinThatCanHappenIsOverTheLimit()
    {
        QFETCH(QString, options);
        const auto game = [&](const std::string &weight, const std::string &extra) {
            return gameWith(oneRow + R"("reels": [["a", ["s", )" + weight + R"(]]], "pay_scale": 10000, "pays": [
                {"scatter": "s", "pays": {"1": 1000000000}}, {"scatter": "s", "pays": {"1": )"
                            + extra + "}}]" + options.toStdString());
        };
        QCOMPARE(figuresOf(game("1", "0")).maxWin, largestSpinWin);
        QVERIFY(errorOf([&] { figuresOf(game("1", "0.000001")); }).contains("10^13"));
        QCOMPARE(figuresOf(game("0", "5")).maxWin, 0);
    }

    void hugeWildMultipliersStayExact()
    {
        const auto game = [](const std::string &pay) {
            return gameWith(R"("symbols": {"a": {}, "w": {"wild": {"multiplier": 1000000000}}}, "rows": 1,
                "reels": [["a"], ["w"], ["w"], ["w"]], "pays": [{"ways": "a", "pays": {"4": )"
                            + pay + "}}]");
        };
        QCOMPARE(figuresOf(game("3e-27")).rtpFraction, "3/1");
        QVERIFY(errorOf([&] { figuresOf(game("1")); }).contains("10^13"));
    }

    void threadsChangeNothing()
    {
        const Game game = gameWith(longStrips(4, 14) + clusterPays);
        for (const double patience : {30.0, 0.0}) {
            const Figures one = figuresOf(game, {.threads = 1, .patienceSeconds = patience, .wantedError = 0.01});
            const Figures many = figuresOf(game, {.threads = 4, .patienceSeconds = patience, .wantedError = 0.01});
            QCOMPARE(one.exact, patience > 0);
            QVERIFY(one.rtp == many.rtp && one.stdDev == many.stdDev && one.rtpError == many.rtpError);
        }
    }

    void aSimulatedAnalysisMeetsItsInterval()
    {
        const Game game = gameWith(longStrips(4, 12) + R"("cascade": {}, "pays": [{"cluster": "a", "pays": {"4": 1}},
            {"scatter": "b", "feature": "free", "times": {"4": 3}}], "features": {"free": {"kind": "free_spin", "multiplier": 2}})");
        const Figures exact = figuresOf(game);
        Job job;
        const Figures simulated = analyse(game, {.patienceSeconds = 0, .wantedError = exact.rtp / 40}, job);
        QVERIFY(job.isSimulating() && !simulated.exact && simulated.rtpFraction.empty());
        QVERIFY(simulated.rtpError > 0 && simulated.rtpError <= exact.rtp / 40);
        QVERIFY(isClose(simulated.rtp, exact.rtp, 2.5 * simulated.rtpError));
        QVERIFY(isClose(simulated.stdDev, exact.stdDev, exact.stdDev / 5));
    }

    void theMemoryBudgetStopsExactWork()
    {
        const Game game = gameWith(longStrips(5, 300) + linePays);
        AnalysisOptions options{.exactOnly = true, .memoryBudget = 150'000, .wantedError = 0.1};
        QVERIFY(errorOf([&] { figuresOf(game, options); }).contains("memory budget"));

        options.exactOnly = false;
        const Figures figures = figuresOf(game, options);
        QVERIFY(!figures.exact);
        QCOMPARE(figures.rtpFraction, fractionText(quickRtp(game).value()));
    }

    void aHopelessSweepIsGivenUpButKeepsItsExactRtp()
    {
        Machine machine =
            machineWith(longStrips(12, 2000) + R"("pays": [{"run": "a", "pays": {"3": 1, "7": 9, "12": 50}},
            {"run": "b", "pays": {"3": 2, "8": 30, "12": 90}}, {"run": "c", "pays": {"4": 3, "12": 70}}])");
        Random random(1);
        machine.lines.assign(60, Line(12));
        for (Line &line : machine.lines)
            std::ranges::generate(line, [&] { return int(random.below(3)); });
        const Game game = compileGame(machine, machine.defaultWager());
        const Figures figures = figuresOf(game, {.wantedError = 0.1});
        QVERIFY(!figures.exact && figures.rtpError == 0);
        QCOMPARE(figures.rtpFraction, fractionText(quickRtp(game).value()));
    }

    void longWorkShowsProgressAndIsCancelled_data()
    {
        QTest::addColumn<bool>("exactOnly");
        QTest::newRow("walk") << true;
        QTest::newRow("simulation") << false;
    }

    void longWorkShowsProgressAndIsCancelled()
    {
        QFETCH(bool, exactOnly);
        const Game game = gameWith(longStrips(5, 250) + clusterPays);
        Job job;
        // Neither can end by itself, and a second thread reports progress while the first is at its first task.
        const AnalysisOptions endless{
            .threads = 2, .exactOnly = exactOnly, .samplingSeconds = 1e9, .wantedError = 1e-9};
        const std::jthread canceller([&](const std::stop_token &stop) {
            while (!stop.stop_requested() && job.progress() == 0)
                std::this_thread::yield();
            job.cancel();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, analyse(game, endless, job));
        QCOMPARE(job.isSimulating(), !exactOnly);
        QVERIFY(job.progress() > 0 && job.progress() < 1);
    }
};

const Suite<AnalyserTest> suite;

} // namespace rw::test::analyser_test

#include "analyser_test.moc"
