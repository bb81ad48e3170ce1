// The player on the software renderer at 1280 × 720, against a real profile: the first frame, the processor time of
// each frame of a spin and its win, an idle machine, and memory over many rounds.

#include "core/cabinet/ledger/profile.h"
#include "core/formats/package_file.h"
#include "qml/player/player_window.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QTemporaryDir>
#include <QTest>

#include <ctime>
#include <fstream>
#include <unistd.h>

using namespace rw;

namespace {

double processorMilliseconds()
{
    return 1000.0 * double(std::clock()) / CLOCKS_PER_SEC;
}

double residentMegabytes()
{
    long size = 0, resident = 0;
    std::ifstream("/proc/self/statm") >> size >> resident;
    return double(resident * sysconf(_SC_PAGESIZE)) / 1e6;
}

void waitFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void startRound(Player &player)
{
    Till &till = player.session().till();
    while (!player.session().canAfford(player.session().wager())) {
        if (isDry(till.purse(), till.rules()))
            till.topUp();
        for (const auto &[note, count] : Notes(till.purse())) {
            if (refusalOf(till.rules(), till.meters().balance, note, count).empty())
                till.feed(note, count);
        }
    }
    player.director().startRound();
}

void timeFrames(PlayerWindow &window)
{
    Player &player = window.player();
    std::vector<double> times;
    double last = processorMilliseconds();
    const QObject listener;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &listener, [&] {
        const double before = std::exchange(last, processorMilliseconds());
        times.push_back(last - before);
    });
    int rounds = 0;
    for (int wins = 0; wins < 6; ++rounds) {
        startRound(player);
        while (player.director().scene().busy) {
            player.choose(int(times.size() % 12));
            waitFor(50);
        }
        wins += player.director().scene().win >= player.session().game()->stake;
    }
    std::ranges::sort(times);
    std::printf("%zu frames of %d rounds: median %.1f ms, 99th percentile %.1f ms, longest %.1f ms\n", times.size(),
                rounds, times[times.size() / 2], times[times.size() * 99 / 100], times.back());
}

void watchMemory(Player &player, int rounds)
{
    for (int round = 1; round <= rounds; ++round) {
        startRound(player);
        for (int step = 0; player.director().scene().busy; ++step) {
            player.choose(step % 12);
            player.director().timeline().skip();
            QCoreApplication::processEvents();
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (round % (rounds / 5) == 0)
            std::printf("after %d rounds: %.0f MB\n", round, residentMegabytes());
    }
}

} // namespace

int main(int argc, char **argv)
{
    QElapsedTimer sinceStart;
    sinceStart.start();
    const QGuiApplication application(argc, argv);
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    const QString machine = QGuiApplication::arguments().value(1, "pearl-reef");
    const QTemporaryDir folder;
    const auto package = std::make_shared<Package>(loadPackage(machine));
    PlayerWindow window(package, {});
    Player &player = window.player();
    player.takeSeat(Profile(folder.path()).till(machineKey(machine)), package, {});
    player.session().setDraws(std::make_unique<Random>(1));
    window.resize(1280, 720);
    QEventLoop firstFrame;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &firstFrame, &QEventLoop::quit);
    window.show();
    firstFrame.exec();
    std::printf("first frame: %lld ms\n", sinceStart.elapsed());

    waitFor(500);
    const double before = processorMilliseconds();
    waitFor(5000);
    std::printf("idle: %.2f%% of a core\n", (processorMilliseconds() - before) / 50);
    timeFrames(window);
    watchMemory(player, QGuiApplication::arguments().value(2, "10000").toInt());
}
