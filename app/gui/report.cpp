#include "app/output.h"
#include "app/play/startup.h"
#include "app/progress.h"
#include "core/formats/checksum.h"
#include "core/formats/machine_file.h"
#include "editor/exchange/report/par_sheet.h"

namespace rw {
namespace {

int runReport(const Arguments &arguments)
{
    const QString file = arguments.value("o");
    if (!isParSheetName(file))
        throw UsageError(
            tr("-o takes a name that ends in .xlsx, .pdf or .html, not %1").arg(inQuotes(file.toStdString())));
    const auto application = startOffscreen({});
    const Machine machine = loadMachine(arguments.operands[0], arguments.edition());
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
    if (arguments.json())
        printJson(Json::object({{"path", file.toStdString()}, {"checksum", mathsChecksum(machine).toStdString()}}));
    return Done;
}

const CommandRegistration reportCommand(88, [] {
    return Command{"report",
                   tr("Write the PAR sheet"),
                   "M",
                   {{"o", "FILE", tr("The file to write, ending in .xlsx, .pdf or .html"), true},
                    linesOption(),
                    betOption(),
                    modeOption(),
                    jsonOption()},
                   runReport};
});

} // namespace
} // namespace rw
