#include "app/play/startup.h"
#include "qml/lobby/arcade_window.h"

#include <QFileDialog>

namespace rw {
namespace {

FileChooser fileChooser(QWindow &window, QFileDialog::AcceptMode mode)
{
    return [&window, mode](const QString &title, const QString &filter, const QString &suggestion) {
        QFileDialog dialog(nullptr, title, suggestion, filter);
        dialog.setAcceptMode(mode);
        dialog.setFileMode(mode == QFileDialog::AcceptOpen ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
        // It has no parent widget, and would otherwise open behind a full-screen window.
        dialog.winId();
        dialog.windowHandle()->setTransientParent(&window);
        return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
    };
}

int runPlay(const Arguments &arguments)
{
    if (arguments.has("theme") && arguments.operands.isEmpty())
        throw UsageError(tr("--theme needs a machine; in the lobby, each card has its own choice of theme"));
    if (arguments.has("edition") && arguments.operands.isEmpty())
        throw UsageError(tr("--edition needs a machine; in the lobby, the admin screen of each chooses its edition"));
    const auto application = startWithDisplay("play");
    QGuiApplication::setDesktopFileName("org.reelwright.Player");
    QGuiApplication::setWindowIcon(QIcon(":/icons/reelwright-player.svg"));
    const QString machine = arguments.operands.value(0);
    std::shared_ptr<const Package> package;
    if (!arguments.operands.isEmpty())
        showingErrors([&] { package = std::make_shared<Package>(playablePackage(machine, arguments)); });

    ArcadeWindow window(arguments.value("profile"));
    window.setFileChoosers(fileChooser(window, QFileDialog::AcceptOpen), fileChooser(window, QFileDialog::AcceptSave));
    window.setAudible(true);
    if (package)
        window.visit(machineKey(machine), package, arguments.value("theme").toStdString());
    window.open();
    return QApplication::exec();
}

const CommandRegistration playCommand(20, [] {
    const Option profile{"profile", "DIR", tr("The profile's folder (default: the last profile used)")};
    return Command{"play", tr("Open the player: the lobby, or that machine"), "[M]", {themeOption(), profile}, runPlay};
});

} // namespace
} // namespace rw
