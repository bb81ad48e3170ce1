#include "core/analysis/simulator.h"
#include "core/formats/machine_file.h"
#include "core/review/figure_cache.h"
#include "core/review/machine_review.h"
#include "tests/core/analysis/maths_support.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace rw::test::bundled_maths_test {

namespace {

struct Precision {
    std::int64_t rounds = 1'000'000;
    double rtpError = 0.001;
    double stdDevShare = 0.05;
};

/// One round of thousands of stakes moves their deviation.
const QStringList volatileMachines{"tumblebees", "tundra-lights", "velvet-magpie"};
constexpr Precision ofVolatileMachines{1'000'000, 0.003, 0.4};

std::vector<Wager> defaultWagerInEachMode(const Machine &machine)
{
    std::vector<Wager> wagers{machine.defaultWager()};
    for (const BetMode &mode : machine.modes)
        wagers.emplace_back(machine.defaultWager()).mode = mode.id;
    return wagers;
}

} // namespace

class BundledMathsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("REELWRIGHT_CACHE_DIR", m_emptyCache.path().toLocal8Bit()); }

    void everyButtonReturns94To97Percent_data()
    {
        QTest::addColumn<QString>("id");
        for (const QString &id : bundledMachineIds())
            QTest::newRow(qPrintable(id)) << id;
    }

    void everyButtonReturns94To97Percent()
    {
        QFETCH(QString, id);
        const Machine machine = loadMachine(bundledMachinePath(id));
        Job job;
        const Review review = reviewMachine(machine, job);
        for (const Fault &fault : review.faults)
            QFAIL(fault.describe().c_str());
        QCOMPARE(review.buttons.size(), machine.offeredLines().size() * machine.offeredBets().size());
        QCOMPARE(review.modes.size(), machine.modes.size());
        std::vector<ButtonReturn> buttons = review.buttons;
        buttons.insert(buttons.end(), review.modes.begin(), review.modes.end());
        for (const ButtonReturn &button : buttons) {
            QVERIFY2(button.rtp, "its figures must be shipped: see docs/analysis.md");
            QVERIFY2(*button.rtp >= 0.94 && *button.rtp <= 0.97, qPrintable(QString::number(*button.rtp)));
        }
    }

    void volatileMachinesStartFreeSpinsEvery100To250Spins()
    {
        for (const QString &id : volatileMachines) {
            const Machine machine = loadMachine(bundledMachinePath(id));
            const std::optional<Figures> shipped = cachedFigures(compileGame(machine, machine.defaultWager()));
            QVERIFY2(shipped && machine.freeSpin(0), qPrintable(id));
            const double spins = 1 / shipped->features[0].startChance;
            QVERIFY2(spins >= 100 && spins <= 250, qPrintable(id));
        }
    }

    void noWayOfPlayingDeepSeamReturns100Percent()
    {
        const Machine machine = loadMachine(bundledMachinePath("deep-seam"));
        for (const int lines : machine.offeredLines()) {
            for (const Money bet : machine.offeredBets()) {
                const Figures figures = figuresOf(compileGame(machine, {lines, bet}), {});
                const double best = std::ranges::max(figures.features[1].styles, {}, &StyleFigures::rtp).rtp;
                QVERIFY(best > figures.rtp && best < 1);
            }
        }
    }

    /// An entry is found by the checksum of the maths, so finding it shows that it was made from this machine.
    void shippedFiguresAgreeWithFreshRounds()
    {
        int verified = 0;
        for (const QString &id : bundledMachineIds()) {
            const Machine machine = loadMachine(bundledMachinePath(id));
            for (const Wager &wager : defaultWagerInEachMode(machine)) {
                const Game game = compileGame(machine, wager);
                const std::optional<Figures> shipped = cachedFigures(game, {.wholeRound = true});
                if (!shipped)
                    continue;
                ++verified;
                const Precision precision = volatileMachines.contains(id) ? ofVolatileMachines : Precision();
                // A bought round holds many spins, and so tells as much as many rounds.
                const std::int64_t rounds = precision.rounds / (game.price / game.stake);
                Job job;
                const SimulationTotals fresh = simulate(game, {rounds, 2024}, job);
                const double errors = 4 / std::sqrt(rounds);
                QVERIFY(shipped->rtpError <= precision.rtpError);
                QVERIFY(isClose(fresh.rtp(game.price), shipped->rtp, errors * shipped->stdDev));
                QVERIFY(isClose(fresh.hitFrequency(), shipped->hitFrequency, errors / 2));
                QVERIFY(isClose(fresh.stdDev(game.price), shipped->stdDev, shipped->stdDev * precision.stdDevShare));
            }
        }
        QCOMPARE(verified, QDir(":/figures").entryList({"*.json"}).size());
    }

private:
    QTemporaryDir m_emptyCache;
};

const Suite<BundledMathsTest> suite;

} // namespace rw::test::bundled_maths_test

#include "bundled_maths_test.moc"
