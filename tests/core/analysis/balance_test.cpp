#include "core/analysis/balance/balance.h"
#include "core/analysis/balance/changes.h"
#include "core/analysis/balance/strip_builder.h"
#include "core/analysis/balance/strip_editor.h"
#include "core/formats/constraints_file.h"
#include "core/formats/machine_file.h"
#include "core/machine/validation.h"
#include "tests/core/analysis/maths_support.h"
#include "tests/support/random_machine.h"
#include "tests/support/suite.h"

namespace rw::test::balance_test {

namespace {

BalanceRequest requestFor(BalanceWay way, double rtp)
{
    return {{.rtp = rtp, .way = way}};
}

BalanceResult balanced(const Machine &machine, const BalanceRequest &request)
{
    Job job;
    return balanceMachine(machine, request, job);
}

Figures exactFigures(const Machine &machine)
{
    return figuresOf(compileGame(machine, machine.defaultWager()));
}

std::vector<SpinDesign *> spinsOf(Machine &machine)
{
    std::vector<SpinDesign *> spins{&machine.spin};
    for (Feature &feature : machine.features) {
        if (auto *free = std::get_if<FreeSpin>(&feature.kind))
            spins.push_back(&free->own);
    }
    return spins;
}

/// Changes every pay, and gives what they were.
std::vector<double> mapPays(Machine &machine, const std::function<std::int64_t(double)> &change)
{
    std::vector<double> pays;
    const auto visit = [&](Decimal &pay) { pay = change(pays.emplace_back(pay.toDouble())); };
    for (SpinDesign *spin : spinsOf(machine)) {
        for (Rule &rule : spin->pays) {
            visit(rule.pay);
            for (CountRow &row : rule.pays)
                visit(row.value);
        }
    }
    return pays;
}

std::vector<double> takePays(Machine &machine)
{
    return mapPays(machine, [](double /*pay*/) { return 0; });
}

Machine without(BalanceWay part, Machine machine)
{
    if (part == BalanceWay::Scale)
        machine.payScale = 1;
    if (part == BalanceWay::Pays)
        takePays(machine);
    for (SpinDesign *spin : part == BalanceWay::Strips ? spinsOf(machine) : std::vector<SpinDesign *>())
        spin->reels.clear();
    return machine;
}

Strip only(Strip strip, const std::string &symbol)
{
    std::erase_if(strip, [&](const StripEntry &entry) { return entry.symbol != symbol; });
    return strip;
}

/// Shares no code with StripLimits. The scatter is "scatter".
void verifyConstraints(const Strip &before, const Strip &after, int reel, const StripConstraints &constraints)
{
    if (constraints.lockedReels.contains(reel)) {
        QVERIFY(after == before);
        return;
    }
    const auto size = int(after.size());
    QVERIFY(!constraints.keepLengths || after.size() == before.size());
    QVERIFY(!constraints.length || (size >= constraints.length->least && size <= constraints.length->most));
    for (const std::string &symbol : constraints.lockedSymbols)
        QVERIFY(only(after, symbol) == only(before, symbol));
    const auto at = [&](int stop) { return after[size_t((stop + size) % size)].symbol; };
    for (int stop = 0; stop < size; ++stop) {
        QVERIFY(constraints.mayChangeWeights || after[size_t(stop)].weight == 1);
        for (int away = 1; at(stop) == "scatter" && away < constraints.scatterDistance.value_or(1); ++away)
            QVERIFY(at(stop + away) != "scatter");
        if (constraints.stacks.contains(at(stop)) && at(stop - 1) != at(stop)) {
            int run = 1;
            while (at(stop + run) == at(stop))
                ++run;
            QVERIFY(run >= constraints.stacks.at(at(stop)).least && run <= constraints.stacks.at(at(stop)).most);
        }
    }
}

/// Three reels of 24 stops, with a wild and free spins that have strips of their own.
Machine plainMachine(std::uint64_t seed)
{
    Machine machine =
        machineWith(R"("symbols": {"a": {}, "b": {}, "c": {}, "d": {}, "wild": {"wild": {}}, "scatter": {}},
        "reels": [["a"], ["a"], ["a"]], "lines": [[1, 1, 1], [0, 0, 0], [0, 1, 2]], "bets": {"lines": [1, 3]},
        "pays": [{"run": "a", "pays": {"3": 4}}, {"run": "b", "pays": {"3": 8}}, {"run": "c", "pays": {"3": 15}},
                 {"run": "d", "pays": {"2": 2, "3": 30}}, {"scatter": "scatter", "feature": "free", "times": {"3": 4}}],
        "features": {"free": {"kind": "free_spin", "reels": [["a"], ["a"], ["a"]], "multiplier": 2}})");
    Random random(seed);
    for (const StripPlace &place : stripPlaces(machine)) {
        Strip &strip = place.in(machine) = {};
        for (const auto &[symbol, count] :
             StopCounts{{"a", 8}, {"b", 6}, {"c", 4}, {"d", 3}, {"wild", 1}, {"scatter", 2}}) {
            for (int each = 0; each < count; ++each)
                strip.insert(strip.begin() + long(random.below(strip.size() + 1)), {symbol});
        }
    }
    return machine;
}

StripConstraints randomConstraints(std::uint64_t seed)
{
    Random random(seed, 7);
    StripConstraints constraints;
    if (random.below(2))
        constraints.lockedReels = {int(random.below(3))};
    if (random.below(2))
        constraints.lockedSymbols = {random.below(2) ? "wild" : "d"};
    constraints.keepLengths = random.below(3) == 0;
    if (!constraints.keepLengths && random.below(2))
        constraints.length = {26, 26 + int(random.below(6))};
    if (random.below(2))
        constraints.stacks["a"] = {2, 2 + int(random.below(3))};
    if (random.below(2))
        constraints.stacks["b"] = {1, 1};
    if (random.below(2))
        constraints.scatterDistance = 3 + int(random.below(4));
    constraints.mayChangeWeights = random.below(2);
    return constraints;
}

} // namespace

class BalanceTest : public QObject
{
    Q_OBJECT

private slots:
    void theStripsOfAMachineOfFormatTwoAreBalanced()
    {
        const Machine machine = machineWith(
            R"("symbols": {"a": {}, "b": {}, "c": {}, "m": {}, "s": {}}, "rows": 2, "reels": )"
            + repeated(R"(["a", "b", "c", "m", "b", "c", "s", "c", "b", "a", "c", "b", "c", "c", "b", "c", "b"])", 3)
            + R"(,
            "modifiers": [{"replace": "m", "with": ["a", "b"]}],
            "pays": [{"ways": "a", "pays": {"3": 4}}, {"ways": "b", "pays": {"3": 1}}, {"scatter": "s", "feature": "f", "times": {"2": 3}}],
            "features": {"f": {"kind": "free_spin", "multiplier": 2, "most_plays": 6}})");
        Job job;
        const BalanceResult result = balanceMachine(machine, {.targets = {0.95}}, job);
        QVERIFY2(result.met, joined(result.obstacles, "\n").c_str());
        QVERIFY(std::abs(result.before.rtp - 0.95) > 0.02);
        QVERIFY(isClose(figuresOf(compileGame(result.machine, machine.defaultWager())).rtp, 0.95, 1e-4));
    }

