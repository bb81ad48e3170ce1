#include "core/analysis/analyser.h"
#include "core/analysis/simulator.h"
#include "core/features/hold_and_spin/hold_and_spin.h"
#include "core/features/hold_and_spin/hold_odds.h"
#include "core/features/pinned_round.h"
#include "core/features/round_tape.h"
#include "core/formats/machine_file.h"
#include "tests/support/machines.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test::hold_and_spin_test {

namespace {

// moc does not know raw strings, and would take these braces for the namespace's.
#ifndef Q_MOC_RUN
std::string holding(const std::string &reels, int least, const std::string &settings)
{
    return R"("symbols": {"s": {}, "x": {}}, )" + reels
           + R"(, "pays": [{"scatter": "s", "feature": "hold", "times": {")" + std::to_string(least)
           + R"(": 1}}], "features": {"hold": {"kind": "hold_and_spin", )" + settings + "}}";
}
#endif

const std::string threeCells = R"("rows": 1, "reels": [["s","x"], ["s","x"], ["s","x"]])";
const std::string oneOrThree = R"("values": [{"pay": 1}, {"pay": 3}], "full_prize": 10, )";

Game gameOf(const std::string &members)
{
    const Machine machine = machineWith(members);
    return compileGame(machine, machine.defaultWager());
}

Figures figuresOf(const Game &game)
{
    Job job;
    return analyse(game, {}, job);
}

/// The mean win of values of 1 or 3 and a prize of 10, by following every set of cells that can land in every respin.
double meanByEverySubset(int cells, int held, int left, double chance)
{
    const int empty = cells - held;
    if (left == 0 || empty == 0)
        return 2 * held + (empty == 0 ? 10 : 0);
    double mean = 0;
    for (unsigned set = 0; set < 1U << empty; ++set) {
        const int landed = std::popcount(set);
        mean += std::pow(chance, landed) * std::pow(1 - chance, empty - landed)
                * meanByEverySubset(cells, held + landed, landed > 0 ? 3 : left - 1, chance);
    }
    return mean;
}

} // namespace

class HoldAndSpinTest : public QObject
{
    Q_OBJECT

private slots:
    /// Two symbols land 3 times in 8, and then fill the window 7 times in 8: 7/8 × 16 + 1/8 × 4 = 14.5. Three land once
    /// in 8 and win 16. The mean square is 259 for a full window and 18 otherwise.
    void threeCellsGiveTheFiguresWorkedOutByHand()
    {
        const Figures figures = figuresOf(gameOf(holding(threeCells, 2, oneOrThree + R"("chance": 0.5)")));
        QCOMPARE(figures.rtpFraction, "119/16");
        QCOMPARE(figures.stdDev, std::sqrt(3.0 / 8 * (7.0 / 8 * 259 + 18.0 / 8) + 259.0 / 8 - 119.0 * 119 / 256));
        QCOMPARE(figures.features.size(), 1U);
        QCOMPARE(figures.features[0].startChance, 0.5);
        QCOMPARE(figures.features[0].meanWin, 14.875);
        QCOMPARE(figures.parts.back().rtp, figures.rtp);
    }

    void sixCellsAgreeWithEverySubsetOfLandings()
    {
        const Machine machine = machineWith(
            holding(R"("rows": [1,3,2], "reels": [["s"], ["s"], ["s"]])", 1, oneOrThree + R"("chance": 0.15)"));
        for (int held = 1; held <= 6; ++held) {
            const BonusRulesRef rules = (*machine.bonus(0))->compile(machine, machine.defaultWager(), held);
            QCOMPARE(rules->worth(Job()).mean.get_d() / oneCredit, meanByEverySubset(6, held, 3, 0.15));
        }
    }

