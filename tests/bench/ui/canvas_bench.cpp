// The processor time, on all threads, of each frame of a drag on a theme of 200 parts: the mouse move, the edit, every
// panel's update and the repaint.

#include "core/formats/templates.h"
#include "core/io/file_writing.h"
#include "editor/window/main_window.h"
#include "qml/player/player_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QQuickWidget>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <ctime>

using namespace rw;

namespace {

constexpr size_t partCount = 200;
constexpr int frames = 300;

Package crowdedPackage()
{
    Package package = loadTemplate("pearl-reef");
    Theme &theme = package.theme();
    const std::vector<std::string> symbols = package.machine.allSymbolIds();
    for (size_t index = layOut(package.machine, theme).parts.size(); index < partCount; ++index) {
        const size_t column = index % 20, row = index / 20;
        const bool isText = index % 4 == 0;
        Properties properties = placeOf({double(column) * 62 + 20, double(row) * 60, 56, 56});
        properties[isText ? "text" : "image"] =
            isText ? std::to_string(index) : "symbols/" + symbols[index % symbols.size()] + ".svg";
        theme.parts.push_back({"part-" + std::to_string(index), isText ? PartKind::Text : PartKind::Image, properties});
    }
    return package;
}

void timeDrag(MainWindow &window, const char *name, Point grip)
{
    Canvas &canvas = window.stage().canvas();
    const auto send = [&](QEvent::Type type, QPointF at) {
        QMouseEvent event(type, at, canvas.mapToGlobal(at), Qt::LeftButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&canvas, &event);
    };
    std::vector<double> times;
    bool drawn = false;
    const QObject listener;
    QObject::connect(window.stage().quickWidget().quickWindow(), &QQuickWindow::afterRendering, &listener,
                     [&] { drawn = true; });
    send(QEvent::MouseButtonPress, canvas.toView(grip));
    for (int frame = 1; frame <= frames; ++frame) {
        const std::clock_t start = std::clock();
        drawn = false;
        send(QEvent::MouseMove, canvas.toView(grip) + QPointF(std::sin(frame / 4.0), std::cos(frame / 4.0)) * 80);
        while (!drawn)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
        times.push_back(1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC);
    }
    send(QEvent::MouseButtonRelease, {});
    window.document().history().setIndex(0);
    std::ranges::sort(times);
    std::printf("%-22s median %5.1f ms   99th percentile %5.1f ms\n", name, times[times.size() / 2],
                times[times.size() * 99 / 100]);
}

void timeReload(MainWindow &window, const QString &folder)
{
    window.files().saveTo(folder);
    const AssetRef before = window.document().look().file("title.svg");
    QElapsedTimer clock;
    clock.start();
    writeFileAtomically(folder + "/themes/lagoon/title.svg", before->bytes + '\n');
    if (QTest::qWaitFor([&] { return window.document().look().file("title.svg") != before; }))
        std::printf("a picture saved by renaming is reloaded after %lld ms\n", clock.elapsed());
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const QTemporaryDir home;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home.path());
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    chooseQuickBackend();
    MainWindow window;
    window.storage().adoptCopy(crowdedPackage());
    window.workspaces().switchTo(Workspaces::Art);
    window.show();
    QTest::qWait(1000);
    std::printf("%zu parts, window %d x %d\n", window.document().layout().parts.size(), window.width(),
                window.height());
    timeDrag(window, "one picture", window.document().layout().find("part-105")->rect().centre());
    window.document().select({"reels"});
    timeDrag(window, "the reels", {640, 58 + 60 * 5});
    window.stage().canvas().selectAll();
    timeDrag(window, "everything", window.document().layout().find("part-105")->rect().centre());
    timeReload(window, home.filePath("machine"));
    return 0;
}