    void eachWayChangesItsOwnPartOnly_data()
    {
        QTest::addColumn<int>("way");
        QTest::newRow("strips") << int(BalanceWay::Strips);
        QTest::newRow("pays") << int(BalanceWay::Pays);
        QTest::newRow("scale") << int(BalanceWay::Scale);
    }

    void eachWayChangesItsOwnPartOnly()
    {
        QFETCH(const int, way);
        int tried = 0, met = 0;
        const bool byStrips = way == int(BalanceWay::Strips);
        for (std::uint64_t seed = 0; std::uint64_t(tried) < machinesToTry(byStrips ? 8 : 30); ++seed) {
            Machine machine = randomMachine(seed);
            if (byStrips && machine.features.size() > 1)
                continue;
            double rtp = 0;
            if (!errorOf([&] { rtp = exactFigures(machine).rtp; }).isEmpty() || rtp < 0.05 || rtp > 50)
                continue;
            // These machines are tiny, and their RTP moves in large steps with pays and scale: so the target is one of
            // those.
            Machine richer = machine;
            if (BalanceWay(way) == BalanceWay::Pays)
                mapPays(richer, [](double pay) { return std::int64_t(std::ceil(2 * pay)); });
            else
                richer.payScale = Decimal::scaled(137, 2);
            const double target = byStrips ? rtp * (seed % 2 ? 0.9 : 1.15) : exactFigures(richer).rtp;
            if (target > BalanceGoal().most())
                continue;
            BalanceRequest request = requestFor(BalanceWay(way), target);
            // Some have no such strips, which a whole search takes long to show.
            request.searchSeconds = 0.05;
            BalanceResult result = balanced(machine, request);
            ++tried;
            QVERIFY(without(BalanceWay(way), result.machine) == without(BalanceWay(way), machine));
            QCOMPARE(result.met, result.obstacles.empty());
            if (!result.met)
                continue;
            ++met;
            QVERIFY(!hasErrors(validate(result.machine)));
            QVERIFY(std::abs(exactFigures(result.machine).rtp - target) <= (byStrips ? 1e-4 : 1e-3));
            if (BalanceWay(way) != BalanceWay::Pays)
                continue;
            const std::vector<double> old = takePays(machine), now = takePays(result.machine);
            for (size_t one = 0; one < old.size(); ++one) {
                QCOMPARE(std::fmod(now[one], now[one] > 20 ? 5 : 1), 0.0);
                QCOMPARE(now[one] > 0, old[one] > 0);
                for (size_t other = 0; other < old.size(); ++other)
                    QVERIFY(old[one] > old[other] || now[one] <= now[other]);
            }
        }
        QVERIFY2(met >= (byStrips ? tried / 2 : tried * 9 / 10), qPrintable(QString("%1 of %2").arg(met).arg(tried)));
    }

