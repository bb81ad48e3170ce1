#include "core/analysis/work/vectors.h"
#include "core/machine/validation.h"
#include "tests/core/analysis/plain_round.h"
#include "tests/support/random_machine.h"
#include "tests/support/suite.h"

namespace rw::test::analyser_property_test {

namespace {

void compareBase(const Game &game, const Figures &figures, const PlainPlay &base)
{
    std::map<Money, Rational> distribution;
    Rational hits = 0;
    std::vector<Rational> startChances(game.features.size());
    for (const auto &[result, chance] : base.results) {
        distribution[result.first] += chance;
        hits += result.first > 0 || !result.second.empty() ? chance : 0;
        for (const auto &[feature, times] : result.second)
            startChances[size_t(feature)] += chance;
    }
    RW_COMPARE_CLOSE(figures.hitFrequency, hits.get_d());
    QCOMPARE(figures.maxWin, distribution.rbegin()->first);
    QCOMPARE(figures.distribution.size(), distribution.size());
    for (const WinChance &win : figures.distribution)
        RW_COMPARE_CLOSE(win.probability, distribution[win.win].get_d());
    for (size_t feature = 0; feature < game.features.size(); ++feature)
        RW_COMPARE_CLOSE(figures.features[feature].startChance, startChances[feature].get_d());
}

void compareSplit(const Game &game, const Figures &figures, PlainRound &round)
{
    std::map<int, double> ruleShares;
    for (const CombinationFigures &combination : figures.combinations) {
        const bool isPaid = combination.feature < 0;
        PlainPlay &play = isPaid ? round.plays.back() : round.plays[size_t(combination.feature)];
        const auto &[hits, amount] = play.combinations[{combination.rule, combination.count}];
        const double plays = isPaid ? 1 : figures.features[size_t(combination.feature)].playsPerRound;
        RW_COMPARE_CLOSE(combination.hitsPerSpin, hits.get_d());
        RW_COMPARE_CLOSE(combination.rtp, plays * amount.get_d() / double(game.stake));
        ruleShares[combination.rule] += isPaid ? combination.rtp : 0;
    }
    double sum = 0;
    for (const RtpPart &part : figures.parts) {
        sum += part.rtp;
        if (part.rule >= 0)
            RW_COMPARE_CLOSE(part.rtp, ruleShares[part.rule]);
    }
    RW_COMPARE_CLOSE(sum, figures.rtp);
}

void compareWithPlain(const Game &game)
{
    PlainRound round(game);
    QCOMPARE(endlessFeatures(game).empty(), round.ends());
    if (!round.ends()) {
        QVERIFY(errorOf([&] { figuresOf(game); }).contains("never ends"));
        return;
    }

    const Figures figures = figuresOf(game);
    const Rational rtp = round.means().back() / game.stake;
    QVERIFY(figures.exact);
    QCOMPARE(figures.rtpFraction, fractionText(rtp));
    RW_COMPARE_CLOSE(figures.rtp, rtp.get_d());
    const double stdDev = std::sqrt(round.variance().get_d()) / double(game.stake);
    QVERIFY2(isClose(figures.stdDev, stdDev, 1e-12 * figures.rtp),
             qPrintable(QString::number(figures.stdDev - stdDev)));
    QCOMPARE(fractionText(quickRtp(game).value_or(rtp)), fractionText(rtp));
    compareBase(game, figures, round.plays.back());
    compareSplit(game, figures, round);
}

} // namespace

class AnalyserPropertyTest : public QObject
{
    Q_OBJECT

private slots:
    void randomMachinesAreValid()
    {
        for (std::uint64_t seed = 0; seed < machinesToTry(200); ++seed) {
            for (const Fault &fault : validate(randomMachine(seed)))
                QVERIFY2(fault.severity != Severity::Error, fault.describe().c_str());
        }
    }

    void analysisEqualsPlainEnumeration()
    {
        const std::vector<std::string> vectors = vectorSets();
        for (std::uint64_t seed = 0; seed < machinesToTry(200); ++seed) {
            useVectorSet(vectors[seed % vectors.size()]);
            compareWithPlain(randomGame(seed));
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void quickRtpServesEveryReelwiseMachine()
    {
        for (std::uint64_t seed = 0; seed < machinesToTry(200); ++seed) {
            const Game game = randomGame(seed);
            if (!game.features.empty())
                continue;
            const bool hasClusters = std::ranges::count(game.base.rules, RuleKind::Cluster, &PayRule::kind) > 0;
            QCOMPARE(quickRtp(game).has_value(), !hasClusters && !game.base.cascades());
        }
    }
};

const Suite<AnalyserPropertyTest> suite;

} // namespace rw::test::analyser_property_test

#include "analyser_property_test.moc"
