// Times the maths on one thread, without the cache, against plain enumeration with evaluateSpin().
// Usage: analysis_bench [--only baseline|analysis|round|rtp|simulation] [--vectors SET] [--grow strips|lines]
// MACHINE... A machine is a path, a bundled one, or a shape of bench_machines.h.

#include "core/analysis/analyser.h"
#include "core/analysis/simulator.h"
#include "core/analysis/work/vectors.h"
#include "core/base/text.h"
#include "core/machine/limits.h"
#include "core/rules/evaluator.h"
#include "tests/bench/bench_machines.h"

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

/// The seconds that one call takes: the median of the means of several batches.
template <typename Work>
double secondsFor(Work work)
{
    constexpr double batchSeconds = 0.02;
    constexpr double allSeconds = 0.5;
    std::vector<double> means;
    for (int calls = 1; double(means.size()) * batchSeconds < allSeconds;) {
        const double start = now();
        for (int call = 0; call < calls; ++call)
            work();
        if (const double seconds = now() - start; seconds < batchSeconds && means.empty())
            calls *= 2;
        else if (means.push_back(seconds / calls);
                 seconds * double(means.size()) > allSeconds && (means.size() >= 3 || seconds > 4 * allSeconds))
            break;
    }
    std::ranges::sort(means);
    return means[means.size() / 2];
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
    constexpr double longEnough = 1.5;
    for (SimulationOptions options{.rounds = 1 << 16, .threads = 1};; options.rounds *= 4) {
        Job job;
        const double start = now();
        const SimulationTotals totals = simulate(game, options, job);
        if (const double seconds = now() - start; seconds >= longEnough)
            return double(totals.spins) / seconds;
    }
}

/// Makes the paid spin's strips ten times as long, with the same mix shuffled, or gives it ten times the lines.
void grow(Machine &machine, const std::string &what)
{
    constexpr size_t times = 10;
    Random random(1);
    for (Strip &strip : what == "strips" ? std::span(machine.spin.reels) : std::span<Strip>()) {
        const Strip once = strip;
        while (strip.size() < times * once.size())
            strip.insert(strip.end(), once.begin(), once.end());
        for (size_t stop = strip.size(); stop > 1; --stop)
            std::swap(strip[stop - 1], strip[random.below(stop)]);
    }
    if (what != "lines")
        return;
    const size_t wanted = std::min<size_t>(times * machine.lines.size(), limits::lines);
    for (int tries = 0; machine.lines.size() < wanted && tries < 100'000; ++tries) {
        Line line;
        for (const int rows : machine.rows)
            line.push_back(int(random.below(std::uint64_t(rows))));
        if (std::ranges::count(machine.lines, line) == 0)
            machine.lines.push_back(line);
    }
    machine.bets.lines.clear();
}

void measure(const QString &path, const std::string &only, const std::string &grown)
{
    const auto wants = [&](const char *part) { return only.empty() || only == part; };
    Machine machine = bench::machineNamed(path);
    grow(machine, grown);
    const Game game = compileGame(machine, machine.defaultWager());
    const double plain = wants("baseline") ? plainEnumerationSeconds(game.base) : NAN;
    Figures figures;
    const auto analysing = [&](bool wholeRound) {
        return secondsFor([&] {
            Job job;
            figures = analyse(game, {.threads = 1, .wholeRound = wholeRound}, job);
        });
    };
    const double analysis = wants("analysis") || wants("round") ? analysing(false) : NAN;
    const double round = wants("round") ? analysing(true) : NAN;
    const double quick = wants("rtp") && quickRtp(game) ? secondsFor([&] { quickRtp(game); }) : NAN;
    const double spins = wants("simulation") ? spinsPerSecond(game) : NAN;
    const char *method = figures.exact ? "exact" : figures.isRtpExact ? "exact RTP" : "simulated";
    std::printf("%-26s %12.4g %12.2f %-9s %10.3g %10.2f %9.1f %10.1f\n", qPrintable(QFileInfo(path).fileName()), plain,
                analysis * 1e3, method, plain / analysis, round * 1e3, quick * 1e6, spins / 1e6);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char *argv[])
{
    std::map<std::string, std::string> options{{"--only", ""}, {"--grow", ""}, {"--vectors", vectorSets().front()}};
    int first = 1;
    for (; first + 1 < argc && options.contains(argv[first]); first += 2)
        options[argv[first]] = argv[first + 1];
    const std::string &vectors = options["--vectors"];
    if (first == argc || std::ranges::count(vectorSets(), vectors) == 0) {
        std::fprintf(stderr,
                     "Usage: analysis_bench [--only baseline|analysis|round|rtp|simulation] [--vectors %s] [--grow "
                     "strips|lines] MACHINE...\n",
                     joined(vectorSets(), "|").c_str());
        return 2;
    }
    useVectorSet(vectors);
    std::printf("Vector instructions: %s.\n", vectors.c_str());
    std::puts("One thread, no cache. Baseline: plain enumeration of the paid spin, scaled from a sample of its cycle.");
    std::printf("%-26s %12s %12s %-9s %10s %10s %9s %10s\n", "machine", "baseline s", "analyse ms", "method",
                "speed-up", "round ms", "RTP us", "Mspins/s");
    try {
        for (int argument = first; argument < argc; ++argument)
            measure(QString::fromLocal8Bit(argv[argument]), options["--only"], options["--grow"]);
    } catch (const Error &error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
