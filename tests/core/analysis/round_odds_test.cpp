#include "core/analysis/law/law_book.h"
#include "core/analysis/round/plain_rounds.h"
#include "core/analysis/simulator.h"
#include "core/features/unattended.h"
#include "core/formats/machine_file.h"
#include "tests/core/analysis/maths_support.h"
#include "tests/core/analysis/mixed_games.h"
#include "tests/support/suite.h"

namespace rw::test::round_odds_test {

namespace {

const std::string coinFlip = R"("symbols": {"a": {}, "s": {}}, "rows": 1, "reels": [["a", "s"]], )";

Figures wholeRoundOf(const Game &game, std::span<const double> thresholds = {})
{
    return figuresOf(game, {.threads = 1, .exactOnly = true, .wholeRound = true, .thresholds = thresholds});
}

/// Follows every way in which stepRound() can go, until the rounds that are left have no chance to speak of.
class RoundEnumeration final : public Draws
{
public:
    /// It is incomplete after `steps`.
    RoundEnumeration(const Game &game, int steps)
    {
        std::map<std::vector<std::string>, std::pair<RoundState, double>> waiting{{{}, {{}, 1}}};
        while (!waiting.empty()) {
            for (const auto &[key, entry] : std::exchange(waiting, {})) {
                do {
                    if (--steps < 0)
                        return;
                    RoundState state = entry.first;
                    advanceRound(game, state, *this);
                    while (state.bonus)
                        advanceRound(game, state, *this, {state.awaitsChoice() ? usualChoice(game, state) : -1});
                    const double chance = entry.second * m_chance;
                    if (state.finished())
                        wins[state.win] += chance;
                    else if (chance > 1e-22)
                        waiting.try_emplace(keyOf(state), state, 0).first->second.second += chance;
                } while (turn());
            }
        }
        isComplete = true;
    }

    std::uint64_t below(std::uint64_t bound) override
    {
        m_chance /= double(bound);
        return fork(bound);
    }

    int among(std::span<const std::uint64_t> weights) override
    {
        const auto index = size_t(fork(weights.size()));
        m_chance *= double(weights[index]) / double(std::accumulate(weights.begin(), weights.end(), std::uint64_t(0)));
        return int(index);
    }

    std::map<Money, double> wins;
    bool isComplete = false;

private:
    static std::vector<std::string> keyOf(const RoundState &state)
    {
        std::vector<std::int64_t> numbers{state.win, state.carried.counter, state.capped,
                                          state.capToAnnounce.has_value()};
        for (const auto &[feature, plays] : state.awarded)
            numbers.insert(numbers.end(), {-1, feature, plays});
        for (const FeatureRun &run : state.runs)
            numbers.insert(numbers.end(), {-2, run.feature, run.total - run.played, run.announced});
        std::vector<std::string> key{state.carried.special.value_or("")};
        for (const StuckCell &stuck : state.carried.stuck) {
            key.push_back(stuck.symbol);
            numbers.insert(numbers.end(), {stuck.cell.reel, stuck.cell.row});
        }
        key.emplace_back(reinterpret_cast<const char *>(numbers.data()), numbers.size() * sizeof(std::int64_t));
        return key;
    }

    std::uint64_t fork(std::uint64_t ways)
    {
        if (m_depth == m_forks.size())
            m_forks.emplace_back(0, ways);
        return m_forks[m_depth++].first;
    }

    bool turn()
    {
        while (!m_forks.empty() && ++m_forks.back().first == m_forks.back().second)
            m_forks.pop_back();
        m_depth = 0;
        m_chance = 1;
        return !m_forks.empty();
    }

