// The launcher of a stand-alone game. It plays the machines in the folder `game` beside it.

#include "app/game/menu_entry.h"
#include "core/io/bundled_folder.h"
#include "core/io/file_source.h"
#include "qml/art/picture_cache.h"
#include "qml/lobby/arcade_window.h"
#include "qml/lobby/languages.h"
#include "qml/player/player_window.h"

#include <QDir>
#include <QGuiApplication>
#include <QIcon>
#include <QJsonDocument>
#include <QLoggingCategory>
#include <QStandardPaths>

#include <clocale>
#include <csignal>
#include <iostream>

namespace rw {
namespace {

constexpr qint64 largestManifestBytes = 1 << 20;

GameIdentity identityOf(const QString &launcher)
{
    const QDir folder = QFileInfo(launcher).dir();
    const QString file = folder.filePath("game/game.json");
    const QJsonDocument manifest = QJsonDocument::fromJson(
        QFileInfo::exists(file) ? QByteArray::fromStdString(readFile(file, largestManifestBytes)) : QByteArray());
    GameIdentity game{manifest[u"id"].toString(), manifest[u"name"].toString(), launcher, folder.filePath("icon.png")};
    if (game.id.isEmpty() || game.id.contains('/') || game.name.isEmpty())
        throw Error(tr("%1 is missing or damaged. Unpack the whole game again, and keep its files together.")
                        .arg(file.toStdString()));
    return game;
}

/// The desktop's own Qt and gdk-pixbuf may be other versions, whose plug-ins must not be loaded into ours.
void useOnlyOurPlugins(const QDir &folder)
{
    for (const char *variable : {"QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH", "QT_QPA_PLATFORMTHEME",
                                 "QML_IMPORT_PATH", "QML2_IMPORT_PATH"})
        qunsetenv(variable);
    qputenv("GDK_PIXBUF_MODULE_FILE", QFile::encodeName(folder.filePath("lib/loaders.cache")));
    if (qgetenv("QT_QPA_PLATFORM") == "offscreen")
        return;
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        throw Error(tr("This game needs a desktop with X11 or XWayland, and DISPLAY is not set."));
    qputenv("QT_QPA_PLATFORM", "xcb");
}

/// There are no file dialogs without Qt Widgets, so a voucher goes where it is suggested, and the cabinet says so.
QString unusedFileLike(const QString & /*title*/, const QString & /*filter*/, const QString &suggestion)
{
    const QFileInfo wanted(suggestion);
    QString file = suggestion;
    for (int number = 2; QFileInfo::exists(file); ++number)
        file = wanted.dir().filePath(wanted.completeBaseName() + QString("-%1.").arg(number) + wanted.suffix());
    return file;
}

int playGame(const GameIdentity &game, char *argv[])
{
    const QDir folder = QFileInfo(game.launcher).dir();
    useOnlyOurPlugins(folder);
    setBundledFolder(folder.filePath("game/machines"));
    qputenv("REELWRIGHT_CACHE_DIR",
            QFile::encodeName(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/figures"));
    QLoggingCategory::setFilterRules("qt.gui.imageio*=false\nqt.gui.icc=false");
    int argc = 1;
    const QGuiApplication application(argc, argv);
    // Qt hands the user's locale to the C library, where it would put decimal commas into files.
    std::setlocale(LC_NUMERIC, "C");
    std::setlocale(LC_COLLATE, "C");
    QGuiApplication::setDesktopFileName(game.id);
    QGuiApplication::setWindowIcon(QIcon(game.icon));
    useLanguage(savedLanguage());
    chooseQuickBackend();
    PictureWaiter::setInBackground(true);

    ArcadeWindow window({}, game.name);
    window.setFileChoosers({}, unusedFileLike);
    window.setAudible(true);
    window.open();
    return QGuiApplication::exec();
}

int launch(int argc, char *argv[])
{
    // Passing a limit on file sizes is then an error that can be reported, like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    const GameIdentity game = identityOf(QFile::symLinkTarget("/proc/self/exe"));
    // These two name the folders of its books, its options and its cache.
    QCoreApplication::setOrganizationName("reelwright-games");
    QCoreApplication::setApplicationName(game.id);
    if (argc == 1)
        return playGame(game, argv);
    const std::string_view option = argv[1];
    if (argc == 2 && option == "--add-to-menu") {
        std::cout << tr("Wrote %1.").arg(addToMenu(game).toStdString()) << '\n';
        return 0;
    }
    const bool isAsked = option == "--help" || option == "-h";
    (isAsked ? std::cout : std::cerr) << tr(
        "With no arguments this plays the game. --add-to-menu puts it in the desktop's menu.")
                                      << '\n';
    return isAsked ? 0 : 2;
}

} // namespace
} // namespace rw

int main(int argc, char *argv[])
{
    try {
        return rw::launch(argc, argv);
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
