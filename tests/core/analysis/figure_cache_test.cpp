#include "core/io/file_source.h"
#include "core/io/file_writing.h"
#include "core/review/figure_cache.h"
#include "tests/core/analysis/maths_support.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace rw::test::figure_cache_test {

namespace {

const AnalysisOptions impatient{.patienceSeconds = 0, .wantedError = 0.05};

Machine clusterMachine()
{
    return machineWith(R"("symbols": {"a": {}, "b": {}}, "reels": )" + repeated(R"(["a", "b", "b", "a", "a", "b"])", 3)
                       + R"(, "pays": [{"cluster": "a", "pays": {"4": 0.5, "6": 2}},
                                       {"scatter": "b", "feature": "wheel", "times": {"6": 1}}],
        "features": {"wheel": {"kind": "wheel", "prizes": [{"pay": 1}, {"pay": 3}]}})");
}

Game gameAt(Money bet, const Machine &machine = clusterMachine())
{
    return compileGame(machine, {0, bet});
}

Figures throughCache(const Game &game, const AnalysisOptions &options = impatient)
{
    Job job;
    return analyseCached(game, options, job);
}

void compareFigures(const Figures &actual, const Figures &expected)
{
    QVERIFY(!actual.exact && actual.rtp == expected.rtp && actual.rtpError == expected.rtpError);
    QCOMPARE(actual.stdDev, expected.stdDev);
    QCOMPARE(actual.maxWin, expected.maxWin);
    QCOMPARE(actual.distribution.size(), expected.distribution.size());
    QCOMPARE(actual.distribution.at(1).win, expected.distribution.at(1).win);
    QCOMPARE(actual.parts.back().feature, expected.parts.back().feature);
    QCOMPARE(actual.combinations.back().hitsPerSpin, expected.combinations.back().hitsPerSpin);
    QCOMPARE(actual.features.at(0).meanWin, expected.features.at(0).meanWin);
}

} // namespace

class FigureCacheTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_folder.emplace();
        qputenv("REELWRIGHT_CACHE_DIR", m_folder->path().toLocal8Bit());
    }

    void simulatedFiguresAreKept()
    {
        QVERIFY(!cachedFigures(gameAt(100), impatient));
        const Figures first = throughCache(gameAt(100));
        Job job;
        compareFigures(analyseCached(gameAt(100), impatient, job), first);
        QVERIFY(!job.isSimulating());
        QVERIFY(!cachedFigures(gameAt(100), {.wantedError = first.rtpError / 2}));
    }

    void exactWorkUsesNoCache()
    {
        QVERIFY(throughCache(gameAt(100), {}).exact);
        QVERIFY(QDir(m_folder->path()).isEmpty());
        throughCache(gameAt(100));
        QVERIFY(throughCache(gameAt(100), {.exactOnly = true, .patienceSeconds = 0, .wantedError = 0.05}).exact);
        QVERIFY(throughCache(gameAt(100), {.wantedError = 0.05}).exact);
    }

    void anotherBetSharesTheEntryUnlessItRounds()
    {
        throughCache(gameAt(100));
        compareFigures(cachedFigures(gameAt(700), impatient).value(), figuresOf(gameAt(700), impatient));
        QVERIFY(!cachedFigures(gameAt(1), impatient));
    }

    void onlyTheMathsIsInTheKey()
    {
        throughCache(gameAt(100));
        const auto isCachedAfter = [](auto edit) {
            Machine machine = clusterMachine();
            edit(machine);
            return cachedFigures(gameAt(100, machine), impatient).has_value();
        };
        QVERIFY(isCachedAfter([](Machine &machine) { machine.name = machine.cabinet.theme = "other"; }));
        QVERIFY(isCachedAfter(
            [](Machine &machine) { machine.cabinet = {"", "Lido", "Shells", "SH", 1, 100, 5000, true}; }));
        QVERIFY(isCachedAfter([](Machine &machine) { machine.spin.pays[1].feature = machine.features[0].name = "x"; }));
        QVERIFY(!isCachedAfter([](Machine &machine) { machine.spin.reels[2][0].weight = 2; }));
        QVERIFY(!isCachedAfter([](Machine &machine) { machine.spin.pays[0].pays[0].value = 1; }));
        QVERIFY(!isCachedAfter([](Machine &machine) { machine.spin.cascade.emplace(); }));
        QVERIFY(!isCachedAfter([](Machine &machine) { machine.bets.cost = 2; }));
        QVERIFY(!isCachedAfter(
            [](Machine &machine) { editBonus<Wheel>(machine, [](Wheel &wheel) { wheel.prizes[0].weight = 2; }); }));
    }

    void aDamagedEntryIsReplaced()
    {
        const Figures first = throughCache(gameAt(100));
        const QString file = QDir(m_folder->path()).entryInfoList(QDir::Files).at(0).filePath();
        const QByteArray whole = QByteArray::fromStdString(readFile(file, 1 << 20));
        for (const QByteArray &damaged : {QByteArray(), QByteArray("[]"), whole.left(whole.size() / 2),
                                          QByteArray(whole).replace("\"std_dev\": ", "\"std_dev\": 1")}) {
            writeFileAtomically(file, damaged.toStdString());
            QVERIFY(!cachedFigures(gameAt(100), impatient));
        }
        throughCache(gameAt(100));
        compareFigures(cachedFigures(gameAt(100), impatient).value(), first);
    }

    void aCacheThatCannotBeWrittenIsNoError()
    {
        writeFileAtomically(m_folder->filePath("file"), "not a folder");
        qputenv("REELWRIGHT_CACHE_DIR", m_folder->filePath("file/cache").toLocal8Bit());
        QVERIFY(throughCache(gameAt(100)).rtp > 0);
    }

private:
    std::optional<QTemporaryDir> m_folder;
};

const Suite<FigureCacheTest> suite;

} // namespace rw::test::figure_cache_test

#include "figure_cache_test.moc"
