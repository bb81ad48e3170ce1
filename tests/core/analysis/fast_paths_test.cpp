#include "core/analysis/judges/batch_drawer.h"
#include "core/analysis/judges/judge.h"
#include "core/analysis/simulator.h"
#include "core/analysis/spin/closed_form.h"
#include "core/analysis/spin/enumeration.h"
#include "core/analysis/spin/grouped_walk.h"
#include "tests/core/analysis/maths_support.h"
#include "tests/support/random_machine.h"
#include "tests/support/suite.h"

namespace rw::test::fast_paths_test {

namespace {

/// A random machine without what would keep it from a fast path: all its rules are scatters or of the given kinds.
Machine shaped(std::uint64_t seed, const std::vector<RuleKind> &kinds)
{
    Machine machine = randomMachine(seed);
    SpinDesign &spin = machine.spin;
    spin.halfStop = 0;
    spin.independentCells = false;
    spin.cascade.reset();
    for (Symbol &symbol : spin.symbols) {
        if (symbol.wild)
            symbol.wild->expands = false;
    }
    std::erase_if(spin.pays, [&](const Rule &rule) {
        return rule.kind != RuleKind::Scatter && std::ranges::count(kinds, rule.kind) == 0;
    });
    return machine;
}

SpinRules paidSpin(const Machine &machine)
{
    return compileSpin(machine, machine.spin, machine.defaultWager());
}

SpinFigures walked(const SpinRules &spin, const Judge &judge)
{
    Job job;
    Budget budget(job, INFINITY, size_t(1) << 30);
    return enumerateSpin(spin, judge, 1, budget);
}

bool areSame(const SpinSums &a, const SpinSums &b)
{
    const auto meanStarts = [](const SpinSums &sums) {
        std::map<int, Rational> means;
        for (const auto &[feature, sum] : sums.starts)
            means[feature] = ratio(sum, sums.total);
        return means;
    };
    return a.meanWin() == b.meanWin() && meanStarts(a) == meanStarts(b);
}

void compareBatches(const SpinRules &spin, const Judge &judge, size_t spins)
{
    BlockRandom random(1, 0);
    StopBatch batch;
    BatchDrawer(spin).draw(random, spins, batch);
    BatchVerdict expected;
    BatchVerdict actual;
    makePlainJudge(spin)->judgeBatch(batch, expected);
    judge.judgeBatch(batch, actual);
    QVERIFY(actual.wins == expected.wins);
    const auto parts = [](const BatchVerdict::SpinStart &each) { return std::pair(each.spin, each.start); };
    QVERIFY(std::ranges::count(actual.wins, overLimit) > 0
            || std::ranges::equal(actual.starts, expected.starts, {}, parts, parts));
}

} // namespace

#define VERIFY_SEED(condition) QVERIFY2(condition, qPrintable(QString("seed %1").arg(seed)))

class FastPathsTest : public QObject
{
    Q_OBJECT

    static void eachVectorSet()
    {
        QTest::addColumn<QString>("vectors");
        for (const std::string &name : vectorSets())
            QTest::newRow(name.c_str()) << QString::fromStdString(name);
    }

    static void useVectorsOfRow()
    {
        QFETCH(QString, vectors);
        useVectorSet(vectors.toStdString());
    }

private slots:
    void aWalkInGroupsEqualsAWalkStopByStop()
    {
        const auto listed = [](const SpinFigures &figures) {
            std::vector<std::tuple<Starts, Money, double>> all;
            for (const auto &[starts, wins] : figures.outcomes) {
                for (const auto &[win, chance] : wins)
                    all.emplace_back(starts, win, chance);
            }
            return std::tuple(all, figures.sums.total, figures.sums.hits, figures.sums.wins, figures.sums.starts);
        };
        int compared = 0;
        for (std::uint64_t seed = 0; seed < machinesToTry(200); ++seed) {
            Machine machine = shaped(seed, {RuleKind::Run, RuleKind::Pattern});
            machine.spin.cascade = Cascade{{1, Decimal::scaled(15, 1), 3}};
            const SpinRules spin = paidSpin(machine);
            Job job;
            Budget budget(job, INFINITY, size_t(1) << 30);
            try {
                const CascadeTables tables(spin, budget);
                SpinFigures grouped, plain;
                const QString error = errorOf([&] { grouped = walkInGroups(tables, 1, budget); });
                VERIFY_SEED(errorOf([&] { plain = walked(spin, *makeWindowJudge(spin, budget)); }) == error);
                VERIFY_SEED(listed(grouped) == listed(plain));
                compared += error.isEmpty();
            } catch (const OutOfReach &) {
                continue;
            }
        }
        QVERIFY(compared >= 50);
    }

