#include "app/output.h"
#include "app/play/startup.h"
#include "app/target_machine.h"
#include "core/formats/package_saving.h"
#include "editor/exchange/intake/outcome.h"

#include <QFileInfo>

namespace rw {
namespace {

Json fatesJson(const IntakeOutcome &outcome)
{
    Json used = Json::list(), unused = Json::list(), replaced = Json::list();
    for (const FileFate &fate : outcome.files) {
        const std::string file = fate.file.toStdString();
        if (fate.roles.isEmpty())
            unused.items.push_back(Json::object({{"file", file}, {"reason", fate.reason.toStdString()}}));
        else
            used.items.push_back(Json::object({{"file", file}, {"role", fate.roles.join(", ").toStdString()}}));
        if (fate.change == Change::Replaced)
            replaced.items.emplace_back(file);
    }
    return Json::object({{"used", used}, {"unused", unused}, {"replaced", replaced}});
}

std::string fatesText(const IntakeOutcome &outcome)
{
    Table table;
    for (const FileFate &fate : outcome.files) {
        if (fate.roles.isEmpty())
            continue;
        table.addRow({fate.file.toStdString(),
                      fate.change == Change::Added      ? tr("New", "a file that is imported for the first time")
                      : fate.change == Change::Replaced ? tr("Changed", "a file that is imported again")
                                                        : tr("Same", "a file that is imported again"),
                      fate.roles.join(", ").toStdString()});
    }
    for (const FileFate &fate : outcome.files) {
        if (fate.roles.isEmpty())
            table.addRow({fate.file.toStdString(), tr("Not used"), fate.reason.toStdString()});
    }
    return table.text() + tr("Files that have a place: %1 of %2.").arg(outcome.usedFiles(), outcome.files.size())
           + '\n';
}

int runImportArt(const Arguments &arguments)
{
    const QString folder = arguments.operands[0];
    if (!QFileInfo(folder).isDir() || !QFileInfo(folder).isReadable())
        throw Error(tr("%1: this is not a folder that can be read").arg(folder.toStdString()));
    const auto application = startOffscreen(arguments.json() ? "C" : "");
    const PackageFile target = machineToChange(arguments.value("into"), arguments.edition());
    const std::string theme = chosenTheme(target.package, arguments);
    Job job;
    const Intake intake({folder}, target.package, theme, job);
    if (intake.rows().empty())
        throw Error(tr("%1: there are no files in this folder").arg(folder.toStdString()));
    const IntakeOutcome outcome = carryOut(intake, target.package, job);
    if (!canHold(target.kind, outcome.package))
        throw Error(tr("%1: a lone JSON file has no room for art; put it in a folder as machine.json")
                        .arg(target.location.toStdString()));
    if (outcome.package != target.package)
        savePackage(outcome.package, target.location, &target);
    for (const IntakeRow &row : intake.rows()) {
        if (row.role && !row.piece->warning.isEmpty())
            printMessage(tr("%1: warning: %2").arg(row.piece->name.toStdString(), row.piece->warning.toStdString()));
    }
    if (arguments.json())
        printJson(fatesJson(outcome));
    else
        print(fatesText(outcome));
    return Done;
}

const CommandRegistration importArtCommand(97, [] {
    return Command{"import-art",
                   tr("Give a theme the pictures, sounds and fonts of a folder"),
                   "DIR",
                   {{"into", "M", tr("The machine to change"), true}, themeOption(), jsonOption()},
                   runImportArt};
});

} // namespace
} // namespace rw
