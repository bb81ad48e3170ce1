// Times a million rounds of each machine on one thread: as a log, and as books for Stake Engine in each mode.

#include "core/interchange/books/round_log.h"
#include "core/interchange/books/stake_engine.h"
#include "tests/bench/bench_machines.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

using namespace rw;

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    constexpr std::int64_t rounds = 1'000'000;
    for (const QString &name : QCoreApplication::arguments().mid(1)) {
        const auto time = [&](const char *what,
                              const std::function<size_t(const Machine &, const QString &, Job &)> &write) {
            try {
                const QTemporaryDir folder;
                Job job;
                const std::clock_t start = std::clock();
                const size_t modes = write(bench::machineNamed(name), folder.filePath("out"), job);
                const double seconds = double(std::clock() - start) / CLOCKS_PER_SEC;
                std::printf("%s, %s: %.1f s, %.0f rounds a second\n", qPrintable(name), what, seconds,
                            double(modes) * rounds / seconds);
            } catch (const Error &error) {
                std::printf("%s, %s: %s\n", qPrintable(name), what, error.what());
            }
        };
        time("log", [](const Machine &machine, const QString &path, Job &job) {
            writeRoundLog(compileGame(machine, machine.defaultWager()), {.rounds = rounds, .threads = 1}, path, job);
            return size_t(1);
        });
        time("books", [](const Machine &machine, const QString &path, Job &job) {
            return exportToStakeEngine(machine, {machine.defaultWager(), rounds, 1, 1}, path, job).size();
        });
    }
}