    void closedFormsEqualPlainEnumeration()
    {
        int served = 0;
        for (std::uint64_t seed = 0; seed < machinesToTry(600); ++seed) {
            Machine machine = shaped(seed, {RuleKind::Run, RuleKind::Ways});
            // A tenth keep what the closed forms must refuse.
            if (seed % 10 != 0) {
                machine.spin.matching.bothWays = false;
                for (Rule &rule : machine.spin.pays)
                    rule.from = RunStart::Left;
                for (Strip &strip : machine.spin.reels)
                    std::ranges::for_each(strip, [](StripEntry &entry) { entry.weight = 2; });
            }
            // Ways need whole pays and wilds that multiply.
            if (seed % 2 != 0) {
                machine.payScale = machine.spin.multiplier = 10;
                machine.spin.matching.countWilds = CountWilds::Helping;
                if (std::ranges::count(machine.spin.pays, RuleKind::Ways, &Rule::kind) > 0)
                    machine.spin.matching.wildMultipliers = WildMultipliers::Product;
            }
            const SpinRules spin = paidSpin(machine);
            if (const std::optional<SpinSums> sums = closedFormMeans(spin)) {
                ++served;
                VERIFY_SEED(areSame(*sums, walked(spin, *makePlainJudge(spin)).sums));
            }
        }
        QVERIFY(served > 250);
    }

    void closedFormsServeManyRulesOnLongStrips()
    {
        Machine machine = shaped(0, {});
        Random random(1);
        machine.rows = {3, 2, 4};
        machine.lines = {{0, 1, 3}, {2, 0, 0}};
        machine.payScale = 1;
        machine.spin = {};
        machine.spin.symbols = {{"w", Wild{.multiplier = 2}}};
        machine.spin.reels.resize(3);
        for (int symbol = 0; symbol < 40; ++symbol) {
            const std::string id = "s" + std::to_string(symbol);
            machine.spin.symbols.push_back({id});
            machine.spin.pays.push_back({.kind = symbol % 3 == 0 ? RuleKind::Run : RuleKind::Ways,
                                         .symbols = {id},
                                         .pays = {{1, symbol}, {3, 5 * symbol}}});
        }
        for (Strip &strip : machine.spin.reels) {
            while (strip.size() < 33)
                strip.push_back({random.below(8) == 0 ? "w" : machine.spin.symbols[random.below(41)].id});
        }
        const SpinRules spin = paidSpin(machine);
        Job job;
        const std::optional<SpinSums> sums = closedFormMeans(spin);
        QVERIFY(sums && areSame(*sums, walked(spin, *makeJudge(spin, Detail::Itemised, job)).sums));
    }

    void theCascadeJudgeEqualsThePlainEvaluator()
    {
        int served = 0;
        for (std::uint64_t seed = 0; seed < machinesToTry(200); ++seed) {
            Machine machine = shaped(seed, {RuleKind::Run, RuleKind::Pattern});
            machine.spin.cascade = Cascade{{1, 2, Decimal::scaled(35, 1)}};
            // Few windows then win, so that the plain evaluator seldom goes through a hundred refills.
            machine.spin.symbols.push_back({"blank"});
            for (Strip &strip : machine.spin.reels)
                strip[0].symbol = "blank";
            for (size_t line = 0; seed % 20 == 0 && !machine.lines.empty() && machine.lines.size() < 64; ++line)
                machine.lines.push_back(Line(machine.lines[line]));
            const SpinRules spin = paidSpin(machine);
            Job job;
            Budget budget(job, 10, size_t(1) << 30);
            std::unique_ptr<Judge> judge;
            try {
                judge = makeCascadeJudge(spin, budget);
            } catch (const OutOfReach &) {
                continue;
            }
            ++served;
            const SpinSums expected = walked(spin, *makePlainJudge(spin)).sums, actual = walked(spin, *judge).sums;
            VERIFY_SEED(areSame(actual, expected) && actual.hits == expected.hits && actual.wins == expected.wins);
            compareBatches(spin, *judge, 32);
            VERIFY_SEED(!QTest::currentTestFailed());
        }
        QVERIFY(served > 50);
    }

