#include "core/analysis/law/enumerated_law.h"
#include "core/analysis/law/scene_laws.h"
#include "tests/core/analysis/maths_support.h"
#include "tests/core/analysis/mixed_games.h"
#include "tests/support/suite.h"

namespace rw::test::law_test {

namespace {

using TurnName = std::tuple<Starts, std::int64_t, std::uint32_t, Money>;

std::map<TurnName, double> listed(const std::vector<Turn> &turns, bool withWins)
{
    std::map<TurnName, double> chances;
    for (const Turn &turn : turns) {
        for (const auto &[win, chance] : withWins ? turn.wins : std::vector<WinChance>{{0, turn.chance}})
            chances[{turn.starts, turn.gain, turn.stuck, win}] += chance;
    }
    return chances;
}

template <typename Chances>
bool areClose(const Chances &actual, const Chances &expected)
{
    return std::ranges::equal(actual, expected, [](const auto &one, const auto &other) {
        if constexpr (std::is_same_v<Chances, std::vector<double>>)
            return isClose(one, other);
        else
            return one.first == other.first && isClose(one.second, other.second);
    });
}

/// Names the first thing in which the scenes differ from enumeration.
const char *difference(const SpinRules &spin, const GameSymbols &symbols, const Carry &carry)
{
    Job job;
    Budget budget(job, 0.05, size_t(1) << 28);
    StuckSets stuckSets;
    const SceneSpin compiled(spin, symbols, budget);
    const SpinLaw law = enumeratedLaw(spin, symbols, carry, stuckSets, 1, budget);
    const SceneSubject subject{compiled, spin.parts.sticky ? carry.stuck : std::vector<StuckAt>(),
                               carry.special < 0 ? emptyCell : compiled.symbolOfNumber[size_t(carry.special)],
                               spin.parts.meter ? spin.parts.meter->multiplierAt(carry.counter) : 1};
    const PlayMeans<double> means = sceneMeans<double>(subject, budget);
    if (!areClose(means.hits, law.means.hits) || !areClose(means.wins, law.means.wins)
        || !areClose(means.starts, law.means.starts))
        return "means";
    if (!areClose(listed(sweptTurns(subject, stuckSets, budget), true), listed(law.turns, true)))
        return "wins";
    if (hasCountedTurns(spin)
        && !areClose(listed(countedTurns(subject, stuckSets, budget), false), listed(law.turns, false)))
        return "turns";
    if (!areClose(sceneChances(subject, means.hits, budget), *law.chances))
        return "chances";
    return isClose(toDouble(sceneMeans<Rational>(subject, budget).win), law.means.win) ? nullptr : "fraction";
}

} // namespace

class LawTest : public QObject
{
    Q_OBJECT

private slots:
    void scenesGiveWhatEnumerationDoes()
    {
        Mechanics seen;
        int compared = 0;
        for (std::uint64_t seed = 0; seed < machinesToTry(100); ++seed) {
            const Game game = mixedGame(seed);
            const GameSymbols symbols(game);
            const Carry carry{{{0, 0, std::uint16_t(symbols.numberOf(seed % 2 == 0 ? "w" : "a"))}},
                              std::int64_t(seed % 4),
                              symbols.numberOf("b")};
            for (const int feature : game.spins()) {
                const SpinRules &spin = *game.spinOf(feature).playedSpins().back();
                try {
                    const char *found = difference(spin, symbols, carry);
                    QVERIFY2(!found, seedLabel(seed) + ' ' + found);
                    seen = seen | spin.mechanics();
                    ++compared;
                } catch (const OutOfReach &) {
                    continue;
                } catch (const Error &) {
                    continue;
                }
            }
        }
        using enum Mechanic;
        QVERIFY2(compared >= 40, QByteArray::number(compared));
        QVERIFY((Mechanics{Heights, Modifiers, StickyCells, CountOptions, Boosts, Meter, StartsByOtherRules,
                           SpecialSymbol, Collectors})
                    .areWithin(seen));
    }
};

const Suite<LawTest> suite;

} // namespace rw::test::law_test

#include "law_test.moc"
