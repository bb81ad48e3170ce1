#include "core/analysis/analyser.h"
#include "core/formats/templates.h"
#include "core/interchange/luanti/luanti_folders.h"
#include "core/interchange/luanti/luanti_text.h"
#include "core/interchange/luanti/luanti_verdict.h"
#include "core/io/file_source.h"
#include "core/io/file_writing.h"
#include "core/machine/validation.h"
#include "core/review/machine_review.h"
#include "core/rules/evaluator.h"
#include "tests/support/books.h"
#include "tests/support/machines.h"
#include "tests/support/random_machine.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

#include <random>

namespace rw::test::luanti_fit_test {

using namespace std::string_literals;

using Change = std::function<void(Machine &)>;

namespace {

Machine templateMachine()
{
    return loadTemplate("minislots").machine;
}

LuantiVerdict judged(const Machine &machine)
{
    Job job;
    return judgeForMinislots(machine, job);
}

QString pathsOf(const Faults &faults)
{
    QStringList paths;
    for (const Fault &fault : faults)
        paths << QString::fromStdString(fault.path);
    paths.removeDuplicates();
    return paths.join(' ');
}

/// Whether every stop of every reel pays the same in both, whose strips must be equal.
bool payAlike(const Machine &first, const Machine &second, const Wager &wager)
{
    const SpinRules here = compileGame(first, wager).base, there = compileGame(second, wager).base;
    const int positions = here.reels[0].length() * (here.halfStop > 0 ? 2 : 1);
    for (int index = 0; index < std::lround(std::pow(positions, here.reelCount())); ++index) {
        Stops stops;
        for (int rest = index; std::ssize(stops) < here.reelCount(); rest /= positions)
            stops.push_back({rest % positions % here.reels[0].length(), rest % positions >= here.reels[0].length()});
        if (evaluateSpin(here, stops).win != evaluateSpin(there, stops).win)
            return false;
    }
    return true;
}

/// One line on one strip, so that only the rules and the matching decide whether the engine pays alike.
Machine oneStripMachine(unsigned seed)
{
    std::mt19937 generator(seed);
    const auto below = [&](unsigned count) { return int(generator() % count); };
    const std::vector<std::string> ids{"a", "b", "c", "w"};
    Machine machine;
    machine.name = "Trial";
    machine.rows = {3, 3, 3};
    machine.lines = {{1, 1, 1}};
    const Wild wild{below(2) ? SymbolSet{"a"} : SymbolSet(), 1 + below(2)};
    machine.spin.symbols = {{"a"}, {"b"}, {"c"}, {"w", below(4) ? std::optional(wild) : std::nullopt}};
    machine.spin.reels.assign(3, {{"a"}, {"b"}, {"c"}, {"w"}});
    machine.spin.halfStop = below(2) ? Decimal::scaled(1, 1) : Decimal();
    machine.spin.matching = {below(2) ? WildMultipliers::Sum : WildMultipliers(below(3)), CountWilds(below(2)),
                             Choose(below(3)), below(4) == 0, below(4) == 0};
    for (int rule = below(3); rule >= 0; --rule) {
        machine.spin.pays.push_back(
            {.symbols = {ids[size_t(below(4))]}, .pays = {{3 - below(2), below(9)}}, .from = RunStart(below(4))});
    }
    return machine;
}

} // namespace

class LuantiFitTest : public QObject
{
    Q_OBJECT

private slots:
    void theTemplateIsFaithfulAndReturns94To97PercentAtEveryButton()
    {
        const Machine machine = templateMachine();
        const LuantiVerdict verdict = judged(machine);
        QCOMPARE(pathsOf(verdict.differences), "");
        QVERIFY(verdict.notes.empty());
        QCOMPARE(verdict.returns.size(), 25U);
        for (const ButtonReturn &button : verdict.returns) {
            QCOMPARE(*button.rtp, quickRtp(compileGame(machine, button.wager))->get_d());
            QVERIFY2(*button.rtp >= 0.94 && *button.rtp <= 0.97, qPrintable(QString::number(*button.rtp)));
        }
        Job job;
        QCOMPARE(pathsOf(reviewMachine(machine, job).faults), "");
    }

