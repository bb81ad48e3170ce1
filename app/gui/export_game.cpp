#include "app/export_forms.h"
#include "app/output.h"
#include "app/play/startup.h"
#include "app/progress.h"
#include "core/formats/editions.h"
#include "core/formats/package_file.h"
#include "editor/exchange/standalone/game_export.h"

namespace rw {
namespace {

/// --edition and --theme choose for each machine that has one of that name, and at least one must.
std::vector<GameMachine> machinesForGame(const Arguments &arguments)
{
    const QStringList names = arguments.operands + arguments.values("with");
    if (names.size() > mostGameMachines)
        throw UsageError(tr("an arcade holds at most %1 machines").arg(mostGameMachines));
    const std::string theme = arguments.value("theme").toStdString();
    std::vector<GameMachine> machines;
    bool foundEdition = !arguments.has("edition"), foundTheme = !arguments.has("theme");
    for (const QString &name : names) {
        Arguments own{{name}, arguments.options};
        if (names.size() > 1) {
            const Package offered = readPackage(name).package;
            if (std::ranges::count(editionIds(offered), arguments.edition()) == 0)
                own.options.erase("edition");
            if (!offered.findTheme(theme))
                own.options.erase("theme");
        }
        foundEdition |= own.has("edition");
        foundTheme |= own.has("theme");
        machines.push_back({playablePackage(name, own), own.value("theme").toStdString()});
    }
    if (!foundEdition)
        throw Error(tr("none of these machines has the edition %1").arg(inQuotes(arguments.edition())));
    if (!foundTheme)
        throw Error(tr("none of these machines has the theme %1").arg(inQuotes(theme)));
    return machines;
}

Json gameMachineJson(const GameMachine &machine)
{
    const std::string edition = machine.package.edition();
    return Json::object({{"name", machine.package.machine.name},
                         {"edition", edition.empty() ? Json() : Json(edition)},
                         {"theme", machine.package.theme(machine.themeId).id}});
}

std::string exportedGameText(const GameExport &request, const ExportedGame &game)
{
    constexpr qint64 megabyte = 1'000'000;
    std::string text = tr("Wrote %1 (%2 MB). To play, open %3 in it.")
                           .arg(request.path.toStdString(), (game.bytes + megabyte / 2) / megabyte,
                                inQuotes(game.launcher.toStdString()))
                       + '\n';
    for (const auto &[package, themeId] : request.machines) {
        const std::string name = inQuotes(package.machine.name), theme = inQuotes(package.theme(themeId).id);
        text += "  "
                + (package.inUse ? tr("%1 in the theme %2, edition %3").arg(name, theme, inQuotes(package.edition()))
                                 : tr("%1 in the theme %2, with its own maths").arg(name, theme))
                + '\n';
    }
    return text;
}

int writeStandAloneGame(const Arguments &arguments)
{
    if (arguments.value("o").isEmpty())
        throw UsageError(tr("-o takes a folder, or a name that ends in .tar.gz"));
    const auto application = startOffscreen();
    const GameExport request{machinesForGame(arguments), arguments.value("o"), arguments.value("name")};
    ExportedGame game;
    try {
        Job job;
        const Progress progress(job, tr("Exporting"));
        game = exportGame(request, job);
    } catch (const Cancelled &) {
        throw Error(tr("the export was interrupted, and nothing was written"));
    }
    if (arguments.json()) {
        printJson(Json::object({{"path", request.path.toStdString()},
                                {"launcher", game.launcher.toStdString()},
                                {"bytes", game.bytes},
                                {"machines", Json::listOf(request.machines, gameMachineJson)}}));
    } else {
        print(printable(exportedGameText(request, game)));
    }
    return Done;
}

const ExportFormRegistration standAloneForm(15, [] {
    const Option with{"with", "M", tr("For game: one more machine, which makes it an arcade; repeatable")};
    const Option name{"name", "TEXT", tr("For game: the name of the launcher and the lobby (default: the machine's)")};
    return ExportForm{"game", {with, name, themeOption()}, writeStandAloneGame, true};
});

} // namespace
} // namespace rw
