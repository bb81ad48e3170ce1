#include "core/analysis/analyser.h"
#include "core/analysis/simulator.h"
#include "core/features/minefield/mine_game.h"
#include "core/features/minefield/mine_odds.h"
#include "core/features/minefield/mine_solver.h"
#include "core/features/minefield/minefield.h"
#include "core/formats/machine_file.h"
#include "core/review/machine_review.h"
#include "core/review/odds_warnings.h"
#include "tests/support/machines.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test::minefield_test {

namespace {

/// Every other spin starts it.
std::string mining(const std::string &settings)
{
    return R"("symbols": {"s": {}, "x": {}}, "rows": 1, "reels": [["s","x"], ["s"], ["s"]],
        "pays": [{"scatter": "s", "feature": "m", "times": {"3": 1}}], "features": {"m": {"kind": "minefield", )"
           + settings + "}}";
}

BonusRulesRef rulesOf(const std::string &settings)
{
    const Machine machine = machineWith(mining(settings));
    return (*machine.bonus(0))->compile(machine, machine.defaultWager(), 3);
}

class ListedDraws : public Draws
{
public:
    std::vector<std::uint64_t> numbers;
    size_t used = 0;
    std::uint64_t below(std::uint64_t /*bound*/) override { return used < numbers.size() ? numbers[used++] : 0; }
};

/// Rows of faces, parted by "/": # closed, F flag, * mine, ! exploded, x wrong flag.
QString pictureOf(const FieldView &view)
{
    QString text;
    for (int cell = 0; cell < view.size.cells(); ++cell)
        text += QString(cell > 0 && cell % view.size.width == 0 ? "/" : "") + "012345678#F*!x"[view.face(cell)];
    return text;
}

FieldView viewOf(const QString &picture, int mines)
{
    const QStringList rows = picture.split('/');
    FieldView view({int(rows[0].size()), int(rows.size()), mines});
    const QString faces = rows.join("");
    for (int cell = 0; cell < faces.size(); ++cell) {
        view.faces[size_t(cell)] = std::uint8_t(QString("012345678#F").indexOf(faces[cell]));
        view.opened += view.isOpen(cell);
    }
    return view;
}

/// With draws of zero, the mines go on the first free cells.
MineGame gameAfter(const FieldSize &size, const std::vector<FieldMove> &moves)
{
    MineGame game(size);
    ListedDraws zeros;
    for (const FieldMove &move : moves) {
        if (QTest::qVerify(game.accepts(move.choice()), "accepts", "", __FILE__, __LINE__))
            game.play(move, zeros);
    }
    return game;
}

Money playedByUsualChoice(const BonusRules &rules, Draws &draws)
{
    const std::unique_ptr<BonusPlay> play = rules.start({});
    Money win = play->step(draws, -1).win;
    while (!play->isOver())
        win += play->step(draws, play->usualChoice()).win;
    return win;
}

/// The cells that random clicks go on to open, on average, by following every click.
double meanOfEveryClick(const MineGame &game)
{
    if (game.view().isOver())
        return game.view().opened;
    double sum = 0;
    ListedDraws unused;
    for (int cell = 0; cell < game.view().size.cells(); ++cell) {
        if (!game.view().isOpen(cell)) {
            MineGame next = game;
            next.play({.cell = cell}, unused);
            sum += meanOfEveryClick(next);
        }
    }
    return sum / (game.view().size.cells() - game.view().opened);
}

bool isNear(double simulated, double exact, double deviation, std::int64_t samples)
{
    return std::abs(simulated - exact) < 4 * deviation / std::sqrt(double(samples));
}

} // namespace

class MinefieldTest : public QObject
{
    Q_OBJECT

private slots:
    void theFirstClickIsSafeAndOpensAnAreaWhereThereIsRoom()
    {
        Random random(1);
        for (int mines = 1; mines < 20; ++mines) {
            for (int cell = 0; cell < 20; ++cell) {
                MineGame game({5, 4, mines});
                game.play({.cell = cell}, random);
                int neighbours = 0;
                game.view().size.around(cell, [&](int) { ++neighbours; });
                QVERIFY(game.view().isOpen(cell));
                QCOMPARE(game.view().face(cell) == 0, mines + neighbours < 20);
            }
        }
    }

    void theLargestEmptyFieldOpensInOneClick()
    {
        const FieldSize largest{FieldSize::widest, FieldSize::tallest, 1};
        const MineGame game = gameAfter(largest, {{.cell = largest.cells() - 1, .tenths = FieldMove::mostTenths}});
        QCOMPARE(game.view().opened, largest.cells() - 1);
        QVERIFY(game.view().outcome == FieldView::Outcome::Cleared);
    }

