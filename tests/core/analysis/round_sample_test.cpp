#include "core/analysis/law/law_book.h"
#include "core/analysis/simulator.h"
#include "tests/core/analysis/maths_support.h"
#include "tests/core/analysis/mixed_games.h"
#include "tests/support/suite.h"

namespace rw::test::round_sample_test {

namespace {

AnalysisOptions sampledOnly(double seconds, std::uint64_t seed = 0, int threads = 1)
{
    return {.threads = threads, .patienceSeconds = 0, .samplingSeconds = seconds, .wantedError = 1e-6, .seed = seed};
}

/// Free spins about once in 30 rounds, with a growing multiplier.
std::string growingGame(const std::string &topPay, const std::string &more = {})
{
    return R"("symbols": {"a": {}, "b": {}, "c": {}, "s": {}}, "rows": 2, "cascade": {},
        "reels": )"
           + repeated(R"(["a", "b", "c", "s", "b", "c", "c", "a", "b", "c", "b", "c", "b", "a", "c", "b", "c", "b"])",
                      3)
           + R"(,
        "pays": [{"ways": "a", "pays": {"3": )"
           + topPay + R"(}}, {"scatter": "s", "feature": "f", "times": {"2": 4}}],
        "features": {"f": {"kind": "free_spin", "meter": {"counts": "wins", "each": 1}}})"
           + more;
}

/// Five of a symbol that each reel shows once in 50 spins pay a third of the RTP.
const std::string rareJackpot = R"("symbols": {"a": {}, "b": {}, "j": {}}, "rows": 1, "cascade": {},
    "reels": )" + repeated(R"([["a", 20], ["b", 29], "j"])", 5)
                                + R"(,
    "pays": [{"scatter": "a", "pays": {"3": 2}}, {"scatter": "j", "feature": "pot", "times": {"5": 1}}],
    "boosts": [{"of": "j", "multipliers": {"2": 2}}],
    "features": {"pot": {"kind": "jackpot", "seed": 100000000}})";

class Estimates final : public EstimateWatcher
{
public:
    void take(const Figures &figures) override { errors.push_back(figures.rtpError); }
    std::vector<double> errors;
};

} // namespace

class RoundSampleTest : public QObject
{
    Q_OBJECT

private slots:
    void about95In100IntervalsHoldTheExactAnswer_data()
    {
        QTest::addColumn<QString>("members");
        QTest::newRow("growing") << QString::fromStdString(growingGame("8"));
        QTest::newRow("capped") << QString::fromStdString(growingGame("8", R"(, "win_cap": 30)"));
        QTest::newRow("rare jackpot") << QString::fromStdString(rareJackpot);
    }

    void about95In100IntervalsHoldTheExactAnswer()
    {
        QFETCH(QString, members);
        const Game game = gameWith(members.toStdString());
        const double truth = figuresOf(game).rtp;
        int held = 0;
        for (std::uint64_t seed = 1; seed <= 200; ++seed) {
            const Figures sampled = figuresOf(game, sampledOnly(0.004, seed));
            QVERIFY(!sampled.exact && sampled.rtpError < 0.25 * truth);
            held += std::abs(sampled.rtp - truth) <= sampled.rtpError;
        }
        qInfo("%d of 200", held);
        QVERIFY(held >= 181 && held <= 198);
    }

    void randomMixesAreSampledSimulatedAndSolvedAlike()
    {
        int compared = 0;
        for (std::uint64_t seed = 0; seed < machinesToTry(50); ++seed) {
            const Game game = mixedGame(seed);
            Figures exact;
            if (!errorOf([&] {
                     exact = figuresOf(game, {.threads = 1, .patienceSeconds = 0.05, .samplingSeconds = 0.001});
                 }).isEmpty()
                || !exact.exact || exact.stdDev > 10 * exact.rtp)
                continue;
            const Figures sampled = figuresOf(game, sampledOnly(0.01));
            QVERIFY2(isClose(sampled.rtp - sampled.jackpotShare, exact.rtp - exact.jackpotShare,
                             2.5 * sampled.rtpError + 1e-12),
                     seedLabel(seed));
            QVERIFY2(isClose(sampled.hitFrequency, exact.hitFrequency, 0.1), seedLabel(seed));
            Job job;
            const SimulationTotals totals = simulate(game, {4000, seed, 1}, job);
            QVERIFY2(isClose(totals.rtp(game.price), exact.rtp, 5 * exact.stdDev / std::sqrt(4000) + 1e-12),
                     seedLabel(seed));
            double parts = 0;
            for (const RtpPart &part : exact.parts)
                parts += part.rtp;
            QVERIFY2(isClose(parts, exact.rtp, 1e-9 * (1 + exact.baseRtp)), seedLabel(seed));
            ++compared;
        }
        QVERIFY2(compared >= 20, QByteArray::number(compared));
    }

