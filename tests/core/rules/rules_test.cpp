#include "core/base/decimal.h"
#include "core/base/text.h"
#include "core/features/round.h"
#include "tests/support/machines.h"
#include "tests/support/suite.h"

#include <QTest>

#include <deque>

namespace rw::test::rules_test {

namespace {

/// In these, ' stands for ".
Game gameOf(QString members, Money bet = oneCredit)
{
    members.prepend(
        "'symbols': {'a': {}, 'b': {}, 'c': {}, 's': {}, 'W': {'wild': {}}, 'D': {'wild': {'multiplier': 2}},"
        "'T': {'wild': {'multiplier': 3, 'except': ['b']}}"
        + QString(members.contains("'E'") ? ", 'E': {'wild': {'expands': true}}}, " : "}, "));
    const Machine machine = machineWith(members.replace('\'', '"').toStdString());
    return compileGame(machine, {machine.defaultWager().lines, bet});
}

/// Strips from "ab cd": a word is a reel, a letter a symbol.
QString reelsOf(const QString &words)
{
    QStringList strips;
    for (const QString &word : words.split(' '))
        strips << "['" + word.split("", Qt::SkipEmptyParts).join("','") + "']";
    return "'reels': [" + strips.join(',') + "], ";
}

/// The spin that shows exactly these reels, with one line along the top row.
SpinResult judged(const QString &window, const QString &members, Money bet = oneCredit)
{
    QStringList rows, line;
    Stops stops;
    for (const QString &reel : window.split(' ')) {
        rows << QString::number(reel.size());
        line << "0";
        stops.push_back({int(reel.size() - 1) / 2});
    }
    const QString shape = "'rows': [" + rows.join(',') + "], 'lines': [[" + line.join(',') + "]], ";
    return evaluateSpin(gameOf(reelsOf(window) + shape + members, bet).base, stops);
}

/// Each win as "rule:credits/cells".
QString winsOf(const SpinResult &result)
{
    QStringList wins;
    for (const JudgedWindow &window : result.windows) {
        for (const Win &win : window.wins)
            wins << QString("%1:%2/%3").arg(win.rule).arg(toCredits(win.amount).text().c_str()).arg(win.cells.size());
    }
    return wins.join(' ');
}

struct SuppliedDraws : Draws {
    SuppliedDraws(std::initializer_list<std::uint64_t> draws)
        : left(draws)
    {
    }
    std::uint64_t below(std::uint64_t bound) override
    {
        if (left.empty() || left.front() >= bound)
            throw Error("an unexpected draw");
        const std::uint64_t draw = left.front();
        left.pop_front();
        return draw;
    }
    std::deque<std::uint64_t> left;
};

Game gameStarting(const QString &feature, Money bet = oneCredit)
{
    return gameOf(reelsOf("sab") + "'rows': 1, 'multiplier': 3, 'pay_scale': 2, 'features': {'f': " + feature
                      + "}, 'pays': [{'scatter': 's', 'feature': 'f', 'times': {'1': 2}},"
                        "{'scatter': 'a', 'pays': {'1': 1}}]",
                  bet);
}

} // namespace

class RulesTest : public QObject
{
    Q_OBJECT

private slots:
    void windowPays_data()
    {
        QTest::addColumn<QString>("window");
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("wins");
        const auto row = [](const char *name, const char *window, const QString &rules, const char *wins,
                            const QString &matching = {}) {
            QTest::newRow(name) << window << "'pays': [" + rules + "], 'matching': {" + matching + '}' << wins;
        };
        const auto run = [](const char *from) {
            return QString("{'run': 'a', 'pays': {'2': 2, '4': 9}, 'from': '%1'}").arg(from);
        };
        const QString left = run("left"), ways = "{'ways': 'a', 'pays': {'2': 1, '4': 5}}";
        row("pattern", "a c b", "{'pattern': ['a', null, ['a', 'b']], 'pay': 7}", "0:7/2");
        row("count that is no key", "a a a b", left, "0:2/2");
        row("left only", "b a a b", left, "");
        row("right", "b b a a", run("right"), "0:2/2");
        row("adjacent", "b a a b", run("adjacent"), "0:2/2");
        row("not adjacent", "a b a b", run("adjacent"), "");
        row("anywhere", "a b a b", run("anywhere"), "0:2/2");
        row("product", "a D T a", left, "0:54/4");
        row("sum", "a D T a", left, "0:45/4", "'wild_multipliers': 'sum'");
        row("sum of plain wilds", "a W W a", left, "0:18/4", "'wild_multipliers': 'sum'");
        row("max", "a D T a", left, "0:27/4", "'wild_multipliers': 'max'");
        row("except", "b T", "{'run': 'b', 'pays': {'2': 1}}", "");
        row("except one of two", "b T", "{'run': ['a', 'b'], 'pays': {'2': 1}}", "0:3/2");
        row("no wild helps a wild", "W D", "{'run': 'W', 'pays': {'2': 1}}", "");
        row("natural wilds", "D D", "{'run': 'D', 'pays': {'2': 1}}", "0:1/2");
        row("ignored wild", "a a b D", left, "0:2/2");
        row("all wilds", "a a b D", left, "0:4/2", "'count_wilds': 'all'");
        row("only wilds", "W W b b", left, "0:2/2");
        row("needs natural", "W W b b", left, "", "'needs_natural': true");
        const QString three = "{'pattern': ['a', 'a', null], 'pay': 3}, {'pattern': ['a', null, null], 'pay': 5},"
                              "{'pattern': [null, null, 'c'], 'pay': 1}";
        row("best win", "a D c", three, "0:6/2");
        row("best pay", "a D c", three, "1:5/1", "'choose': 'best_pay'");
        row("last", "a D c", three, "2:1/1", "'choose': 'last'");
        row("later takes a tie", "a a b b", left + ',' + left, "1:2/2");
        row("a win of 0 takes its line", "a a b b", left + ", {'run': 'a', 'pays': {'1': 0}}", "", "'choose': 'last'");
        row("both ways", "a a b a a", left, "0:2/2 0:2/2", "'both_ways': true");
        row("both ways, every reel", "a a a a", left, "0:9/4", "'both_ways': true");
        row("expanding wild", "ab sE", "{'run': 'a', 'pays': {'2': 2}}, {'scatter': 's', 'pays': {'1': 4}}",
            "0:2/2 1:4/1");
        row("ways", "aa aD ab bb", ways, "0:6/4");
        row("a way needs a natural", "aW Wb bb bb", ways, "0:1/2");
        row("ways both ways", "ab aa bb ab ab", ways, "0:2/3 0:1/2", "'both_ways': true");
        row("clusters", "aab bDb aba", "{'cluster': 'a', 'pays': {'2': 1, '3': 4}}", "0:8/3");
        row("a wild serves two clusters", "aWb",
            "{'cluster': 'a', 'pays': {'2': 1}}, {'cluster': 'b', 'pays': {'2': 3}}", "0:1/2 1:3/2");
        row("scatters are natural", "sW as sb", "{'scatter': 's', 'pays': {'4': 9, '2': 2}}", "0:2/3");
        row("half rounds up", "a", "{'run': 'a', 'pays': {'1': 1.005}}", "0:1.01/1");
        row("rounded once", "a T", "{'run': 'a', 'pays': {'2': 0.004}}", "0:0.01/2");
    }