    std::vector<std::pair<std::uint64_t, std::uint64_t>> m_forks;
    size_t m_depth = 0;
    double m_chance = 1;
};

/// Names the first figure that is not that of these wins.
QByteArray mismatch(const Game &game, const Figures &figures, std::map<Money, double> wins)
{
    std::erase_if(wins, [](const auto &entry) { return entry.second == 0; });
    const auto sumOf = [&](auto term) {
        long double sum = 0;
        for (const auto &[win, chance] : wins)
            sum += chance * term(double(win));
        return double(sum);
    };
    const auto price = double(game.price), stake = double(game.stake), mean = sumOf([](double win) { return win; });
    if (!isClose((figures.rtp - figures.jackpotShare) * price, mean, 1e-9))
        return "rtp";
    if (!isClose(std::pow(figures.stdDev * price, 2), sumOf([&](double win) { return (win - mean) * (win - mean); }),
                 1e-9 * (1 + mean * mean)))
        return "deviation";
    for (const TailPoint &point : figures.round->whole.atLeast) {
        const auto reaches = [&](double win) { return win > 0 && win >= point.stakes * stake - 1e-6 ? 1.0 : 0; };
        if (std::abs(point.chance - sumOf(reaches)) > 1e-12
            || !isClose(point.win, sumOf([&](double win) { return reaches(win) * win / stake; }),
                        1e-11 * (1 + point.stakes + mean / stake)))
            return "at least " + QByteArray::number(point.stakes);
    }
    const TopWin &top = figures.round->whole.top;
    const bool isTopAmong = top.kind == TopWin::Known && top.chance > 1e-10;
    return isTopAmong && (top.win != wins.rbegin()->first || !isClose(top.chance, wins.rbegin()->second, 1e-12))
               ? "top win"
               : "";
}

Game withFirstOptions(Game game)
{
    for (const int feature : playerChoices(game)) {
        ChoiceTerms terms = *choiceOf(game, feature);
        terms.options.resize(1);
        terms.weights.resize(1);
        game.features[size_t(feature)].kind = std::make_shared<ChoiceRules>(terms);
    }
    return game;
}

const std::string triggerPays =
    R"("pays": [{"scatter": "a", "pays": {"1": 0.5}}, {"scatter": "s", "feature": "f", "times": {"1": 2}}], )";

} // namespace

class RoundOddsTest : public QObject
{
    Q_OBJECT

private slots:
    void randomRoundsAreThoseThatEnumerationGives()
    {
        int compared = 0;
        for (std::uint64_t seed = 0; seed < machinesToTry(250); ++seed) {
            const Game game = withFirstOptions(mixedGame(seed));
            if (std::ranges::any_of(game.spins(),
                                    [&](int spin) { return game.spinOf(spin).mechanics().has(Mechanic::HalfStops); }))
                continue;
            try {
                const RoundEnumeration all(game, 6'000);
                if (!all.isComplete)
                    continue;
                const QByteArray found = mismatch(game, wholeRoundOf(game), all.wins);
                QVERIFY2(found.isEmpty(), seedLabel(seed) + ' ' + found);
                ++compared;
            } catch (const Error &) {
                continue;
            }
        }
        QVERIFY2(compared >= 20, QByteArray::number(compared));
    }

    void eachKindOfFeatureIsExact_data()
    {
        QTest::addColumn<QString>("features");
        QTest::addColumn<int>("top");
        const QString again =
            R"("kind": "free_spin", "reels": [["a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "s"]])";
        QTest::newRow("retriggers") << R"("f": {)" + again + '}' << int(TopWin::Unbounded);
        QTest::newRow("limited") << R"("f": {"most_plays": 7, )" + again + '}' << int(TopWin::Known);
        QTest::newRow("meter") << R"("f": {"meter": {"counts": "spins", "each": 0.5}, )" + again + '}'
                               << int(TopWin::Unbounded);
        QTest::newRow("two that start each other")
            << R"("f": {"kind": "choice", "options": [{"feature": "g"}, {"feature": "w", "weight": 3}]},
                  "w": {"kind": "wheel", "prizes": [{"pay": 1, "weight": 5}, {"pay": 7.5}]}, "g": {)"
                   + again + '}'
            << int(TopWin::Unbounded);
        QTest::newRow("pick") << R"("f": {"kind": "pick", "picks": 3, "prizes": [1, 1, 2.5, "end", 20]})"
                              << int(TopWin::Known);
        QTest::newRow("script")
            << R"("f": {"kind": "script", "variables": {"d": 0}, "states": {"begin": [{"draw": "d", "from": [1, 2, 6]}, {"award": "d"}]}})"
            << int(TopWin::Known);
    }

    void eachKindOfFeatureIsExact()
    {
        QFETCH(QString, features);
        QFETCH(int, top);
        for (const std::string cap : {"", R"(, "win_cap": 3.3)"}) {
            const Game game =
                gameWith(coinFlip + triggerPays + R"("features": {)" + features.toStdString() + '}' + cap);
            const RoundEnumeration all(game, 3'000'000);
            QVERIFY(all.isComplete);
            const Figures figures = wholeRoundOf(game);
            QCOMPARE(mismatch(game, figures, all.wins), QByteArray());
            QVERIFY(figures.exact && figures.round->exact);
            QCOMPARE(int(figures.round->whole.top.kind), cap.empty() ? top : int(TopWin::Known));
            QVERIFY(isClose(figures.round->features[0].at(0).win * double(game.stake),
                            figures.features[0].meanWin * oneCredit)
                    || !cap.empty());
        }
    }

    void theOddsOfEachBundledBonusHaveItsMeanAndVariance()
    {
        int compared = 0;
        for (const QString &id : bundledMachineIds()) {
            const Machine machine = loadMachine(bundledMachinePath(id));
            const Game game = compileGame(machine, machine.defaultWager());
            for (const FeatureRules &feature : game.features) {
                if (!feature.bonus())
                    continue;
                const Job job;
                const std::optional<BonusOdds> odds = feature.bonus()->odds(job);
                QVERIFY2(odds, qPrintable(id));
                const Turn all = turnOf({}, odds->wins);
                const BonusWorth &worth = feature.bonus()->worth(job);
                QVERIFY(std::abs(all.chance - 1) < 1e-13);
                RW_COMPARE_CLOSE(all.win, toDouble(worth.mean));
                RW_COMPARE_CLOSE(all.square, toDouble(worth.variance + worth.mean * worth.mean));
                ++compared;
            }
        }
        QVERIFY(compared > 10);
    }

    /// The odds at each whole stake give the moments, which the analyser of format 1 works out in another way.
    void theOddsHaveTheMeanAndTheVarianceOfTheOtherFigures()
    {
        int compared = 0;
        for (std::uint64_t seed = 0; seed < machinesToTry(150); ++seed) {
            const Machine machine = randomMachine(seed);
            Game game = compileGame(machine, {int(machine.lines.size()), oneCredit});
            Figures plain;
            if (!errorOf([&] { plain = figuresOf(game); }).isEmpty() || plain.stdDev > 30 || plain.rtp > 30
                || plain.features.empty())
                continue;
            // A cap that is never reached takes the RTP and the deviation from the odds.
            game.cap = 20'000 * game.stake;
            game.mechanics.add(Mechanic::WinCap);
            const Figures capped =
                figuresOf(game, {.threads = 1, .patienceSeconds = 0.05, .samplingSeconds = 0.001, .wholeRound = true});
            if (!capped.exact || !capped.round->exact || capped.capChance > 0)
                continue;
            QVERIFY2(isClose(capped.round->whole.at(0).win, plain.rtp, 1e-8), seedLabel(seed));
            QVERIFY2(isClose(capped.rtp, plain.rtp) && isClose(capped.stdDev, plain.stdDev, 1e-7), seedLabel(seed));
            ++compared;
        }
        QVERIFY2(compared >= 10, QByteArray::number(compared));
    }

    void aThresholdOfTheUsersIsExactToo()
    {
        // The free spins win 1 each, and go on with a chance of a half.
        const Game game =
            gameWith(coinFlip + R"("pays": [{"scatter": "s", "feature": "f", "times": {"1": 1}, "pays": {"1": 1.25}}],
            "features": {"f": {"kind": "free_spin"}})");
        const std::vector thresholds{3.75, 3.76};
        const WinOdds odds = wholeRoundOf(game, thresholds).round->whole;
        QVERIFY(isClose(odds.at(3.75).chance, 0.125, 1e-13) && isClose(odds.at(3.76).chance, 0.0625, 1e-13));
        QVERIFY(isClose(odds.at(40).chance, 0x1p-32, 1e-13));
        QCOMPARE(odds.at(100).chance, 0);
    }

    void stackedSymbolsHitMoreOftenThanSpinsHaveThem()
    {
        const Game game = gameWith(
            R"("symbols": {"a": {}, "b": {}}, "rows": 2, "lines": [[0], [1]], "reels": [["a", "a", "a", "b", "b"]],
            "pays": [{"run": "a", "pays": {"1": 1}}])");
        const Figures figures = wholeRoundOf(game);
        RW_COMPARE_CLOSE(figures.combinations[0].hitsPerSpin, 1.2);
        RW_COMPARE_CLOSE(*figures.combinations[0].chance, 0.8);
        QVERIFY(figures.round->areChancesExact);
    }

    void aLatticeTooFineForTheBudgetIsNotCalledExact()
    {
        const Game game =
            gameWith(coinFlip + R"("bets": {"amounts": [1000]}, "pays": [{"scatter": "a", "pays": {"1": 300.00001}},
            {"scatter": "s", "feature": "f", "times": {"1": 1}, "pays": {"1": 100}}], "features": {"f": {"kind": "free_spin"}})");
        const Figures figures = figuresOf(game, {.threads = 1, .patienceSeconds = 1, .wholeRound = true});
        QVERIFY(figures.exact && !figures.round->exact);
        QVERIFY(isClose(figures.round->whole.at(550).chance, 0.125, 1e-9));
    }
};

const Suite<RoundOddsTest> suite;

} // namespace rw::test::round_odds_test

#include "round_odds_test.moc"