    void stripsKeepTheirConstraints()
    {
        for (std::uint64_t seed = 0; seed < machinesToTry(8); ++seed) {
            const Machine machine = plainMachine(seed);
            BalanceRequest request = requestFor(BalanceWay::Strips, seed % 2 ? 0.8 : 1.1);
            request.constraints = randomConstraints(seed);
            request.seed = seed;
            const BalanceResult result = balanced(machine, request);
            QVERIFY2(result.met, (std::to_string(seed) + joined(result.obstacles, " ")).c_str());
            QVERIFY(std::abs(exactFigures(result.machine).rtp - *request.targets.rtp) <= 1e-4);
            for (const StripPlace &place : stripPlaces(machine)) {
                verifyConstraints(place.in(machine), place.in(result.machine), place.reel, request.constraints);
                QCOMPARE(stopCountsOf(place.in(result.machine)).size(), size_t(6));
            }
        }
    }

    void stripsMeetEveryTargetWhateverTheThreads()
    {
        const Machine machine = plainMachine(1);
        BalanceRequest request{{0.93, 0.25, 2.6, 0.01}};
        request.threads = 1;
        const BalanceResult result = balanced(machine, request);
        QVERIFY2(result.met, joined(result.obstacles, " ").c_str());
        const Figures figures = exactFigures(result.machine);
        QVERIFY(std::abs(figures.rtp - 0.93) <= 1e-4);
        QVERIFY(std::abs(figures.hitFrequency - 0.25) <= 1e-3);
        QVERIFY(std::abs(figures.stdDev / 2.6 - 1) <= 0.02);
        QVERIFY(std::abs(figures.features[0].startChance / 0.01 - 1) <= 0.02);
        request.threads = 3;
        QVERIFY(balanced(machine, request).machine == result.machine);

        request = requestFor(BalanceWay::Strips, 0.85);
        const Machine bySeed1 = balanced(machine, request).machine;
        request.seed = 2;
        QVERIFY(balanced(machine, request).machine != bySeed1);
    }

