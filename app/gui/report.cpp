#include "app/gui/filming.h"
#include "app/output.h"
#include "app/play/startup.h"
#include "app/progress.h"
#include "core/formats/checksum.h"
#include "core/formats/machine_file.h"
#include "core/io/file_writing.h"
#include "editor/exchange/report/par_sheet.h"
#include "editor/exchange/video/media_target.h"
#include "editor/exchange/video/showreel_page.h"

namespace rw {
namespace {

/// Each gives the machine that it wrote of.
Machine writeFigures(const Arguments &arguments, const QString &file)
{
    Machine machine = loadMachine(arguments.operands[0], arguments.edition());
    const Wager wager = gameFrom(arguments, machine).wager;
    // Only the maths is read, so that a fault in a theme does not stop the report.
    MachineFile stored = readMachine(*openSource(arguments.operands[0]));
    Package own;
    own.machine = stored.machine.value_or(machine);
    own.editions = std::move(stored.editions);
    try {
        Job job;
        const Progress progress(job, tr("Analysing"));
        writeParSheet(machine, wager, file, job, {}, {arguments.edition(), everyEdition(own)});
    } catch (const Cancelled &) {
        throw Error(tr("the report was interrupted, and nothing was written"));
    }
    return machine;
}

Machine writePageToSend(const Arguments &arguments, const QString &file)
{
    constexpr int longestSide = 960;
    VideoPlan plan = videoPlanFrom(arguments, VideoFormat::Mp4);
    plan.isCompact = true;
    requireReplaceableMedia(file, arguments.operands[0]);
    const Package package = playablePackage(arguments.operands[0], arguments);
    const Wager wager = wagerFrom(arguments, package.machine);
    const Video video = filmAsAsked(arguments, package, plan, longestSide);
    QByteArray page;
    runStage(arguments, tr("Analysing"), [&](Job &job) {
        page = reportAsPage(parSheet(package.machine, wager, job, {}, {package.edition(), everyEdition(package)}),
                            showreelOpening(package, plan.theme, wager, video), job);
    });
    writeFileAtomically(file, {page.constData(), size_t(page.size())});
    return package.machine;
}

int runReport(const Arguments &arguments)
{
    const QString file = arguments.value("o");
    if (!isParSheetName(file))
        throw UsageError(
            tr("-o takes a name that ends in .xlsx, .pdf or .html, not %1").arg(inQuotes(file.toStdString())));
    const bool hasVideo = arguments.has("showreel") || arguments.has("seed") || arguments.has("scenario");
    if (hasVideo && !file.endsWith(".html", Qt::CaseInsensitive))
        throw UsageError(tr("only a report whose name ends in .html can hold a video"));
    if (!hasVideo && (givenFilmingOption(arguments) || arguments.has("size") || arguments.has("theme")))
        throw UsageError(tr("--%1 needs --showreel, --seed or --scenario")
                             .arg(givenFilmingOption(arguments).value_or(arguments.has("size") ? "size" : "theme")));
    const auto application = startOffscreen({});
    const Machine machine = hasVideo ? writePageToSend(arguments, file) : writeFigures(arguments, file);
    if (arguments.json())
        printJson(Json::object({{"path", file.toStdString()}, {"checksum", mathsChecksum(machine).toStdString()}}));
    return Done;
}

const CommandRegistration reportCommand(88, [] {
    Command command{"report",
                    tr("Write the PAR sheet, or a page with a video and the rules too"),
                    "M",
                    {{"o", "FILE", tr("The file to write, ending in .xlsx, .pdf or .html"), true},
                     linesOption(),
                     betOption(),
                     modeOption(),
                     themeOption(),
                     {"size", "WxH", tr("Of the video, in pixels; the shape chooses the layout")}},
                    runReport};
    std::ranges::copy(filmingOptions(), std::back_inserter(command.options));
    command.options.push_back(jsonOption());
    return command;
});

} // namespace
} // namespace rw
