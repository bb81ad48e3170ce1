#include "core/analysis/simulator.h"
#include "core/formats/machine_file.h"
#include "core/review/figure_cache.h"
#include "core/review/machine_review.h"
#include "tests/core/analysis/maths_support.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace rw::test::bundled_maths_test {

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
        for (const ButtonReturn &button : review.buttons) {
            QVERIFY2(button.rtp, "its figures must be shipped: see docs/analysis.md");
            QVERIFY2(*button.rtp >= 0.94 && *button.rtp <= 0.97, qPrintable(QString::number(*button.rtp)));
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
        constexpr std::int64_t rounds = 1'000'000;
        int verified = 0;
        for (const QString &id : bundledMachineIds()) {
            const Machine machine = loadMachine(bundledMachinePath(id));
            const Game game = compileGame(machine, machine.defaultWager());
            const std::optional<Figures> shipped = cachedFigures(game);
            if (!shipped)
                continue;
            ++verified;
            Job job;
            const SimulationTotals fresh = simulate(game, {rounds, 2024}, job);
            const double errors = 4 / std::sqrt(rounds);
            QVERIFY(shipped->rtpError <= 0.001);
            QVERIFY(isClose(fresh.rtp(game.stake), shipped->rtp, errors * shipped->stdDev));
            QVERIFY(isClose(fresh.hitFrequency(), shipped->hitFrequency, errors / 2));
            QVERIFY(isClose(fresh.stdDev(game.stake), shipped->stdDev, shipped->stdDev / 20));
        }
        QCOMPARE(verified, QDir(":/figures").entryList({"*.json"}).size());
    }

private:
    QTemporaryDir m_emptyCache;
};

const Suite<BundledMathsTest> suite;

} // namespace rw::test::bundled_maths_test

#include "bundled_maths_test.moc"