    void batchesArePaidAsThePlainEvaluator_data() { eachVectorSet(); }
    void batchesArePaidAsThePlainEvaluator()
    {
        useVectorsOfRow();
        for (std::uint64_t seed = 0; seed < machinesToTry(100); ++seed) {
            Machine machine = randomMachine(seed + 2'000'000);
            // Wins too far apart for one word leave the later reels without tables.
            if (Rule &first = machine.spin.pays[0]; seed % 4 == 0 && !first.pays.empty())
                first.pays.back().value = 999'999'937;
            const SpinRules spin = paidSpin(machine);
            Job job;
            compareBatches(spin, *makeJudge(spin, Detail::Totals, job), spin.cascades() ? 16 : largestBatch);
            VERIFY_SEED(!QTest::currentTestFailed());
        }
    }

    void batchesAreDrawnWithTheirOdds_data() { eachVectorSet(); }
    void batchesAreDrawnWithTheirOdds()
    {
        useVectorsOfRow();
        constexpr int batches = 20;
        for (std::uint64_t seed = 0; seed < machinesToTry(40); ++seed) {
            const SpinRules spin = randomGame(seed).base;
            const BatchDrawer drawer(spin);
            BlockRandom random(seed, 0);
            StopBatch batch;
            // The first and last stop together, to show that they are independent.
            std::map<std::pair<int, int>, std::pair<double, double>> seenAndExpected;
            for (int count = 0; count < batches; ++count) {
                drawer.draw(random, largestBatch, batch);
                for (size_t at = 0; at < largestBatch; ++at)
                    ++seenAndExpected[{batch.ofDial(0)[at], batch.ofDial(batch.dials() - 1)[at]}].first;
            }
            forEachLanding(spin, [&](const Stops &stops, const Rational &chance) {
                const std::pair ends(stops[0].half ? spin.reels[0].length() : stops[0].index,
                                     stops.back().half ? spin.reels.back().length() : stops.back().index);
                seenAndExpected[ends].second += batches * largestBatch * chance.get_d();
            });
            for (const auto &[ends, counts] : seenAndExpected)
                VERIFY_SEED(std::abs(counts.first - counts.second) <= 6 * std::sqrt(counts.second));
        }
    }

    void drawsAreUnbiasedWhereManyMustBeReplaced_data() { eachVectorSet(); }
    void drawsAreUnbiasedWhereManyMustBeReplaced()
    {
        // Unless a quarter of these are replaced, half are multiples of 3.
        constexpr std::uint32_t bound = 3U << 30;
        const auto draw = [] {
            BlockRandom random(7, 0);
            std::vector<std::uint32_t> numbers(9600);
            drawBelow(bound, random.lanes, random.single, numbers);
            return numbers;
        };
        useVectorSet("none");
        const std::vector<std::uint32_t> plain = draw();
        useVectorsOfRow();
        QVERIFY(draw() == plain);
        QVERIFY(std::ranges::max(plain) < bound);
        QVERIFY(std::abs(std::ranges::count_if(plain, [](std::uint32_t each) { return each % 3 == 0; }) - 3200) < 250);
    }

    void vectorsChangeNoResult_data() { eachVectorSet(); }
    void vectorsChangeNoResult()
    {
        for (std::uint64_t seed = 0; seed < machinesToTry(60); ++seed) {
            const Game game = randomGame(seed);
            if (game.base.cascades() || !endlessFeatures(game).empty())
                continue;
            const auto results = [&] {
                Job job;
                const Figures figures = figuresOf(game);
                const bool isLong = std::ranges::any_of(
                    figures.features, [](const FeatureFigures &feature) { return feature.playsPerRound > 1; });
                return std::tuple(simulate(game, {isLong ? 3 : 1003, seed, 1}, job), figures.stdDev,
                                  figures.hitFrequency);
            };
            useVectorSet("none");
            const auto plain = results();
            useVectorsOfRow();
            VERIFY_SEED(results() == plain);
        }
    }
};

const Suite<FastPathsTest> suite;

} // namespace rw::test::fast_paths_test

#include "fast_paths_test.moc"
