#include "app/play/startup.h"

#include "app/output.h"
#include "core/formats/package_file.h"
#include "qml/art/picture_cache.h"
#include "qml/art/theme_check.h"
#include "qml/lobby/languages.h"
#include "qml/player/player_window.h"

#include <QIcon>
#include <QLoggingCategory>
#include <QMessageBox>

#include <cstdlib>

namespace rw {
namespace {

std::string noDisplayMessage;

/// Qt aborts when it cannot reach the display; this leaves with an explanation first.
void explainFatalError(QtMsgType type, const QMessageLogContext & /*context*/, const QString &message)
{
    if (type == QtWarningMsg || type == QtCriticalMsg)
        printMessage(message.toStdString());
    if (type == QtFatalMsg) {
        printMessage(noDisplayMessage);
        std::_Exit(BadInput);
    }
}

std::unique_ptr<QApplication> start(const QString &language)
{
    static int argc = 1;
    static char name[] = "reelwright";
    static char *argv[] = {name, nullptr};
    // What is wrong with a picture is reported by the theme check, with its name.
    QLoggingCategory::setFilterRules("qt.gui.imageio*=false\nqt.gui.icc=false");
    auto application = std::make_unique<QApplication>(argc, argv);
    QApplication::setWindowIcon(QIcon(":/icons/reelwright.svg"));
    useLanguage(language);
    chooseQuickBackend();
    return application;
}

} // namespace

std::unique_ptr<QApplication> startWithDisplay(const std::string &command)
{
    noDisplayMessage = tr("reelwright %1 needs a display, and none could be opened. Start it from a desktop, or set "
                          "DISPLAY or WAYLAND_DISPLAY; "
                          "every command but edit and play works without one.")
                           .arg(command);
#ifdef Q_OS_LINUX
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
        && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        throw Error(noDisplayMessage);
#endif
    const QtMessageHandler usual = qInstallMessageHandler(explainFatalError);
    std::unique_ptr<QApplication> application = start(savedLanguage());
    qInstallMessageHandler(usual);
    PictureWaiter::setInBackground(true);
    return application;
}

std::unique_ptr<QApplication> startOffscreen(const QString &language)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    for (const char *variable : {"QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI", "QT_USE_PHYSICAL_DPI",
                                 "QT_QPA_PLATFORMTHEME", "DISPLAY"})
        qunsetenv(variable);
    // A clean run writes nothing to standard error, and Qt chatters about folders and sessions that this does not use.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &message) {
        if (type == QtFatalMsg || QByteArrayView(context.file).endsWith(".qml"))
            printMessage(message.toStdString());
    });
    return start(language);
}

bool hasScreen()
{
    return QGuiApplication::platformName() != "offscreen" && QGuiApplication::platformName() != "minimal";
}

void showingErrors(const std::function<void()> &open, bool isSeen)
{
    try {
        open();
    } catch (const Error &error) {
        if (isSeen) {
            constexpr int mostLines = 12;
            QMessageBox box(QMessageBox::Warning, QString::fromStdString(tr("The machine cannot be opened")),
                            QString::fromUtf8(error.what()).section('\n', 0, mostLines - 1));
            box.setTextFormat(Qt::PlainText);
            box.exec();
        }
        throw;
    }
}

Option themeOption()
{
    return {"theme", "T", tr("The theme, by its folder's name (default: the machine's own)")};
}

std::string chosenTheme(const Package &package, const Arguments &arguments)
{
    std::string theme = arguments.value("theme").toStdString();
    if (arguments.has("theme") && !package.findTheme(theme))
        throw Error(tr("there is no theme %1 among %2").arg(inQuotes(theme), joined(package.themeIds(), ", "))
                    + didYouMean(theme, package.themeIds()));
    return theme;
}

Package playablePackage(const QString &machine, const Arguments &arguments)
{
    PackageFile file = readPackage(machine, arguments.edition());
    Faults faults = file.machineFile.faults;
    for (const Faults &more : {file.themeFaults, faults.empty() ? checkThemes(file.package, file.prefix) : Faults()})
        faults.insert(faults.end(), more.begin(), more.end());
    if (hasErrors(faults))
        throw FaultsError(faults);
    Package package = std::move(file.package);
    chosenTheme(package, arguments);
    gameFrom(arguments, package.machine);
    for (const Fault &fault : faults)
        printMessage(tr("warning: %1").arg(fault.describe()));
    return package;
}

} // namespace rw