    void flagsGuardCellsAndSatisfyNumbers()
    {
        using enum FieldMove::Action;
        const FieldSize size{4, 3, 2};
        MineGame game = gameAfter(size, {{Flag, 7}, {Open, 11}});
        QCOMPARE(pictureOf(game.view()), "FF10/2210/0000");

        const FieldSize walled{4, 4, 3};
        ListedDraws draws;
        draws.numbers = {0, 1, 2};
        game = MineGame(walled);
        game.play({Open, 15, 5}, draws);
        QCOMPARE(pictureOf(game.view()), "####/#311/1100/0000");
        for (const FieldMove &idle :
             {FieldMove{Open, 7, 5}, {Open, 15, 5}, {Flag, 7, 5}, {Open, 16, 5}, {Open, 3, 4}, {Wait, 0, 5}})
            QVERIFY(!game.accepts(idle.choice()));
        QVERIFY(!game.accepts(-1) && !game.accepts(FieldMove{Wait, 0, 9}.choice() + 1));

        MineGame wrong = game;
        game.play({Flag, 2, 5}, draws);
        QVERIFY(!game.accepts(FieldMove{Open, 2, 5}.choice()));
        QVERIFY(game.accepts(FieldMove{Open, 6, 5}.choice()));
        game.play({Open, 6, 5}, draws);
        QCOMPARE(pictureOf(game.view()), "F3F1/F311/1100/0000");
        wrong.play({Flag, 3, 5}, draws);
        wrong.play({Open, 7, 5}, draws);
        QCOMPARE(pictureOf(wrong.view()), "*#!x/*311/1100/0000");
        QVERIFY(!wrong.accepts(FieldMove{Open, 1, 5}.choice()));
    }

    void theSolverReasonsFromPairsAndFromTheCountAndGuessesTheLeastRisk()
    {
        const auto advice = [](const QString &picture, int mines) {
            const MineSolver::Advice given = MineSolver(viewOf(picture, mines)).advise();
            return given.isGuess ? -given.cell : given.cell;
        };
        QCOMPARE(advice("###/121", 2), 1);
        QCOMPARE(advice("#F#/121", 2), 1);
        QVERIFY(QList({3, 7}).contains(advice("01##/01##", 1)));
        // Beside the 1 the risk is a third. Elsewhere it is one in five with two mines, and four in five with five.
        QVERIFY(QList({-2, -6, -8}).contains(advice("1##/###/###", 2)));
        QVERIFY(QList({-1, -3, -4}).contains(advice("1##/###/###", 5)));
    }

    void whatTheSolverDeducesIsSafeAndNoMineIsShownEarly()
    {
        Random random(2);
        for (int round = 0; round < 300; ++round) {
            const int width = 2 + int(random.below(11)), height = 2 + int(random.below(8));
            MineGame game({width, height, 1 + int(random.below(std::uint64_t(width * height / 3)))});
            while (!game.view().isOver()) {
                QVERIFY(std::ranges::max(game.view().faces) <= FieldView::Closed);
                const MineSolver::Advice advice = MineSolver(game.view()).advise();
                game.play({.cell = advice.cell}, random);
                QVERIFY(advice.isGuess || game.view().outcome != FieldView::Outcome::Lost);
            }
        }
    }

    void theUsualChoiceWinsJustWhatIsSimulated()
    {
        const BonusRulesRef rules =
            rulesOf(R"("width": 10, "height": 8, "mines": 16, "safe_pay": 1, "clear_prize": 100)");
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Random first(seed), second(seed);
            QCOMPARE(playedByUsualChoice(*rules, first), rules->simulate(second));
        }
    }

    /// On 2 × 2 every number is 1, so whoever plays opens 1, 2 or 3 cells with equal chances, and wins 1, 2 or 12.
    void twoByTwoGivesTheFiguresWorkedOutByHand()
    {
        const BonusWorth worth =
            rulesOf(R"("width": 2, "height": 2, "mines": 1, "safe_pay": 1, "clear_prize": 9)")->worth(Job());
        const double deviation = std::sqrt(149.0 / 3 - 25) * oneCredit;
        QVERIFY(isNear(worth.mean.get_d(), 5 * oneCredit, deviation, worth.samples));
        QVERIFY(std::abs(std::sqrt(worth.variance.get_d()) / deviation - 1) < 0.01);
        QVERIFY(isNear(worth.styles[0].mean, 5 * oneCredit, deviation, worth.samples) && !worth.styles[0].exact);
        QVERIFY(worth.styles[1].mean == 12 * oneCredit && worth.styles[1].exact);
    }

