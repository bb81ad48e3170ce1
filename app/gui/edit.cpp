#include "app/play/startup.h"
#include "editor/window/main_window.h"

namespace rw {
namespace {

int runEdit(const Arguments &arguments)
{
    const auto application = startWithDisplay("edit");
    QGuiApplication::setDesktopFileName("org.reelwright.Editor");
    MainWindow window;
    PackageFile file;
    showingErrors([&] {
        file =
            readPackage(arguments.operands.value(0, bundledMachinePath("golden-sevens-deluxe")), arguments.edition());
    });
    window.files().adopt(std::move(file));
    window.show();
    QTimer::singleShot(0, &window, [&] { window.greet(arguments.operands.isEmpty()); });
    return QApplication::exec();
}

const CommandRegistration editCommand(10, [] { return Command{"edit", tr("Open the editor"), "[M]", {}, runEdit}; });

} // namespace
} // namespace rw
