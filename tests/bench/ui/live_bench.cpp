// The time from an edit to the first RTP in the Figures panel, with the whole editor open and an empty cache, for each
// machine that is named: live_bench MACHINE... Each edit repeats a stop on the first reel of the paid spin, and comes
// while the one before is still being analysed.

#include "core/formats/package_file.h"
#include "editor/window/main_window.h"
#include "qml/player/player_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace rw;

namespace {

constexpr size_t edits = 7;

void timeEdits(MainWindow &window, const char *path)
{
    window.storage().adoptCopy(loadPackage(path));
    const Findings &findings = window.analyst().findings();
    std::vector<qint64> times;
    qint64 inEdit = 0;
    double error = 0;
    while (times.size() < edits) {
        QTest::qWait(400);
        QEventLoop loop;
        QObject::connect(&window.analyst(), &Analyst::updated, &loop, [&] {
            if (!findings.awaitsFigures())
                loop.quit();
        });
        QElapsedTimer clock;
        clock.start();
        window.document().editMachine({"Edit"}, [&](Machine &machine) {
            Strip &strip = machine.spin.reels[0];
            strip.push_back(strip[times.size() % strip.size()]);
        });
        inEdit += clock.elapsed();
        if (findings.awaitsFigures())
            loop.exec();
        times.push_back(clock.elapsed());
        error = std::max(error, findings.rtpError);
    }
    std::ranges::sort(times);
    std::printf("%-52s median %4lld ms, longest %4lld ms, the edit itself %3lld ms, widest interval ± %.2f points %s\n",
                window.document().machine().name.c_str(), times[edits / 2], times.back(), inEdit / qint64(edits),
                100 * error, qPrintable(findings.refusal));
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const QTemporaryDir home;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home.path());
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    qputenv("REELWRIGHT_CACHE_DIR", home.filePath("cache").toLocal8Bit());
    chooseQuickBackend();
    MainWindow window;
    window.show();
    for (int index = 1; index < argc; ++index)
        timeEdits(window, argv[index]);
    return 0;
}
