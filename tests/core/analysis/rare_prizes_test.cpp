#include "core/analysis/compiled/combinations.h"
#include "core/analysis/spin/enumeration.h"
#include "core/analysis/spin/known_means.h"
#include "tests/core/analysis/maths_support.h"
#include "tests/support/random_machine.h"
#include "tests/support/suite.h"

namespace rw::test::rare_prizes_test {

namespace {

const AnalysisOptions sampledOnly{.patienceSeconds = 0, .samplingSeconds = 0.6, .wantedError = 0.005};

/// Four reels whose cycle is quickly walked. Each shows "j" less than once in 1,000 spins, at the stops around it.
std::string reelsWithRareJ(const std::string &j = "{}")
{
    const auto strip = [](const std::string &common) {
        std::string stops = R"(["b", "a", "j", "c", "b")";
        for (const char symbol : common)
            stops += ", [" + inQuotes(std::string(1, symbol)) + ", 500]";
        return stops + ']';
    };
    return R"("symbols": {"a": {}, "b": {}, "c": {}, "j": )" + j + R"(}, "reels": [)"
           + joined({strip("aacbcab"), strip("caabcba"), strip("bcaacab"), strip("acbaacb")}, ",")
           + R"(], "lines": [[1, 1, 1, 1], [0, 1, 2, 1], [2, 2, 2, 2]], "bets": {"cost": 1}, )";
}

const std::string smallClusters = R"({"cluster": "a", "pays": {"4": 1, "6": 3}})";

} // namespace

class RarePrizesTest : public QObject
{
    Q_OBJECT

private slots:
    void meansByRuleEqualTheWalk()
    {
        int withClusters = 0;
        for (std::uint64_t seed = 0; seed < machinesToTry(400); ++seed) {
            const SpinRules spin = randomGame(seed).base;
            if (spin.cascades())
                continue;
            withClusters += !rulesOfKind(spin, RuleKind::Cluster).empty();
            Job job;
            Budget budget(job, INFINITY, size_t(1) << 30);
            const SpinSums walked = enumerateSpin(spin, *makePlainJudge(spin), 1, budget).sums;
            const KnownMeans known = meansByRule(spin, budget);
            QVERIFY(known.areComplete());
            for (size_t index = 0; index < walked.hits.size(); ++index) {
                QVERIFY2(known.sums->hits[index] * walked.total == walked.hits[index] * known.sums->total
                             && known.sums->wins[index] * walked.total == walked.wins[index] * known.sums->total,
                         qPrintable(QString("seed %1").arg(seed)));
            }
            for (const auto &[feature, starts] : walked.starts)
                QVERIFY(known.sums->starts.at(feature) * walked.total == starts * known.sums->total);
        }
        QVERIFY(withClusters >= 20);
    }

