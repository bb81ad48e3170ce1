#include "app/command.h"
#include "app/output.h"
#include "core/formats/package_file.h"

namespace rw {
namespace {

int runList(const Arguments &arguments)
{
    Json list = Json::list();
    Table table;
    table.addRow({tr("Id"), tr("Name"), tr("Themes")});
    for (const QString &id : bundledMachineIds()) {
        const Package package = loadPackage(bundledMachinePath(id));
        list.items.push_back(Json::object(
            {{"id", id.toStdString()}, {"name", package.machine.name}, {"themes", Json::listOf(package.themeIds())}}));
        table.addRow({id.toStdString(), package.machine.name, joined(package.themeIds(), ", ")});
    }
    if (arguments.json())
        printJson(list);
    else
        print(table.text());
    return Done;
}

const CommandRegistration listCommand(30, [] {
    return Command{"list", tr("List the bundled machines"), "", {jsonOption()}, runList};
});

} // namespace
} // namespace rw
