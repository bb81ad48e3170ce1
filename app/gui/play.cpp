#include "app/gui/startup.h"
#include "core/formats/file_source.h"
#include "qml/player_window.h"

namespace rw {
namespace {

int run(const Arguments &arguments)
{
    const auto application = startWithDisplay("play");
    const Package package =
        playablePackage(arguments.operands.value(0, bundledMachinePath("golden-sevens")), arguments);
    PlayerWindow window(std::make_shared<Package>(package), arguments.value("theme").toStdString());
    window.open();
    return QApplication::exec();
}

const CommandRegistration registration(20, [] {
    return Command{"play", tr("Open the player"), "[M]", {themeOption()}, run};
});

} // namespace
} // namespace rw
