// Times the books: rounds stored a second, and what the player does at start-up, with few rounds and with a million.
// Usage: ledger_bench [FOLDER]    The profiles are made, and removed, in FOLDER: by default the temporary one.

#include "core/cabinet/ledger/accounts.h"
#include "core/cabinet/ledger/ledger.h"
#include "core/cabinet/ledger/unattended_player.h"
#include "core/formats/package_file.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <cstdio>
#include <sys/resource.h>

using namespace rw;

namespace {

const QString key = "golden-sevens-deluxe";

double millisecondsFor(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

double peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return double(usage.ru_maxrss) / 1024;
}

/// The median of several starts.
double startUp(const QString &folder, const std::shared_ptr<const Package> &package, size_t repeats)
{
    std::vector<double> times(repeats);
    for (double &time : times) {
        std::unique_ptr<Till> till;
        time = millisecondsFor([&] {
            till = Profile(folder).till(key);
            till->install(package, {});
            till->recentRounds();
            till->highScores();
        });
    }
    std::ranges::sort(times);
    return times[repeats / 2];
}

/// Adds copies of the rounds that were played, in one transaction, until there are `count`.
void growTo(const QString &folder, std::int64_t count)
{
    Ledger(folder, {}).write([&](Database &database) {
        StoredAccount account = storedAccount(database, key).value();
        std::int64_t &last = account.state.meters.rounds;
        std::vector<StoredRound> played;
        forEachRound(database, account.id, 1, last,
                     [&](const StoredRound &round, std::int64_t) { played.push_back(round); });
        while (last < count) {
            StoredRound &round = played[size_t(last) % played.size()];
            round.number = ++last;
            storeRound(database, account.id, round, account.snapshot);
        }
        storeAccount(database, account);
    });
}

void play(const QString &folder, const std::shared_ptr<const Package> &package, int rounds)
{
    Random random(1);
    UnattendedPlayer player(Profile(folder), key, package,
                            compileGame(package->machine, package->machine.defaultWager()), random);
    for (int half = 0; half < 2; ++half) {
        const double time = millisecondsFor([&] {
            for (int round = 0; round < rounds; round += 2)
                player.playRound();
        });
        std::printf("  %d rounds: %.0f a second, peak memory %.1f MB\n", rounds / 2, rounds * 500 / time,
                    peakMegabytes());
    }
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir home((argc > 1 ? argv[1] : QDir::tempPath()) + "/ledger-bench");
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    const QString folder = home.filePath("profile");
    const auto package = std::make_shared<const Package>(loadPackage(key));

    std::printf("Start-up, making the profile: %.1f ms\n", startUp(folder, package, 1));
    std::printf("Start-up with 0 rounds: %.1f ms\n", startUp(folder, package, 11));
    play(folder, package, 10'000);
    std::printf("Start-up with 10,000 rounds: %.1f ms\n", startUp(folder, package, 11));
    growTo(folder, 1'000'000);
    std::printf("Start-up with 1,000,000 rounds: %.1f ms, in a file of %lld MB\n", startUp(folder, package, 11),
                QFileInfo(databaseFileIn(folder)).size() / 1'000'000);
    play(folder, package, 2'000);
}