    void eachDifferenceIsNamedAtItsPlace_data()
    {
        QTest::addColumn<Change>("change");
        QTest::addColumn<QString>("paths");
        const auto row = [](const char *name, const char *paths, const Change &change) {
            QTest::newRow(name) << change << paths;
        };
        row("a turned strip", "",
            [](Machine &m) { std::ranges::rotate(m.spin.reels[1], m.spin.reels[1].begin() + 5); });
        row("whole after scaling", "", [](Machine &m) { m.payScale = 3; });
        row("a rule beyond the bets", "", [](Machine &m) { m.spin.pays[0].minBet = 500; });
        row("an unused feature", "", [](Machine &m) { m.features.push_back({"unused", Bonus(Pick({Decimal(1)}))}); });
        row("fitting half stops", "", [](Machine &m) { m.spin.halfStop = Decimal::scaled(12, 2); });
        row("half stops", "half_stop", [](Machine &m) { m.spin.halfStop = Decimal::scaled(123, 3); });
        row("another strip", "reels", [](Machine &m) { m.spin.reels[2].pop_back(); });
        row("weights", "reels", [](Machine &m) { m.spin.reels[0][0].weight = 2; });
        row("rows", "rows", [](Machine &m) { m.rows[1] = 4; });
        row("cascades", "cascade", [](Machine &m) { m.spin.cascade = Cascade(); });
        row("cells", "independent_cells", [](Machine &m) { m.spin.independentCells = true; });
        row("a fixed cost", "bets.cost", [](Machine &m) { m.bets.cost = 9; });
        row("a small bet", "bets.amounts", [](Machine &m) { m.bets.amounts[0] = Decimal::scaled(5, 1); });
        row("a broken pay", "pays[4]", [](Machine &m) { m.spin.pays[4].pays[0].value = Decimal::scaled(25, 1); });
        row("a pay per stake", "pays[0]", [](Machine &m) { m.spin.pays[0].per = Per::Stake; });
        row("a least bet", "pays[0]", [](Machine &m) { m.spin.pays[0].minBet = 5; });
        row("a huge pay", "pays[0]", [](Machine &m) { m.spin.pays[0].pays[0].value = 900'000'000; });
        row("ways", "pays[1]", [](Machine &m) { m.spin.pays[1].kind = RuleKind::Ways; });
        row("an uneven scatter", "pays[9]", [](Machine &m) { m.spin.pays[9].pays.push_back({2, 1}); });
        row("a wheel per bet", "features.chest",
            [](Machine &m) { editBonus<Wheel>(m, [](Wheel &wheel) { wheel.per = Per::Bet; }); });
        row("free spins", "features.chest", [](Machine &m) { m.features[0].kind = FreeSpin(); });
        row("an expanding wild", "symbols.wild", [](Machine &m) { m.spin.symbols[8].wild->expands = true; });
        row("both ways", "matching.both_ways", [](Machine &m) { m.spin.matching.bothWays = true; });
        row("idle wilds", "matching.count_wilds", [](Machine &m) {
            m.spin.matching.countWilds = CountWilds::Helping;
            m.spin.pays[8].pays.pop_back();
        });
        row("products", "matching.wild_multipliers",
            [](Machine &m) { m.spin.matching.wildMultipliers = WildMultipliers::Product; });
    }

    void eachDifferenceIsNamedAtItsPlace()
    {
        QFETCH(Change, change);
        QFETCH(QString, paths);
        Machine machine = templateMachine();
        change(machine);
        QCOMPARE(pathsOf(validate(machine)), "");
        const LuantiVerdict verdict = judged(machine);
        QCOMPARE(pathsOf(verdict.differences), paths);
        if (verdict.isFaithful())
            QCOMPARE(verdict.headline.rtp, verdict.designRtp);
    }

    void returnsAreComparedAtEveryButton()
    {
        Machine machine = templateMachine();
        const std::vector<ButtonReturn> there = judged(machine).returns;
        Job job;
        QVERIFY(!returnDifference(machine, there, job));
        machine.spin.pays.push_back(
            {.kind = RuleKind::Scatter, .symbols = {"scatter"}, .pays = {{3, 1}}, .minBet = 20});
        QVERIFY(returnDifference(machine, there, job).value().message.ends_with("(lines 1, bet 20)"));
    }

    void theReturnThereIsThatOfTheEnginesRules()
    {
        Machine machine = templateMachine();
        const double there = *judged(machine).headline.rtp;
        machine.spin.matching = {};
        const LuantiVerdict verdict = judged(machine);
        QCOMPARE(*verdict.headline.rtp, there);
        QVERIFY(*verdict.designRtp < there - 0.1);
        QVERIFY(describeReturns(verdict).starts_with("The RTP in the Minislots engine is 94.43% (lines 9, bet 1)"));
        QVERIFY(verdict.differences[0].message.find(" here and ") != std::string::npos);
    }

