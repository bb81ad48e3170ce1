// The longest that the editor goes without answering, on a theme of 200 pictures of 2,048 px: as it opens, switches
// workspace, shows its assets and zooms. Status 1 if any stall is over 100 ms.

#include "core/formats/package_saving.h"
#include "core/formats/templates.h"
#include "editor/window/main_window.h"
#include "qml/art/picture_store.h"
#include "qml/player/player_window.h"

#include <QApplication>
#include <QBuffer>
#include <QElapsedTimer>
#include <QPainter>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace rw;

namespace {

constexpr int pictureCount = 200, pictureSide = 2048;
constexpr double allowedMs = 100;

/// The files have the same bytes, which saves minutes of encoding; nothing in the editor notices that.
Package heavyPackage()
{
    QImage image = blankImage({pictureSide, pictureSide});
    QRadialGradient gradient(image.rect().center(), pictureSide / 2.0);
    gradient.setStops({{0, Qt::yellow}, {0.6, Qt::red}, {0.95, Qt::darkBlue}, {1, Qt::transparent}});
    QPainter(&image).fillRect(image.rect(), gradient);
    QBuffer png;
    image.save(&png, "png");

    Package package = loadTemplate("blank");
    Theme &theme = package.theme();
    const std::vector<std::string> symbols = package.machine.allSymbolIds();
    for (size_t index = 0; index < pictureCount; ++index) {
        const std::string file = "images/" + std::to_string(index) + ".png";
        theme.files[file] = makeAsset(png.data().toStdString());
        const size_t column = index % 20, row = index / 20;
        if (index < symbols.size()) {
            theme.symbols[symbols[index]].properties["image"] = file;
        } else if (index == symbols.size()) {
            theme.part("backdrop").properties["image"] = file;
        } else {
            Properties properties = placeOf({double(column) * 62 + 20, double(row) * 60, 56, 56});
            properties["image"] = file;
            theme.parts.push_back({"part-" + std::to_string(index), PartKind::Image, properties});
        }
    }
    return package;
}

/// How long this thread has stood in line for a processor that other threads had; 0 where the system does not say.
double queuedMs()
{
    QFile statistics("/proc/thread-self/schedstat");
    return statistics.open(QIODevice::ReadOnly) ? statistics.readAll().split(' ').value(1).toDouble() / 1e6 : 0;
}

/// Does `act`, and goes on until every picture has arrived. Returns the longest gap between two turns of the event
/// loop.
double longestStall(const char *name, const std::function<void()> &act)
{
    QElapsedTimer whole, gap;
    double longest = 0, longestUnqueued = 0, queued = queuedMs();
    QTimer pulse;
    QObject::connect(&pulse, &QTimer::timeout, [&] {
        const double stall = double(gap.restart()), now = queuedMs();
        longest = std::max(longest, stall);
        longestUnqueued = std::max(longestUnqueued, stall - (now - std::exchange(queued, now)));
    });
    pulse.start(2);
    whole.start();
    gap.start();
    act();
    for (int calm = 0; calm < 6; calm = PictureWaiter::isIdle() ? calm + 1 : 0) {
        QEventLoop loop;
        QTimer::singleShot(50, &loop, &QEventLoop::quit);
        loop.exec();
    }
    std::printf("%-22s longest stall %4.0f ms (%4.0f ms without queueing)   whole after %5.1f s   cache %4lld MiB\n",
                name, longest, longestUnqueued, double(whole.elapsed() - 300) / 1000,
                qint64(PictureStore::shared().bytesHeld() >> 20));
    return longest;
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const QTemporaryDir home;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home.path());
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    chooseQuickBackend();
    PictureWaiter::setInBackground(true);
    savePackage(heavyPackage(), home.filePath("machine"));
    MainWindow window;
    window.show();
    QTest::qWait(1000);

    Workspaces &workspaces = window.workspaces();
    Canvas &canvas = window.stage().canvas();
    std::vector<double> stalls{longestStall("open", [&] { window.files().open(home.filePath("machine")); }),
                               longestStall("switch to Art", [&] { workspaces.switchTo(Workspaces::Art); }),
                               longestStall("show Assets", [&] { workspaces.raise("assetsDock"); })};
    for (int step = 0; step < 6; ++step)
        stalls.push_back(longestStall("zoom in", [&] { canvas.zoomBy(1.25); }));
    stalls.push_back(longestStall("fit", [&] { canvas.fit(); }));
    stalls.push_back(longestStall("switch to Maths", [&] { workspaces.switchTo(Workspaces::Maths); }));
    std::printf("the cache may hold %lld MiB\n", qint64(PictureStore::mostBytes() >> 20));
    return std::ranges::max(stalls) > allowedMs;
}