    void withoutCascadesTheRtpStaysExact()
    {
        const Game game = gameWith(reelsWithRareJ() + R"("pays": [)" + smallClusters
                                   + R"(, {"scatter": "j", "pays": {"4": 1000000000}}])");
        const Figures exact = figuresOf(game), sampled = figuresOf(game, sampledOnly);
        QVERIFY(!sampled.exact && sampled.rtpError == 0 && sampled.rtpErrorReliable);
        QCOMPARE(sampled.rtpFraction, exact.rtpFraction);
        QVERIFY(isClose(sampled.stdDev, exact.stdDev, exact.stdDev / 10));
        QVERIFY(sampled.maxWin >= 1'000'000'000 * oneCredit);
    }

    void onlyTheRulesOutOfReachAreSampled()
    {
        const auto rules = [](const std::string &first) {
            return gameWith(
                R"("symbols": {"a": {}, "b": {}, "j": {}}, "rows": 12, "independent_cells": true, "reels": )"
                + repeated(R"([["a", 3000], ["b", 6999], "j"])", 4) + R"(, "pays": [)" + first
                + R"({"scatter": "j", "pays": {"4": 1000000000}}])");
        };
        const Figures both = figuresOf(rules(R"({"cluster": "a", "pays": {"5": 1, "20": 2}}, )"), sampledOnly);
        QVERIFY(both.rtpFraction.empty() && both.rtpError > 0 && both.rtpError < 0.05);
        QCOMPARE(both.parts[1].rtp, figuresOf(rules("")).rtp);
        RW_COMPARE_CLOSE(both.rtp, both.parts[0].rtp + both.parts[1].rtp);
    }

    void aCascadeLeavesNoRarePrizeToLuck_data()
    {
        QTest::addColumn<QByteArray>("members");
        const auto row = [](const char *name, const std::string &rule, const std::string &more = {},
                            const std::string &j = "{}") {
            QTest::newRow(name) << QByteArray::fromStdString(reelsWithRareJ(j)
                                                             + R"("cascade": {"multipliers": [1, 2, 3]}, "pays": [)"
                                                             + smallClusters + ", " + rule + ']' + more);
        };
        row("scatter", R"({"scatter": "j", "pays": {"3": 30000000}})");
        row("tumbling scatter", R"({"scatter": "j", "tumbles": true, "pays": {"3": 30000000}})");
        row("run", R"({"run": "j", "pays": {"3": 100000000}})");
        row("pattern", R"({"pattern": ["j", null, "j", "j"], "pay": 100000000})");
        row("ways", R"({"ways": "j", "pays": {"3": 100000000}})");
        row("cluster", R"({"cluster": "j", "pays": {"3": 100000000}})");
        row("wild multipliers", R"({"run": "b", "pays": {"4": 5}})", {}, R"({"wild": {"multiplier": 500}})");
        row("wheel", R"({"scatter": "j", "feature": "f", "times": {"3": 1}})",
            R"(, "features": {"f": {"kind": "wheel", "prizes": [{"pay": 30000000}]}})");
        row("rich free spins", R"({"scatter": "j", "feature": "f", "times": {"3": 10}})",
            R"(, "features": {"f": {"kind": "free_spin", "multiplier": 3000000}})");
        row("in free spins", R"({"scatter": "c", "feature": "f", "times": {"5": 5}})",
            R"(, "features": {"f": {"kind": "free_spin", "pays": [)" + smallClusters
                + R"(, {"scatter": "j", "pays": {"3": 30000000}}]}})");
    }

    void aCascadeLeavesNoRarePrizeToLuck()
    {
        QFETCH(QByteArray, members);
        const Game game = gameWith(members.toStdString());
        const Figures exact = figuresOf(game), sampled = figuresOf(game, sampledOnly);
        const QString found = QString("%1 ± %2 for %3").arg(sampled.rtp).arg(sampled.rtpError).arg(exact.rtp);
        QVERIFY(exact.stdDev > 300);
        QVERIFY2(isClose(sampled.rtp, exact.rtp, 2 * sampled.rtpError), qPrintable(found));
        // As many fair spins would leave an error above the RTP itself.
        QVERIFY2(sampled.rtpError < exact.rtp / 2, qPrintable(found));
        // Products of wilds spread the variance over wins too rare for so short a sample, which must own to that.
        if (game.base.symbols.back().wild)
            QVERIFY(!sampled.rtpErrorReliable && sampled.unmeasuredPrizes > sampled.stdDev);
        else
            QVERIFY(isClose(sampled.stdDev, exact.stdDev, exact.stdDev / 4));
    }

    void aimedSamplesDoNotDependOnThreads()
    {
        const Game game = gameWith(reelsWithRareJ() + R"("cascade": {}, "pays": [)" + smallClusters
                                   + R"(, {"run": "j", "pays": {"3": 100000000}}])");
        const auto with = [&](int threads) {
            return figuresOf(game, {.threads = threads, .patienceSeconds = 0, .samplingSeconds = 0.1});
        };
        const Figures one = with(1), many = with(4);
        QVERIFY(one.rtp == many.rtp && one.rtpError == many.rtpError && one.stdDev == many.stdDev);
    }

    void aPrizeThatCannotBeMeasuredMakesTheIntervalUnreliable_data()
    {
        QTest::addColumn<QString>("rest");
        QTest::addColumn<bool>("reliable");
        QTest::newRow("more scatters than were ever seen")
            << R"("cascade": {}, "pays": [%1, {"scatter": "j", "pays": {"12": 1000000000}}])" << false;
        QTest::newRow("more scatters than cells")
            << R"("cascade": {}, "pays": [%1, {"scatter": "j", "pays": {"13": 1000000000}}])" << true;
        QTest::newRow("a deep cascade") << R"("pays": [%1], "cascade": {"multipliers": )"
                                               + QString::fromStdString(repeated("1", 60)).chopped(1) + ", 1000000000]}"
                                        << false;
    }

    void aPrizeThatCannotBeMeasuredMakesTheIntervalUnreliable()
    {
        QFETCH(QString, rest);
        const Figures figures =
            figuresOf(gameWith(reelsWithRareJ() + rest.arg(QString::fromStdString(smallClusters)).toStdString()),
                      {.patienceSeconds = 0, .samplingSeconds = 0.1});
        QTEST(figures.rtpErrorReliable, "reliable");
        QTEST(figures.rtpError < 1, "reliable");
    }
};

const Suite<RarePrizesTest> suite;

} // namespace rw::test::rare_prizes_test

#include "rare_prizes_test.moc"
