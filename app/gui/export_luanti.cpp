#include "app/export_forms.h"
#include "app/output.h"
#include "app/play/startup.h"
#include "app/progress.h"
#include "core/interchange/luanti/mod_script.h"
#include "editor/exchange/luanti/luanti_export.h"

namespace rw {
namespace {

std::string differencesText(const LuantiVerdict &verdict)
{
    std::string text;
    for (const Fault &difference : verdict.differences)
        text += "  " + difference.describe() + '\n';
    return text;
}

Json verdictJson(const QString &folder, const Machine &design, const LuantiVerdict &verdict)
{
    const auto differenceJson = [](const Fault &fault) {
        return Json::object({{"path", fault.path}, {"message", fault.message}});
    };
    const auto buttonJson = [](const ButtonReturn &button) {
        return Json::object(
            {{"lines", button.wager.lines}, {"bet", toCredits(button.wager.bet)}, {"rtp", *button.rtp}});
    };
    return Json::object({{"path", folder.toStdString()},
                         {"mod", luantiModName(design)},
                         {"faithful", verdict.isFaithful()},
                         {"rtp", *verdict.headline.rtp},
                         {"buttons", Json::listOf(verdict.returns, buttonJson)},
                         {"differences", Json::listOf(verdict.differences, differenceJson)},
                         {"notes", Json::listOf(verdict.notes)}});
}

std::string verdictText(const QString &folder, const LuantiVerdict &verdict)
{
    std::string text =
        verdict.isFaithful()
            ? tr("Wrote %1. The engine pays it exactly as designed.").arg(folder.toStdString()) + '\n'
            : tr("Wrote %1, with these differences:").arg(folder.toStdString()) + '\n' + differencesText(verdict);
    text += describeReturns(verdict) + '\n';
    for (const std::string &note : verdict.notes)
        text += note + '\n';
    return text;
}

int runExportLuanti(const Arguments &arguments, const std::optional<QString> &engine)
{
    const auto application = startOffscreen();
    const Package package = playablePackage(arguments.operands[0], arguments);
    const LuantiExport request{arguments.value("o"), arguments.value("theme").toStdString(), engine};
    LuantiVerdict verdict;
    try {
        Job job;
        const Progress progress(job, tr("Exporting"));
        verdict = judgeForMinislots(package.machine, job);
        if (!verdict.isFaithful() && !arguments.has("approximate")) {
            throw Error(printable(tr("%1: the Minislots engine would not play this machine as designed:")
                                      .arg(arguments.operands[0].toStdString())
                                  + '\n' + differencesText(verdict) + describeReturns(verdict) + '\n'
                                  + tr("Nothing was written. Add --approximate to export it with these differences.")));
        }
        exportToLuanti(package, verdict, request, job);
    } catch (const Cancelled &) {
        throw Error(tr("the export was interrupted, and nothing was written"));
    }
    if (arguments.json())
        printJson(verdictJson(request.folder, package.machine, verdict));
    else
        print(printable(verdictText(request.folder, verdict)));
    return Done;
}

int writeMod(const Arguments &arguments)
{
    return runExportLuanti(arguments, std::nullopt);
}

int writeGame(const Arguments &arguments)
{
    if (!arguments.has("engine"))
        throw UsageError(tr("--to luanti-game needs --engine DIR, the folder of your copy of the Minislots engine"));
    return runExportLuanti(arguments, arguments.value("engine"));
}

Option approximateOption()
{
    return {"approximate", "", tr("Export to Luanti even if the Minislots engine would pay differently")};
}

const ExportFormRegistration modForm(20, [] {
    return ExportForm{"minislots", {approximateOption(), themeOption()}, writeMod};
});

const ExportFormRegistration gameForm(30, [] {
    const Option engine{"engine", "DIR", tr("For luanti-game: your copy of the Minislots engine, or its modpack")};
    return ExportForm{"luanti-game", {engine, approximateOption(), themeOption()}, writeGame};
});

} // namespace
} // namespace rw
