#pragma once

#include "core/analysis/analyser.h"
#include "core/base/text.h"
#include "core/rules/window.h"
#include "tests/support/machines.h"

#include <QTest>

#include <cmath>

namespace rw::test {

inline Game gameWith(const std::string &members)
{
    const Machine machine = machineWith(members);
    return compileGame(machine, machine.defaultWager());
}

inline Figures figuresOf(const Game &game, const AnalysisOptions &options = {.exactOnly = true})
{
    Job job;
    return analyse(game, options, job);
}

/// The message of the Error that `work` throws; empty if it throws none.
template <typename Work>
QString errorOf(Work work)
{
    try {
        work();
    } catch (const Error &error) {
        return error.what();
    }
    return {};
}

/// A JSON list of `count` copies of `item`.
inline std::string repeated(const std::string &item, int count)
{
    return '[' + joined(std::vector(size_t(count), item), ",") + ']';
}

/// How many random machines a property test tries. REELWRIGHT_TEST_EFFORT multiplies it, for a longer search.
inline std::uint64_t machinesToTry(std::uint64_t usual)
{
    return usual * std::uint64_t(std::max(1, qEnvironmentVariableIntValue("REELWRIGHT_TEST_EFFORT")));
}

/// Calls `visit(stops, chance)` for every way in which the spin can land.
template <typename Visit>
void forEachLanding(const SpinRules &spin, Visit visit, Stops stops = {}, const Rational &chance = 1)
{
    size_t dials = 0;
    for (const ReelRules &reel : spin.reels) {
        dials += spin.independentCells ? size_t(reel.rows) : 1;
        if (dials <= stops.size())
            continue;
        stops.emplace_back();
        for (int stop = 0; stop < reel.length(); ++stop) {
            stops.back() = {stop};
            if (reel.weights[stop] > 0)
                forEachLanding(spin, visit, stops,
                               chance * (1 - spin.halfStop) * ratio(reel.weights[stop], reel.totalWeight));
        }
        stops.back() = {0, true};
        if (spin.halfStop > 0)
            forEachLanding(spin, visit, stops, chance * spin.halfStop);
        return;
    }
    visit(stops, chance);
}

inline bool isClose(double actual, double expected, double slack = 1e-300)
{
    return std::abs(actual - expected) <= 1e-9 * std::abs(expected) + slack;
}

} // namespace rw::test

#define RW_COMPARE_CLOSE(actual, expected)                                                                             \
    QVERIFY2(rw::test::isClose(actual, expected),                                                                      \
             qPrintable(QString("%1, not %2").arg(double(actual), 0, 'g', 17).arg(double(expected), 0, 'g', 17)))