    void theSampleAgreesWithEveryLayoutOfATinyField()
    {
        const BonusRulesRef rules = rulesOf(R"("width": 4, "height": 3, "mines": 2, "safe_pay": 1)");
        const auto meanOverLayouts = [](std::uint64_t free, const std::function<double(Draws &)> &play) {
            double sum = 0;
            for (std::uint64_t layout = 0; layout < free * (free - 1); ++layout) {
                ListedDraws draws;
                draws.numbers = {layout % free, layout / free};
                sum += play(draws);
            }
            return sum / double(free * (free - 1));
        };
        const double solved =
            meanOverLayouts(3, [&](Draws &draws) { return double(playedByUsualChoice(*rules, draws)); });
        double blind = 0;
        // Each of these first clicks stands for its mirror images too.
        for (const auto &[cell, free, alike] : {std::array{0, 8, 4}, {1, 6, 4}, {4, 6, 2}, {5, 3, 2}}) {
            blind += alike / 12.0 * meanOverLayouts(std::uint64_t(free), [first = cell](Draws &draws) {
                         MineGame game({4, 3, 2});
                         game.play({.cell = first}, draws);
                         return meanOfEveryClick(game) * oneCredit;
                     });
        }
        const BonusWorth &worth = rules->worth(Job());
        QVERIFY(blind < solved);
        QVERIFY(std::abs(worth.mean.get_d() - solved) <= 4 * std::sqrt(worth.variance.get_d() / double(worth.samples)));
        QVERIFY(isNear(worth.styles[0].mean, blind, 3 * oneCredit, worth.samples));
    }

    void analysisAgreesWithSimulation()
    {
        const Machine machine =
            machineWith(mining(R"("width": 6, "height": 6, "mines": 7, "safe_pay": 0.1, "clear_prize": 5)"));
        const Game game = compileGame(machine, machine.defaultWager());
        Job job;
        const Figures figures = analyse(game, {}, job);
        QVERIFY(figures.features[0].simulated);
        QVERIFY(figures.features[0].styles[0].rtp < figures.rtp && figures.rtp < figures.features[0].styles[1].rtp);
        QCOMPARE(figures.features[0].styles[1].rtp, 7.9 / 2);
        constexpr int rounds = 20'000;
        const SimulationTotals totals = simulate(game, {rounds, 5}, job);
        QVERIFY(isNear(totals.rtp(game.stake), figures.rtp, figures.stdDev, rounds));
        QVERIFY(std::abs(totals.stdDev(game.stake) / figures.stdDev - 1) < 0.02);
    }

    void aSampleCanBeCancelledAndIsTakenOnce()
    {
        Job cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, sampleField({3, 3, 3}, cancelled));
        const auto sample = sampleField({3, 3, 3}, Job());
        QCOMPARE(sampleField({3, 3, 3}, cancelled), sample);
    }

    /// Every other spin starts it, and the solver clears few fields that are so full.
    void aPerfectPlayerWhoProfitsBringsAWarning()
    {
        const std::string field = R"("width": 5, "height": 5, "mines": 12, "safe_pay": 0.01, )";
        Job job;
        const Review review = reviewMachine(machineWith(mining(field + R"("clear_prize": 1.97)")), job);
        QVERIFY(review.buttons[0].rtp < 0.9);
        QCOMPARE(
            review.faults.back().describe(),
            "features.m: a perfect player, who clears every minefield, gets back 100% or more: up to 105% (bet 1)");
        QVERIFY(!perfectPlayWarning(machineWith(mining(field + R"("clear_prize": 1.86)")), job));

        const Machine cascading = machineWith(R"("cascade": {}, "bets": {"amounts": [0.5, 4]}, )"
                                              + mining(field + R"("clear_prize": 1.07, "per": "credit")"));
        QVERIFY(perfectPlayWarning(cascading, job).value().message.ends_with("up to 120% (bet 0.5)"));
    }

    void eachCellIsRoundedAsOneWin()
    {
        const BonusRulesRef rules =
            rulesOf(R"("width": 4, "height": 3, "mines": 2, "safe_pay": 0.015, "clear_prize": 0.004)");
        QCOMPARE(rules->worth(Job()).styles[1].mean, 20.0);
    }

    void itIsSavedAsItWasReadAndItsFaultsArePlaced()
    {
        for (const char *settings : {R"("level": "expert", "safe_pay": 2, "per": "stake")",
                                     R"("width": 9, "height": 9, "mines": 10, "safe_pay": 0, "clear_prize": 3)"}) {
            const Machine machine = machineWith(mining(settings));
            QVERIFY(parseMachine(machineText(machine)).machine == machine);
        }
        const auto places = [](const std::string &settings) {
            QStringList found;
            for (const Fault &fault : parseMachine(R"({"format": 1, "name": "x", )" + mining(settings) + "}").faults)
                found << QString::fromStdString(fault.path).remove("features.m.");
            return found.join(' ');
        };
        QCOMPARE(places(R"("width": 1, "height": 4294967300, "mines": 3, "safe_pay": -1)"), "width height safe_pay");
        QCOMPARE(places(R"("width": 3, "height": 3, "mines": 9, "safe_pay": 1)"), "mines");
        QCOMPARE(places(R"("level": "expret", "safe_pay": 1)"), "level");
        QCOMPARE(places(R"("level": "expert", "mines": 3, "safe_pay": 1)"), "level");
    }
};

const Suite<MinefieldTest> suite;

} // namespace rw::test::minefield_test

#include "minefield_test.moc"