    void anExactPaidSpinStaysExactBesideSampledFeatures()
    {
        const auto gameOf = [](const std::string &rows) {
            return gameWith(R"("symbols": {"a": {}, "b": {}, "s": {}}, "rows": 2, "reels": )"
                            + repeated(R"(["a", "b", "s", "b", "b", "a", "b"])", 3) + R"(,
                "pays": [{"ways": "a", "pays": {"3": 2}}, {"scatter": "s", "feature": "f", "times": {"3": 3}}],
                "features": {"f": {"kind": "free_spin", "cascade": {}, "meter": {"counts": "wins", "each": 1}, "reels": )"
                            + rows + "}}");
        };
        const std::string once = R"("a", "b", "b", "s", "b", "a", "b")";
        const Figures exact = figuresOf(gameOf(repeated('[' + once + ']', 3)));
        const Game longer = gameOf(repeated('[' + joined(std::vector(100, once), ",") + ']', 3));
        const Figures mixed =
            figuresOf(longer, {.threads = 1, .patienceSeconds = 0.1, .samplingSeconds = 0.05, .wholeRound = true});
        QVERIFY(!mixed.isRtpExact && isClose(mixed.rtp, exact.rtp, 2 * mixed.rtpError));
        RW_COMPARE_CLOSE(mixed.baseRtp, exact.baseRtp);
        RW_COMPARE_CLOSE(mixed.hitFrequency, exact.hitFrequency);
        RW_COMPARE_CLOSE(mixed.features[0].startChance, exact.features[0].startChance);
        QVERIFY(isClose(mixed.features[0].meanWin, exact.features[0].meanWin, 0.05 * exact.features[0].meanWin));
        QVERIFY(isClose(mixed.round->whole.at(0).win, mixed.rtp, 2 * mixed.rtpError));
        QCOMPARE(mixed.round->whole.top.kind, TopWin::Unbounded);
        QVERIFY(mixed.rtpError < figuresOf(longer, sampledOnly(0.05)).rtpError / 1.5);
    }

    void threadsChangeNoDigit()
    {
        const Game game = gameWith(growingGame("8"));
        const Figures one = figuresOf(game, sampledOnly(0.1)), three = figuresOf(game, sampledOnly(0.1, 0, 3));
        QVERIFY(one.rtp == three.rtp && one.stdDev == three.stdDev && one.rtpError == three.rtpError);
    }

    void aWatcherSeesTheIntervalNarrow()
    {
        Estimates estimates;
        AnalysisOptions options = sampledOnly(0.6);
        options.watcher = &estimates;
        const Figures figures = figuresOf(gameWith(growingGame("8")), options);
        QVERIFY(estimates.errors.size() >= 2 && estimates.errors.front() > figures.rtpError);
    }

    void aSmallEditShowsItsSmallEffect()
    {
        const Game before = gameWith(growingGame("8")), after = gameWith(growingGame("8.02"));
        const double truth = figuresOf(after).rtp - figuresOf(before).rtp;
        Job job;
        const RtpChange found = *rtpChange(before, after, sampledOnly(0.05), job);
        QVERIFY(isClose(found.change, truth, 2 * found.error));
        QVERIFY(found.error < truth / 2 && figuresOf(after, sampledOnly(0.05)).rtpError > 4 * truth);
    }

    void aMemorySparesTheSpinsThatAnEditLeftAlone()
    {
        AnalysisMemory memory;
        const Figures first = figuresOf(gameWith(growingGame("8")), {.memory = &memory});
        const Game edited = gameWith(growingGame("8", R"(, "win_cap": 1000000)"));
        const Figures fresh = figuresOf(edited, {}), remembered = figuresOf(edited, {.memory = &memory});
        QVERIFY(remembered.exact && remembered.rtp == fresh.rtp);
        QVERIFY(remembered.exactSeconds < fresh.exactSeconds - first.exactSeconds / 2);
    }
};

const Suite<RoundSampleTest> suite;

} // namespace rw::test::round_sample_test

#include "round_sample_test.moc"