    void matchingIsCalledFaithfulExactlyWhenEveryStopPaysAlike()
    {
        int faithful = 0;
        for (unsigned seed = 1; seed <= 400; ++seed) {
            const Machine machine = oneStripMachine(seed);
            const LuantiFit fit = fitToMinislots(machine);
            QVERIFY2(fit.differences.empty() == payAlike(machine, asPlayed(fit.machine), machine.defaultWager()),
                     qPrintable(QString::number(seed)));
            faithful += fit.differences.empty();
        }
        QVERIFY(faithful > 100 && faithful < 300);
    }

    void anyMachineHasAnApproximationThatTheEnginePlaysAsItIs()
    {
        int tried = 0;
        for (std::uint64_t seed = 1; seed <= 150; ++seed) {
            Machine played;
            if (!errorOf([&] { played = asPlayed(judged(randomMachine(seed)).machine); }).isEmpty()
                || hasErrors(validate(played)))
                continue;
            ++tried;
            for (const Fault &fault : fitToMinislots(played).differences)
                QVERIFY2(fault.message.find("can pass") != std::string::npos, fault.describe().c_str());
        }
        QVERIFY2(tried > 100, qPrintable(QString::number(tried)));
    }

    void onlyATargetWarns()
    {
        Machine machine = templateMachine();
        machine.spin.cascade = Cascade();
        Job job;
        QCOMPARE(pathsOf(targetWarnings(machine, job)), "cascade cabinet.target");
        machine.cabinet.target.clear();
        QVERIFY(targetWarnings(machine, job).empty());
        machine.cabinet.target = "minislot";
        QCOMPARE(pathsOf(validate(machine)), "cabinet.target");
    }

    void theEnginesSpecialNamesGoOnlyToTheirRoles()
    {
        LuantiMachine machine{.strip = {"joker", "wild", "X", "bonus", "star", "scatter"}};
        machine.wild = {"joker", Wild()};
        machine.scatter = {"star"};
        const std::map<std::string, std::string> names{{"joker", "wild"},  {"wild", "plain_wild"},
                                                       {"X", "plain_X"},   {"star", "scatter"},
                                                       {"bonus", "bonus"}, {"scatter", "plain_scatter"}};
        QVERIFY(luantiSymbolNames(machine) == names);
    }

    void textStaysText()
    {
        QCOMPARE(luaLiteral("a\"]] \\\n1\0"s), "\"a\\\"]] \\\\\\0101\\000\""s);
        QCOMPARE(confValue("\"\"\"\ndepends = x\x1b"), "''' depends = x"s);
        QCOMPARE(engineText("Große Würfel × 3 … 七"), "Grosse Wurfel x 3 ... ?"s);
        QCOMPARE(luantiName("  Lucky 7's: Café ../../x"), "lucky_7s_cafe_x"s);
        QVERIFY(luantiName("七").starts_with("machine_") && luantiName("七") != luantiName("八"));
        QVERIFY(luantiName("Engine") != "engine");
    }

    void onlyAnUntouchedExportIsReplaced()
    {
        const QTemporaryDir scratch;
        const QString folder = scratch.filePath("mods/mine");
        writeLuantiFolder({{"init.lua", "1"}, {"textures/a.png", "a"}}, folder);
        writeLuantiFolder({{"init.lua", "2"}}, folder + '/');
        QVERIFY(readLuantiFolder(folder) == (LuantiFiles{{"init.lua", "2"}}));
        writeFileAtomically(folder + "/init.lua", "my own");
        QVERIFY(errorOf([&] { writeLuantiFolder({{"init.lua", "3"}}, folder); }).contains("init.lua"));
        QVERIFY(errorOf([&] { writeLuantiFolder({}, scratch.path()); }).contains("not an empty folder"));
        QVERIFY(errorOf([&] { writeLuantiFolder({}, folder + "/init.lua"); }).contains("not a folder"));
        QCOMPARE(readFile(folder + "/init.lua", 100), "my own"s);
        QCOMPARE(QDir(scratch.filePath("mods")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"mine"});
    }
};

const Suite<LuantiFitTest> suite;

} // namespace rw::test::luanti_fit_test

#include "luanti_fit_test.moc"
