// Times balancing on one thread, from the loaded machine to the analysed result with every button's RTP.
// Usage: balance_bench [MACHINE...]
// A machine is a path, a bundled one, or a shape of bench_machines.h. With none, it times three-way splits.

#include "core/analysis/analyser.h"
#include "core/analysis/balance/balance.h"
#include "core/analysis/balance/changes.h"
#include "tests/bench/bench_machines.h"

#include <QFileInfo>

#include <cstdio>
#include <ctime>

using namespace rw;

namespace {

constexpr int seeds = 5;

void measure(const QString &name, const Machine &machine, const char *label, const Targets &targets)
{
    BalanceRequest request{targets, machine.constraints};
    request.threads = 1;
    std::vector<double> seconds;
    std::vector<int> edits;
    int met = 0;
    double worstMiss = 0;
    for (request.seed = 1; request.seed <= seeds; ++request.seed) {
        Job job;
        const std::clock_t start = std::clock();
        const BalanceResult result = balanceMachine(machine, request, job);
        seconds.push_back(double(std::clock() - start) / CLOCKS_PER_SEC);
        edits.push_back(editedStops(machine, result.machine));
        met += result.met;
        worstMiss = std::max(worstMiss, std::abs(result.after.rtp - *request.targets.rtp));
    }
    std::ranges::sort(seconds);
    std::ranges::sort(edits);
    std::printf("%-22s %-18s %6.0f%% %4d/%d %9.3f %9.3f %11.4f %6d\n", qPrintable(name), label,
                100 * *request.targets.rtp, met, seeds, seconds[seeds / 2], seconds.back(), 100 * worstMiss,
                edits[seeds / 2]);
    std::fflush(stdout);
}

void measure(const QString &path)
{
    const Machine machine = bench::machineNamed(path);
    const QString name = QFileInfo(path).fileName();
    const Wager wager = machine.defaultWager();
    Job job;
    const double hits = analyse(compileGame(machine, wager), {}, job).hitFrequency;
    for (const double rtp : {0.85, 0.92, 0.97})
        measure(name, machine, "strips", {rtp});
    measure(name, machine, "strips, hits -10%", {0.92, 0.9 * hits});
    measure(name, machine, "pays", {.rtp = 0.92, .way = BalanceWay::Pays});
    measure(name, machine, "scale", {.rtp = 0.92, .way = BalanceWay::Scale});
}

/// A studio's job: three editions with one split, and a split that is far from the present one.
void measureSplits()
{
    Machine forge = loadMachine(REELWRIGHT_TESTS_DIR "/fixtures/desk/forge.json");
    forge.constraints = {.stacks = {{"wild", {3, 3}}, {"coin", {2, 3}}}, .mayChangeWeights = false};
    const Targets split{.rtp = 0.962, .base = 0.6, .parts = {{"free", 0.22}, {"hold", 0.14}}};
    for (const double rtp : {0.962, 0.94, 0.88})
        measure("forge.json", forge, "strips, 60/22/14", withRtp(split, rtp));
    measure("forge.json", forge, "strips, 50/28/18",
            {.rtp = 0.96, .base = 0.5, .parts = {{"free", 0.28}, {"hold", 0.18}}});
}

} // namespace

int main(int argc, char *argv[])
{
    std::printf(
        "One thread, processor time, seeds 1 to %d. The miss is the worst, in points; the edited stops, the median.\n",
        seeds);
    std::printf("%-22s %-18s %7s %6s %9s %9s %11s %6s\n", "machine", "by", "target", "met", "median s", "worst s",
                "RTP miss", "stops");
    try {
        if (argc < 2)
            measureSplits();
        for (int argument = 1; argument < argc; ++argument)
            measure(QString::fromLocal8Bit(argv[argument]));
    } catch (const Error &error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