    void aNearTargetTakesFewEdits()
    {
        const Machine machine = loadMachine("pearl-reef");
        const double rtp = exactFigures(machine).rtp;
        QVERIFY(balanced(machine, requestFor(BalanceWay::Strips, rtp)).machine == machine);
        const BalanceResult result = balanced(machine, requestFor(BalanceWay::Strips, rtp - 0.02));
        QVERIFY(result.met);
        QVERIFY(editedStops(machine, result.machine) <= 6);
        QCOMPARE(result.buttons.size(), machine.offeredBets().size());
    }

    void paysKeepTheirProportions()
    {
        Machine machine = loadMachine("golden-sevens-deluxe");
        BalanceResult result = balanced(machine, requestFor(BalanceWay::Pays, 1.2));
        QVERIFY(result.met);
        const std::vector<double> old = takePays(machine), now = takePays(result.machine);
        std::vector<double> factors;
        for (size_t pay = 0; pay < old.size(); ++pay) {
            if (old[pay] >= 20)
                factors.push_back(now[pay] / old[pay]);
        }
        QVERIFY(std::ranges::max(factors) / std::ranges::min(factors) < 1.25);
    }

    void anUnmetTargetSaysWhy()
    {
        const Machine machine = plainMachine(1);
        BalanceRequest request = requestFor(BalanceWay::Strips, 0.5);
        request.constraints.lockedReels = {0, 1, 2};
        BalanceResult result = balanced(machine, request);
        QVERIFY(!result.met);
        QVERIFY(result.obstacles[0].find(BalanceGoal().text(result.before.rtp)) != std::string::npos);
        QCOMPARE(result.obstacles[1], "Every reel is locked.");

        request.constraints = {.lockedSymbols = {"scatter"}, .keepLengths = true, .scatterDistance = 13};
        result = balanced(machine, request);
        QVERIFY(!result.met);
        QVERIFY(joined(result.obstacles, " ").find("on reel 0: its scatters cannot be laid out 13")
                != std::string::npos);

        Job cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, balanceMachine(machine, request, cancelled));
    }

    void theSearchOfStripsKeepsToItsTime()
    {
        const Machine machine = plainMachine(1);
        BalanceRequest request = requestFor(BalanceWay::Strips, 0.3);
        request.searchSeconds = 0.01;
        request.threads = 1;
        const BalanceResult result = balanced(machine, request);
        QVERIFY(!result.met);
        QVERIFY2(result.obstacles[1].starts_with("The search reached its limit of time."), result.obstacles[1].c_str());
        request.threads = 3;
        QVERIFY(balanced(machine, request).machine == result.machine);

        const Machine huge =
            machineWith(R"("symbols": {"a": {}, "b": {}, "c": {}}, "rows": 9, "cascade": {}, "reels": )"
                        + repeated(R"(["a", "a", "b", "c", "b", "a", "c", "c", "b", "b", "a"])", 9)
                        + R"(, "pays": [{"cluster": "a", "pays": {"5": 1}}])");
        request = requestFor(BalanceWay::Strips, 0.3);
        request.known = figuresOf(compileGame(huge, huge.defaultWager()), {.samplingSeconds = 0.01});
        request.searchSeconds = 0.1;
        const BalanceResult refused = balanced(huge, request);
        QVERIFY(!refused.met && refused.machine == huge);
        QVERIFY2(refused.obstacles[1].starts_with("This machine's spins take too long"), refused.obstacles[1].c_str());
    }

    void builtStripsHaveTheirCountsAndConstraints()
    {
        const StopCounts counts{{"a", 8}, {"b", 6}, {"c", 2}, {"d", 3}, {"wild", 1}, {"scatter", 4}};
        const Job job;
        for (std::uint64_t seed = 0; seed < machinesToTry(16); ++seed) {
            const Machine machine = plainMachine(seed);
            StripOrder order{-1, std::vector(3, counts), randomConstraints(seed), seed};
            order.constraints.length.reset();
            const std::vector<Strip> strips = buildStrips(machine, order, job);
            for (int reel = 0; reel < 3; ++reel) {
                verifyConstraints(machine.spin.reels[size_t(reel)], strips[size_t(reel)], reel, order.constraints);
                QVERIFY(order.constraints.lockedReels.contains(reel) || stopCountsOf(strips[size_t(reel)]) == counts);
            }
            QVERIFY(buildStrips(machine, order, job) == strips);
            ++order.seed;
            QVERIFY(buildStrips(machine, order, job) != strips);
        }
        const StripOrder order{-1, std::vector(3, counts), {.stacks = {{"a", {3, 3}}}}};
        QCOMPARE(errorOf([&] { buildStrips(plainMachine(0), order, job); }),
                 "The constraints cannot be kept on reel 0: \"a\" cannot be laid out in stacks of 3.");
    }

