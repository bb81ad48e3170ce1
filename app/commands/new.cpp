#include "app/command.h"
#include "app/output.h"
#include "core/formats/package_file.h"
#include "core/formats/package_saving.h"
#include "core/formats/templates.h"
#include "core/io/file_writing.h"

#include <QDir>

namespace rw {
namespace {

int runNew(const Arguments &arguments)
{
    const QString &folder = arguments.operands[0];
    const QFileInfo target(QDir::cleanPath(QDir(folder).absolutePath()));
    requireNewOrEmptyFolder(folder);
    const QString id = arguments.has("template") ? arguments.value("template") : templateIds().first();
    Package package = loadTemplate(id);
    if (!bundledMachineIds().contains(id))
        package.machine.name = target.fileName().toStdString();
    savePackage(package, folder);
    if (arguments.json())
        printJson(Json::object({{"path", target.filePath().toStdString()}, {"template", id.toStdString()}}));
    else
        print(printable(tr("Wrote %1 from the template %2.").arg(folder.toStdString(), id.toStdString())) + '\n');
    return Done;
}

const CommandRegistration newCommand(40, [] {
    const Option from{"template", "ID",
                      tr("One of %1 (default: the first)").arg(templateIds().join(", ").toStdString())};
    return Command{"new", tr("Write a new machine"), "DIR", {from, jsonOption()}, runNew};
});

} // namespace
} // namespace rw
