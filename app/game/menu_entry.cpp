#include "app/game/menu_entry.h"

#include "core/io/file_writing.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace rw {
namespace {

/// These two escape as the Desktop Entry Specification says.
QString desktopValue(QString text)
{
    return text.replace('\\', "\\\\").replace('\n', "\\n").replace('\r', "\\r").replace('\t', "\\t");
}

QString desktopArgument(QString text)
{
    static const QRegularExpression special(R"((["`$\\]))");
    return desktopValue('"' + text.replace(special, R"(\\1)").replace('%', "%%") + '"');
}

} // namespace

QString addToMenu(const GameIdentity &game)
{
    // Desktops look for the first word on disk before they undo %%, so a shell stands there and is given the path.
    const QStringList lines{"[Desktop Entry]",
                            "Type=Application",
                            "Name=" + desktopValue(game.name),
                            "Exec=sh -c " + desktopArgument(R"(exec "$0")") + ' ' + desktopArgument(game.launcher),
                            "TryExec=" + desktopValue(game.launcher),
                            "Icon=" + desktopValue(game.icon),
                            "StartupWMClass=" + desktopValue(game.id),
                            "Categories=Game;ArcadeGame;"};
    QString file = QStandardPaths::writableLocation(QStandardPaths::ApplicationsLocation) + '/' + game.id + ".desktop";
    writeFileAtomically(file, (lines.join('\n') + '\n').toStdString());
    return file;
}

} // namespace rw