    void stacksOfAScatterDoNotOverrideItsDistance()
    {
        const Machine machine = plainMachine(1);
        BalanceRequest request = requestFor(BalanceWay::Strips, 0.83);
        request.constraints = {.stacks = {{"scatter", {2, 2}}}, .scatterDistance = 3};
        const QString conflict = "\"scatter\" cannot both stand in stacks of 2 and be 3 stops apart";
        const BalanceResult refused = balanced(machine, request);
        QVERIFY(!refused.met && QString::fromStdString(joined(refused.obstacles, " ")).contains(conflict));
        StripOrder order{-1, std::vector(3, stopCountsOf(machine.spin.reels[0])), request.constraints};
        QVERIFY(errorOf([&] { buildStrips(machine, order, Job()); }).contains(conflict));

        // The message's advice, either way, and a range that single scatters satisfy.
        for (const StripConstraints &constraints :
             {StripConstraints{.stacks = {{"scatter", {2, 2}}}}, StripConstraints{.scatterDistance = 3},
              StripConstraints{.stacks = {{"scatter", {1, 2}}}, .scatterDistance = 3}}) {
            order.constraints = request.constraints = constraints;
            const BalanceResult result = balanced(machine, request);
            QVERIFY2(result.met, joined(result.obstacles, " ").c_str());
            verifyConstraints(machine.spin.reels[0], result.machine.spin.reels[0], 0, constraints);
            verifyConstraints(machine.spin.reels[0], buildStrips(machine, order, Job())[0], 0, constraints);
        }
    }

    void aLockedStackIsNotSplit()
    {
        Machine machine = plainMachine(1);
        Strip &strip = machine.spin.reels[0] = {{"a"}, {"wild"}, {"wild"}, {"wild"}, {"b"}, {"a"}};
        balancing::StripEditor editor(machine, {.lockedSymbols = {"wild"}}, 1);
        for (const size_t stop : {1, 2, 3, 4}) {
            Machine edited = machine;
            QCOMPARE(editor.apply({balancing::Move::Insert, 0, stop, strip[stop].symbol, 0, "a"}, edited),
                     stop == 1 || stop == 4);
        }
    }

    void constraintsThatAreNotAppliedAreNamed()
    {
        Machine machine = plainMachine(1);
        const auto notesOn = [&](const StripConstraints &constraints) {
            return joined(unappliedConstraints(machine, {{-1, 0}, {-1, 1}}, constraints, 1), "; ");
        };
        QCOMPARE(notesOn({.lockedReels = {1}, .keepLengths = true}), "");
        QCOMPARE(notesOn({.lockedReels = {1}, .length = CountRange{30, 40}}),
                 "reel 2 is locked, so it stays as it is although it breaks the other constraints");
        machine.spin.pays.pop_back();
        QVERIFY(notesOn({.scatterDistance = 3}).starts_with("the distance between scatters was not applied"));
    }

    void constraintsFile()
    {
        const Machine machine = plainMachine(0);
        for (std::uint64_t seed = 0; seed < 20; ++seed)
            QVERIFY(parseConstraints(constraintsText(randomConstraints(seed)), machine, {}) == randomConstraints(seed));
        const QString message = errorOf([&] {
            parseConstraints(R"({"locked_reels": [3], "stacks": {"wlid": {"least": 4, "most": 2}}, "lenght": 3})",
                             machine, "c.json");
        });
        for (const char *part : {"c.json: locked_reels[0] (line 1", "from 0 to 2", "did you mean \"wild\"",
                                 "is more than", "did you mean \"length\""})
            QVERIFY2(message.contains(part), qPrintable(message));
    }
};

const Suite<BalanceTest> suite;

} // namespace rw::test::balance_test

#include "balance_test.moc"