    void floatingPointAgreesWithTheFractions()
    {
        for (const Rational &chance : {ratio(3, 50), ratio(123'457, 1'000'000), Rational(1)}) {
            for (const int empty : {1, 17, 39}) {
                const HoldEnding exact = HoldOdds{40, chance, 4, 400'000}.endingFrom(empty, Job());
                const HoldEnding rounded = HoldOdds{40, chance, 4, 0}.endingFrom(empty, Job());
                QVERIFY(!exact.rounded && rounded.rounded == (chance != 1));
                for (const auto figure : {&HoldEnding::full, &HoldEnding::empty, &HoldEnding::emptySquared})
                    QCOMPARE(Rational(rounded.*figure).get_d(), Rational(exact.*figure / exact.scale).get_d());
            }
        }
    }

    void aReturnFromRoundedOddsHasNoFraction()
    {
        const std::string reels = R"("rows": 12, "reels": [["s","x","x","x","x","x","x","x","x","x","x","x"],
            ["x"], ["x"], ["x"], ["x"], ["x"], ["x"], ["x"], ["x"], ["x"], ["x"], ["x"]])";
        const Figures figures =
            figuresOf(gameOf(holding(reels, 1, oneOrThree + R"("chance": 0.999999, "respins": 10)")));
        QCOMPARE(figures.rtp, 144 * 2 + 10.0);
        QVERIFY(figures.exact && figures.rtpFraction.empty());
    }

    void simulationAndPlayAgreeWithTheExactFigures_data()
    {
        QTest::addColumn<QString>("reels");
        QTest::newRow("strips") << R"("reels": [["s","s","x","x","x"], ["s","x","x","x"], ["s","x","s","x","x","x"]])";
        QTest::newRow("more counts than bits")
            << R"("rows": 12, "independent_cells": true, "reels": [["s","s","s","s","s","s","s","x"], ["s","s","s","x"], ["s","s","s","s","x"], ["s"], ["s"], ["s"]])";
    }
    void simulationAndPlayAgreeWithTheExactFigures()
    {
        QFETCH(QString, reels);
        const Game game = gameOf(holding(reels.toStdString(), 3, oneOrThree + R"("chance": 0.1)"));
        const Figures exact = figuresOf(game);
        QVERIFY(exact.exact);
        constexpr int simulated = 100'000, played = 2'000;
        Job job;
        const SimulationTotals totals = simulate(game, {simulated, 5}, job);
        QVERIFY(std::abs(totals.rtp(game.stake) - exact.rtp) < 4 * exact.stdDev / std::sqrt(simulated));
        QVERIFY(std::abs(totals.stdDev(game.stake) / exact.stdDev - 1) < 0.02);

        Random random(5);
        Money won = 0;
        for (int round = 0; round < played; ++round) {
            RoundTape tape;
            tape.runOn(game, random);
            won += tape.progress().win;
        }
        QVERIFY(std::abs(double(won) / played / oneCredit - exact.rtp) < 4 * exact.stdDev / std::sqrt(played));
    }

    void itHoldsTheCellsThatItsOddsAreForWhateverStartsIt_data()
    {
        QTest::addColumn<QString>("starter");
        QTest::addColumn<QString>("mode");
        QTest::addColumn<int>("held");
        const QString rule = "'pays': [{%1, 'feature': '%2', 'times': {'%3': 1}}]";
        QTest::newRow("bought") << rule.arg("'scatter': 's'", "hold", "4") << "buy" << 4;
        QTest::newRow("chosen") << rule.arg("'scatter': 's'", "which", "6") << "" << 3;
        QTest::newRow("ways") << rule.arg("'ways': 's'", "hold", "3") << "" << 3;
        QTest::newRow("reels") << rule.arg("'scatter': 's', 'count': 'reels'", "hold", "3") << "" << 3;
        QTest::newRow("meter") << "'pays': [{'ways': 'x', 'pays': {'3': 1}}], "
                                  "'meter': {'counts': 'spins', 'feature': 'hold', 'times': {'1': 1}}"
                               << "" << 3;
    }
    void itHoldsTheCellsThatItsOddsAreForWhateverStartsIt()
    {
        QFETCH(QString, starter);
        QFETCH(QString, mode);
        QFETCH(int, held);
        // No further cell lands, and each is worth 1.
        QString members = "'symbols': {'s': {}, 'x': {}}, 'rows': 2, 'reels': [['s'], ['s'], ['s']], "
                          "'modes': {'buy': {'feature': 'hold'}}, "
                          "'features': {'hold': {'kind': 'hold_and_spin', 'chance': 0, 'values': [{'pay': 1}]}, "
                          "'which': {'kind': 'choice', 'options': [{'feature': 'hold'}]}}, "
                          + starter;
        const Machine machine = machineWith(members.replace('\'', '"').toStdString());
        const Game game = compileGame(machine, {0, oneCredit, mode.toStdString()});
        Random random(1);
        RoundTape tape({game.wager});
        tape.runOn(game, random);
        QCOMPARE(tape.progress().win, held * oneCredit);
        for (const RoundEvent &event : playOut(game, tape.progress().record).events) {
            if (const auto *stepped = std::get_if<BonusStepped>(&event); stepped && stepped->step.win > 0)
                QCOMPARE(game.features[size_t(stepped->feature)].bonus()->worth(Job()).mean.get_d(),
                         double(held * oneCredit));
        }
    }

    void itIsSavedAsItWasReadAndItsFaultsArePlaced()
    {
        const Machine machine =
            machineWith(holding(threeCells, 2, oneOrThree + R"("chance": 0.25, "respins": 4, "per": "stake")"));
        QVERIFY(parseMachine(machineText(machine)).machine == machine);
        QVERIFY(machine != machineWith(holding(threeCells, 2, oneOrThree + R"("chance": 0.25, "per": "stake")")));
        const MachineFile faulty =
            parseMachine(R"({"format": 1, "name": "x", )"
                         + holding(threeCells, 2, R"("values": [], "chance": 5, "respins": 0)") + "}");
        QStringList places;
        for (const Fault &fault : faulty.faults)
            places << QString::fromStdString(fault.path);
        QCOMPARE(places, QStringList({"features.hold.values", "features.hold.chance", "features.hold.respins"}));
    }
};

const Suite<HoldAndSpinTest> suite;

} // namespace rw::test::hold_and_spin_test

#include "hold_and_spin_test.moc"
