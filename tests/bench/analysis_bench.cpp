// Times the maths on one thread, without the cache, against plain enumeration with evaluateSpin().
// Usage: analysis_bench MACHINE...

#include "core/analysis/analyser.h"
#include "core/analysis/simulator.h"
#include "core/formats/machine_file.h"
#include "core/rules/evaluator.h"

#include <QFileInfo>

#include <cmath>
#include <cstdio>
#include <ctime>

using namespace rw;

namespace {

/// Processor time, so that other programs disturb the figures less.
double now()
{
    return double(std::clock()) / CLOCKS_PER_SEC;
}

/// The seconds that one call takes: the best mean of a few batches, or a single call if that is long.
template <typename Work>
double secondsFor(Work work)
{
    constexpr double batchSeconds = 0.02;
    constexpr double allSeconds = 0.15;
    double best = INFINITY;
    for (const double start = now(); now() - start < allSeconds;) {
        const double batchStart = now();
        int calls = 0;
        for (; now() - batchStart < batchSeconds; ++calls)
            work();
        best = std::min(best, (now() - batchStart) / calls);
    }
    return best;
}

/// The baseline: the paid spin's whole cycle at the plain evaluator's speed on random stops.
double plainEnumerationSeconds(const SpinRules &spin)
{
    constexpr int spins = 200;
    double cycle = 1;
    for (const ReelRules &reel : spin.reels)
        cycle *= std::pow(reel.length() + (spin.halfStop != 0 ? 1 : 0), spin.independentCells ? reel.rows : 1);
    Random random(1);
    return cycle / spins * secondsFor([&] {
               for (int count = 0; count < spins; ++count)
                   evaluateSpin(spin, drawStops(spin, random));
           });
}

double spinsPerSecond(const Game &game)
{
    constexpr double longEnough = 0.4;
    for (SimulationOptions options{.rounds = 1 << 16, .threads = 1};; options.rounds *= 4) {
        Job job;
        const double start = now();
        const SimulationTotals totals = simulate(game, options, job);
        if (const double seconds = now() - start; seconds >= longEnough)
            return double(totals.spins) / seconds;
    }
}

void measure(const QString &path)
{
    const Machine machine = loadMachine(path);
    const Game game = compileGame(machine, machine.defaultWager());
    const double plain = plainEnumerationSeconds(game.base);
    Figures figures;
    const double analysis = secondsFor([&] {
        Job job;
        figures = analyse(game, {.threads = 1}, job);
    });
    const double quick = quickRtp(game) ? secondsFor([&] { quickRtp(game); }) : NAN;
    std::printf("%-26s %12.4g %12.2f %-9s %10.3g %9.0f %10.1f\n", qPrintable(QFileInfo(path).fileName()), plain,
                analysis * 1e3, figures.exact ? "exact" : "simulated", plain / analysis, quick * 1e6,
                spinsPerSecond(game) / 1e6);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char *argv[])
{
    if (argc < 2) {
        std::fputs("Usage: analysis_bench MACHINE...\n", stderr);
        return 2;
    }
    std::puts("One thread, no cache. Baseline: plain enumeration of the paid spin, scaled from a sample of its cycle.");
    std::printf("%-26s %12s %12s %-9s %10s %9s %10s\n", "machine", "baseline s", "analyse ms", "method", "speed-up",
                "RTP us", "Mspins/s");
    try {
        for (int argument = 1; argument < argc; ++argument)
            measure(QString::fromLocal8Bit(argv[argument]));
    } catch (const Error &error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