    void windowPays()
    {
        QFETCH(QString, window);
        QFETCH(QString, members);
        QTEST(winsOf(judged(window, members)), "wins");
    }

    void paysFollowBetStakeOrCredit()
    {
        const QString members =
            "'bets': {'cost': 10}, 'multiplier': 3, 'pay_scale': 0.5, 'pays': ["
            "{'scatter': 's', 'pays': {'1': 2}}, {'scatter': 's', 'pays': {'1': 2}, 'per': 'stake'},"
            "{'scatter': 's', 'pays': {'1': 2}, 'per': 'credit', 'min_bet': 2}]";
        QCOMPARE(winsOf(judged("s", members, 200)), "0:6/1 1:60/1 2:3/1");
        QCOMPARE(winsOf(judged("s", members, 199)), "0:5.97/1 1:59.7/1");
    }

    void aSpinMayPayUpToTheLimit()
    {
        const QString members = "'multiplier': 10000, 'pays': [{'run': 'a', 'pays': {'1': 1000000000}}]";
        QCOMPARE(judged("a", members).win, largestSpinWin);
        QVERIFY_THROWS_EXCEPTION(Error, judged("a", members, 101));
    }

    void stripsWrapAndHalfStopsAreEmpty()
    {
        const Game game = gameOf(reelsOf("abc ab")
                                 + "'rows': 4, 'half_stop': 0.25, 'lines': [[1, 1]], 'pays': ["
                                   "{'pattern': ['a', null], 'pay': 1}, {'run': 'a', 'pays': {'2': 5}}]");
        QVERIFY(landedWindow(game.base, {{0}, {1}}) == (Window{{2, 0, 1, 2}, {0, 1, 0, 1}}));
        QCOMPARE(winsOf(evaluateSpin(game.base, *parseStops("0,0"))), "1:5/2");
        QCOMPARE(winsOf(evaluateSpin(game.base, *parseStops("0,0.5"))), "0:1/1");
        SuppliedDraws draws{2, (1U << 30) - 1, 1, 1U << 30};
        QCOMPARE(stopsText(drawStops(game.base, draws)), "2.5,1");
        QVERIFY_THROWS_EXCEPTION(Error, checkStops(game.base, {{3}, {0}}));
        for (const char *text : {"", "1,,2", "-1", "1.25", "x"})
            QVERIFY2(!parseStops(text), text);
    }

