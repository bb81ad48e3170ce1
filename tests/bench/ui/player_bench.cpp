// The player at 1280 × 720, against a real profile: the first frame, ambient motion, a machine that is hidden or left
// alone, the time of each frame of a top-tier win and of ordinary rounds, and memory over many rounds.
// It takes the software renderer, unless QSG_RHI_BACKEND names another.

#include "core/cabinet/ledger/profile.h"
#include "core/formats/package_file.h"
#include "core/theme/sequences.h"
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

/// Starts its clock whenever the window is asked for a frame.
struct FrameStarts : QObject {
    QElapsedTimer clock;

    bool eventFilter(QObject * /*window*/, QEvent *event) override
    {
        if (event->type() == QEvent::UpdateRequest)
            clock.start();
        return false;
    }
};

void printFrameTimes(const char *kind, std::vector<double> times)
{
    std::ranges::sort(times);
    std::printf("    %s: median %.1f ms, 99th percentile %.1f ms, longest %.1f ms\n", kind, times[times.size() / 2],
                times[times.size() * 99 / 100], times.back());
}

/// Qt's software renderer shares large fills among threads, so a frame may take less time than it costs.
void timeFrames(PlayerWindow &window, const char *what, const std::function<void()> &play)
{
    std::vector<double> taken, cost;
    double last = processorMilliseconds();
    FrameStarts starts;
    starts.clock.start();
    window.installEventFilter(&starts);
    QObject::connect(&window, &QQuickWindow::frameSwapped, &starts, [&] {
        // Qt follows many a frame with one in which nothing has changed. Those would flatter the figures.
        constexpr double emptyMs = 0.5;
        const double milliseconds = double(starts.clock.nsecsElapsed()) / 1e6;
        if (milliseconds < emptyMs)
            return;
        taken.push_back(milliseconds);
        const double before = std::exchange(last, processorMilliseconds());
        cost.push_back(last - before);
    });
    play();
    std::printf("%s, %zu frames\n", what, cost.size());
    printFrameTimes("by the clock", taken);
    printFrameTimes("processor time", cost);
}

void playOut(Player &player)
{
    for (int step = 0; player.director().scene().busy; ++step) {
        player.choose(step % 12);
        waitFor(50);
    }
}

/// The count through every tier, over a real win, on the real clock.
void playTopTier(Player &player)
{
    Director &director = player.director();
    const Money top = director.wins().thresholdOf(tiersOf(player.look()->art().theme()).back());
    director.cut({.winLabel = "Win", .winning = true, .cheered = true, .busy = true});
    player.board()->beginWin();
    director.wins().countThroughTiers(0, 0, top * 3 / 2);
    director.performance().then([](Scene &scene) { scene.busy = false; });
    playOut(player);
}

void timeRest(const char *what)
{
    waitFor(500);
    const double before = processorMilliseconds();
    waitFor(5000);
    std::printf("%s: %.2f%% of a core\n", what, (processorMilliseconds() - before) / 50);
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
        if (round % std::max(1, rounds / 5) == 0)
            std::printf("after %d rounds: %.0f MB\n", round, residentMegabytes());
    }
}

} // namespace

int main(int argc, char **argv)
{
    QElapsedTimer sinceStart;
    sinceStart.start();
    const QGuiApplication application(argc, argv);
    if (qEnvironmentVariableIsEmpty("QSG_RHI_BACKEND"))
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
    // As in the real player.
    PictureWaiter::setInBackground(true);

    timeRest("ambient motion");
    window.hide();
    timeRest("hidden");
    window.show();
    player.idleTimer().start(100);
    timeRest("left alone");
    player.idleTimer().setInterval(60'000);
    player.stir();

    const int wins = std::max(1, QGuiApplication::arguments().value(3, "6").toInt());
    timeFrames(window, "ordinary rounds", [&] {
        for (int left = wins; left > 0; left -= player.director().scene().win >= player.session().game()->stake) {
            startRound(player);
            playOut(player);
        }
    });
    timeFrames(window, "a top-tier win", [&] { playTopTier(player); });
    watchMemory(player, QGuiApplication::arguments().value(2, "10000").toInt());
}
