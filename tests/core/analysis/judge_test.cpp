#include "core/analysis/judges/judge.h"
#include "core/analysis/judges/stop_drawer.h"
#include "tests/core/analysis/maths_support.h"
#include "tests/support/random_machine.h"
#include "tests/support/suite.h"

namespace rw::test::judge_test {

namespace {

std::multiset<std::pair<int, Money>> paymentsOf(const Verdict &verdict)
{
    std::multiset<std::pair<int, Money>> payments;
    for (const Payment &payment : verdict.payments)
        payments.emplace(payment.combination, payment.amount);
    return payments;
}

/// Holds both compiled judges to the plain evaluator on random stops.
void compareJudges(const SpinRules &spin, int spins)
{
    Job job;
    Budget budget(job, 10, size_t(1) << 30);
    const std::unique_ptr<Judge> plain = makePlainJudge(spin);
    const std::unique_ptr<Judge> window =
        factorsMayStopGrowing(spin) ? makeWindowJudge(spin, budget) : makePlainJudge(spin);
    const std::unique_ptr<Judge> fastest = makeJudge(spin, Detail::Totals, job);
    Random random(1);
    Verdict expected;
    Verdict actual;
    for (int count = 0; count < spins; ++count) {
        const Stops stops = drawStops(spin, random);
        plain->judge(stops, expected);
        for (const Judge *judge : {fastest.get(), window.get()}) {
            judge->judge(stops, actual);
            QCOMPARE(actual.win, expected.win);
            QVERIFY(actual.win == overLimit || actual.starts == expected.starts);
        }
        QVERIFY(actual.win == overLimit || paymentsOf(actual) == paymentsOf(expected));
    }
}

/// Stretches a random machine far past what can be enumerated, so that tables overflow into their general paths.
Machine enlarged(Machine machine, Random &random)
{
    const int rows = 4 + int(random.below(9));
    std::ranges::fill(machine.rows, rows);
    for (Strip &strip : machine.spin.reels) {
        while (strip.size() < 40)
            strip.push_back({machine.spin.symbols[random.below(machine.spin.symbols.size())].id});
    }
    while (machine.lines.size() < 70) {
        Line &line = machine.lines.emplace_back(machine.rows.size());
        std::ranges::generate(line, [&] { return int(random.below(std::uint64_t(rows))); });
    }
    return machine;
}

} // namespace

class JudgeTest : public QObject
{
    Q_OBJECT

private slots:
    void compiledJudgesPayAsThePlainEvaluator()
    {
        for (std::uint64_t seed = 0; seed < machinesToTry(300); ++seed) {
            compareJudges(randomGame(seed + 1'000'000).base, 32);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void soTheyDoOnTallReelsWithManyLines()
    {
        for (std::uint64_t seed = 0; seed < machinesToTry(30); ++seed) {
            Random random(seed);
            const Machine machine = enlarged(randomMachine(seed), random);
            compareJudges(compileSpin(machine, machine.spin, machine.defaultWager()), machine.spin.cascade ? 1 : 10);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void soTheyDoWithClustersOnTheLargestWindow()
    {
        compareJudges(gameWith(R"("symbols": {"a": {}, "b": {}, "c": {}, "w": {"wild": {"multiplier": 2}}}, "rows": 12,
            "reels": )" + repeated(R"(["a", "b", "b", "c", "a", "a", "c", "w", "b", "c", "c", "a", "b"])", 12)
                               + R"(, "cascade": {}, "matching": {"wild_multipliers": "sum"},
            "pays": [{"cluster": "a", "pays": {"14": 1, "20": 3}}, {"cluster": "b", "pays": {"16": 2}}])")
                          .base,
                      40);
    }

    void soTheyDoWhereSetsOfStrandsAreTooManyToTabulate()
    {
        Machine machine =
            machineWith(R"("symbols": {"a": {}, "b": {}, "c": {}, "d": {}, "w": {"wild": {"multiplier": 2}}},
            "reels": )" + repeated(R"(["a"])", 6)
                        + R"(, "lines": [[0, 0, 0, 0, 0, 0]], "pays": [
            {"run": "a", "pays": {"3": 1, "4": 3, "6": 20}}, {"run": "b", "pays": {"3": 2, "5": 7}},
            {"run": "c", "pays": {"4": 5, "6": 50}}, {"scatter": "d", "pays": {"9": 2}}])");
        Random random(1);
        machine = enlarged(machine, random);
        compareJudges(compileSpin(machine, machine.spin, machine.defaultWager()), 32);
    }

    void soTheyDoWithMoreRulesThanASieveHasBits()
    {
        std::vector<std::string> rules;
        for (int rule = 0; rule < 210; ++rule) {
            const std::string kind = std::array{"run", "ways", "scatter"}[size_t(rule % 3)];
            rules.push_back(R"({")" + kind + R"(": ")" + "abcde"[rule % 5] + R"(", "pays": {")"
                            + std::to_string(2 + rule % 2) + R"(": )" + std::to_string(rule) + "}}");
        }
        compareJudges(gameWith(R"("symbols": {"a": {}, "b": {}, "c": {}, "d": {}, "e": {}}, "rows": 2, "reels": )"
                               + repeated(R"(["a", "b", "c", "a", "d", "e", "e"])", 3)
                               + R"(, "lines": [[0, 0, 0], [1, 0, 1]], "pays": [)" + joined(rules, ",") + ']')
                          .base,
                      100);
    }

    void stopsAreDrawnWithTheirOdds()
    {
        constexpr int draws = 5000;
        for (std::uint64_t seed = 0; seed < machinesToTry(40); ++seed) {
            const SpinRules spin = randomGame(seed).base;
            const StopDrawer drawer(spin);
            Random random(seed);
            Stops stops(drawer.stopCount());
            // The first and last stop together, to show that they are independent.
            const auto endsOf = [](const Stops &all) {
                return std::pair(all[0].half ? -1 : all[0].index, all.back().half ? -1 : all.back().index);
            };
            std::map<std::pair<int, int>, std::pair<double, double>> seenAndExpected;
            for (int count = 0; count < draws; ++count) {
                drawer.draw(random, stops);
                ++seenAndExpected[endsOf(stops)].first;
            }
            forEachLanding(spin, [&](const Stops &landing, const Rational &chance) {
                seenAndExpected[endsOf(landing)].second += draws * chance.get_d();
            });
            for (const auto &[ends, counts] : seenAndExpected)
                QVERIFY(std::abs(counts.first - counts.second) <= 6 * std::sqrt(counts.second));
        }
    }
};

const Suite<JudgeTest> suite;

} // namespace rw::test::judge_test

#include "judge_test.moc"