    void independentCellsDrawByWeight()
    {
        const Game game = gameOf("'reels': [[['a', 2], ['b', 0], 'c']], 'independent_cells': true,"
                                 "'pays': [{'scatter': 'a', 'pays': {'2': 1}}]");
        SuppliedDraws draws{1, 2, 0};
        QVERIFY(landedWindow(game.base, drawStops(game.base, draws)) == (Window{{0, 2, 0}}));
    }

    void cascadesRefillFromAboveTheWindow()
    {
        // Stop 6 shows "aa"; then come "bb", "cc" and "ss", which stay and are judged last.
        const Game game = gameOf(reelsOf("ssccbbaa")
                                 + "'rows': 2, 'cascade': {'multipliers': [1, 5]}, 'pays': ["
                                   "{'cluster': 'a', 'pays': {'2': 1}}, {'cluster': 'b', 'pays': {'2': 0}},"
                                   "{'scatter': 'c', 'pays': {'2': 2}, 'tumbles': true},"
                                   "{'scatter': 's', 'pays': {'2': 3}}]");
        QCOMPARE(winsOf(evaluateSpin(game.base, {{6}})), "0:1/2 2:10/2 3:3/2");
    }

    void cascadesStopAfter100Refills()
    {
        QCOMPARE(judged("a", "'cascade': {}, 'pays': [{'run': 'a', 'pays': {'1': 1}}]").win, 101 * oneCredit);
    }

    void freeSpinsRetrigger()
    {
        const Game game = gameStarting("{'kind': 'free_spin', 'multiplier': 5}");
        SuppliedDraws draws{0, 1, 0, 2, 1};
        RoundState state;
        RoundEvent last;
        while (!state.finished())
            last = stepRound(game, state, draws);
        QVERIFY(draws.left.empty());
        QCOMPARE(std::get<FeatureEnded>(last).run.played, 4);
        QCOMPARE(state.win, 20 * oneCredit);
        QVERIFY_THROWS_EXCEPTION(Error, stepRound(game, state, draws));
    }

    void wheelPaysByWeightWithoutTheMultiplier()
    {
        const Game game = gameStarting("{'kind': 'wheel', 'prizes': [{'pay': 5, 'weight': 6}, {'pay': 100}]}", 50);
        SuppliedDraws draws{0, 5, 6};
        RoundState state;
        while (!state.finished())
            stepRound(game, state, draws);
        QCOMPARE(state.win, 105 * oneCredit);
    }

    void pickStopsAtItsCountOrTheEnd()
    {
        const Game game = gameStarting("{'kind': 'pick', 'picks': 2, 'prizes': [1, 10, 'end']}");
        SuppliedDraws draws{0, 0, 0, 2, 0};
        RoundState state;
        for (const int box : {1, 0, 0}) {
            while (!state.awaitsChoice())
                stepRound(game, state, draws);
            stepRound(game, state, draws, {.choice = box});
            if (state.awaitsChoice())
                QVERIFY_THROWS_EXCEPTION(Error, stepRound(game, state, draws, {.choice = box}));
        }
        QCOMPARE(std::get<FeatureEnded>(stepRound(game, state, draws)).run.win, 22 * oneCredit);
        QVERIFY(state.finished());
    }

    void randomIsRepeatableAndUnbiased()
    {
        QCOMPARE(Random(7).next(), Random(7).next());
        QVERIFY(Random(7).next() != Random(7, 1).next());
        QVERIFY(Random::fromSystem().next() != Random::fromSystem().next());
        // With this bound, a remainder would favour the lowest third, and a bare product the multiples of 3.
        Random random(1);
        int low = 0, multiples = 0;
        for (int i = 0; i < 30'000; ++i) {
            const std::uint64_t draw = random.below(3ULL << 62);
            low += draw < 1ULL << 62 ? 1 : 0;
            multiples += draw % 3 == 0 ? 1 : 0;
        }
        QVERIFY(std::abs(low - 10'000) < 400);
        QVERIFY(std::abs(multiples - 10'000) < 400);
    }

    void decimalsAreExact()
    {
        QCOMPARE(Decimal::parse("-012.50e-3")->text(), "-0.0125");
        QCOMPARE(Decimal::parse("1E3")->text(), "1000");
        QCOMPARE(fractionText(toRational(*Decimal::parse("0.1"))), "1/10");
        QVERIFY(*Decimal::parse("9.99") < 10);
        QCOMPARE(toMoney(*Decimal::parse("0.29")).value(), 29);
        QVERIFY(!toMoney(*Decimal::parse("0.001")));
        for (const char *text : {"", ".", "1e", "1,5", "1e401", "1e99999999999"})
            QVERIFY2(!Decimal::parse(text), text);
    }
};

const Suite<RulesTest> suite;

} // namespace rw::test::rules_test

#include "rules_test.moc"
